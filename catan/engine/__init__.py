"""The rules of Catan and its Catastrophes variant, in pure Python. `RULES` is the entry point."""

from catan.engine.rules import CatanRules

RULES = CatanRules()

__all__ = ["RULES", "CatanRules"]
