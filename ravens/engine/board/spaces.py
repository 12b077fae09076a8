"""The spaces of the path, and their names."""

import re
from functools import lru_cache
from typing import NamedTuple

NORTH, SOUTH = 0, 1
SIDES = ("north", "south")
START = "start"

_SPACE = re.compile(r"([ns])([1-9][0-9]{0,2})(?:\+([1-9][0-9]{0,2}))?")


class Space(NamedTuple):
    side: int
    column: int
    level: int = 0
    """0 in the lane, 1 on the first loop outside it, and so on."""


@lru_cache(maxsize=4096)
def space_name(side: int, column: int, level: int) -> str:
    return f"{'NS'[side]}{column}+{level}" if level else f"{'NS'[side]}{column}"


def read_space(word: str) -> Space | None:
    found = _SPACE.fullmatch(word.lower())
    return Space("ns".index(found[1]), int(found[2]), int(found[3] or 0)) if found else None


def read_column(word: str) -> int | None:
    return int(word) if word.isascii() and word.isdigit() and len(word) <= 3 else None
