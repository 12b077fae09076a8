"""The lessons and puzzles of Odin's Ravens. Pure Python."""
