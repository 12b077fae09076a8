"""Who plays whom in a round. Pure Python: no Django, no clock and no global random state."""

from collections.abc import Sequence
from random import Random

from tournaments.pairing import four_seats, swiss
from tournaments.pairing.players import Pairing, Player

__all__ = ["Pairing", "Player", "pair"]

MAX_LATER_ROUNDS = 8


def pair(players: Sequence[Player], seats: int, seed: int, later_rounds: int = MAX_LATER_ROUNDS) -> Pairing:
    """Seat `players`, who come best-ranked first. The same arguments always give the same pairing.

    In a small field, a pairing is avoided if it would force repeated opponents in the `later_rounds`.
    """
    if seats not in (2, 4):
        raise ValueError(f"A table has two or four seats, not {seats}.")
    if len(players) < (least := max(2, seats - 1)):
        raise ValueError(f"Tables of {seats} need at least {least} players, not {len(players)}.")
    if len({player.id for player in players}) < len(players):
        raise ValueError("A player is in the field twice.")
    seat_players = swiss.seat_players if seats == 2 else four_seats.seat_players
    tables = seat_players(players, Random(seed), max(0, min(later_rounds, MAX_LATER_ROUNDS)))
    seated = {index for table in tables for index in table}
    return Pairing(
        tables=[[players[index].id for index in table] for table in sorted(tables, key=min)],
        byes=[player.id for index, player in enumerate(players) if index not in seated],
    )
