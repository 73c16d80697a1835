"""How the bots play Combo."""
