"""Fits the numbers of the bots and the analyst by seeded self-play: `python -m catan.tuning --help`."""
