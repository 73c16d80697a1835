"""What every part shares. It needs attrs alone."""
