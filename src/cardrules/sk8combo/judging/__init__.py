"""What a row is worth, with no game round it."""
