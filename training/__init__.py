"""Lessons, puzzles and practice against the house bots, for any game that supplies them."""
