"""Puts what the bot weighs into words. `moves` is the place to start reading."""
