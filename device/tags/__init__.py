"""What a tag means, enrolment and tag files."""
