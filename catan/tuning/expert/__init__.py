"""Trains the network of `expert` by self-play: `python -m catan.tuning.expert --help`."""
