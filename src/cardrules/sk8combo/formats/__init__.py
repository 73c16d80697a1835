"""The game as text, as stored data and as pictures."""
