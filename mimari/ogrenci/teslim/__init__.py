"""Find what was handed in: whose files they are, and which of them are the work."""
