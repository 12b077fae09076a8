"""Scoring the legal moves of each phase."""
