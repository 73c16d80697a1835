"""How the bots play SK8COMBO."""
