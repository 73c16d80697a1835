"""The working of a row, a round, a match and a move of SK8COMBO, in sentences that cite their rules."""
