"""Reading stored moves, packing those of ended matches, and deleting abandoned tables."""
