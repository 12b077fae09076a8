"""The rules of Catan and its Catastrophes. Pure Python; each module is named for the rule that it holds."""

from catan.engine.rules import CatanRules

RULES = CatanRules()

__all__ = ["RULES", "CatanRules"]
