"""Fits the numbers in `ravens/bots/weights.py` by seeded self-play: `python -m ravens.bots.tuning`."""
