"""The hex grid, the tiles on it, and how a board is dealt."""
