"""Trains the networks of `expert` by seeded self-play: `python -m ravens.bots.training`."""
