"""Measurements beside peers, each of which is installed apart, under `.peers/`."""
