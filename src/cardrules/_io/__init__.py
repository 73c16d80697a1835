"""Reading typed text and files, and writing data and pictures, for any game."""
