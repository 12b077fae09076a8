"""Catan, with the Catastrophes variant."""
