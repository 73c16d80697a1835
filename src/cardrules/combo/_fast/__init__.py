"""Packed values behind plainly named verbs, and the lists of actions, which are built once."""
