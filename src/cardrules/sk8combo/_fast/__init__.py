"""What is here for speed: packed values, the lists of actions, and the quick twin of the scorer."""
