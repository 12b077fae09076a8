"""Reading and writing moves and positions."""
