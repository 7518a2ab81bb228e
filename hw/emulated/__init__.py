"""Register-level chips that the real drivers run against."""
