"""What one seat may know. All of the game's secrecy is here."""
