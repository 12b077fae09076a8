"""The land cards as they lie, the path across them, and the ravens on it."""
