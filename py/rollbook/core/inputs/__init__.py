"""What comes in from a page, a command or a file, turned into typed values."""
