"""A ladder's ranked list, and its archive at the end of each season."""
