"""The rules of Odin's Ravens. Pure Python; `rules.RavensRules` is the way in."""
