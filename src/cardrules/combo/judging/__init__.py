"""What a line is worth, with no game round it."""
