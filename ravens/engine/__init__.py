"""The rules of Odin's Ravens, in pure Python. `rules.RULES` is the entry point."""
