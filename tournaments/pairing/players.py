"""What pairing is given and what it returns. Inside the package, a player is their index in the field."""

from collections.abc import Sequence
from typing import NamedTuple

Tables = list[list[int]]
Meetings = list[list[int]]
"""How often each two players have shared a table."""


class Player(NamedTuple):
    id: int
    score: float
    opponents: tuple[int, ...]
    """Every opponent so far, with repeats. Some may have left the field."""
    seats: tuple[tuple[int, int], ...]
    """For each earlier table, the player's seat, from 0, and the table's size."""
    byes: int


class Pairing(NamedTuple):
    tables: Tables
    """The ids at each table in playing order. The table with the best-ranked player comes first."""
    byes: list[int]


def count_meetings(players: Sequence[Player]) -> Meetings:
    indexes = {player.id: index for index, player in enumerate(players)}
    meetings = [[0] * len(players) for _ in players]
    for index, player in enumerate(players):
        for opponent in player.opponents:
            if (other := indexes.get(opponent, index)) != index:
                count = max(meetings[index][other], player.opponents.count(opponent))
                meetings[index][other] = meetings[other][index] = count
    return meetings
