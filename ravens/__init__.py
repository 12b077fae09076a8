"""Odin's Ravens: its engine, its bots and its board."""
