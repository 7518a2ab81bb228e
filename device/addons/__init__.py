"""What each game needs on the device beyond its rules."""
