"""Putting each game on the screen."""
