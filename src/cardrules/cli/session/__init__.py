"""A game that is being played at the terminal."""
