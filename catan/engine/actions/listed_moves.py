"""Cuts the only lists of moves that grow without bound: the ways to discard, and to take gold."""

from catan.engine.actions.default_moves import default_move
from catan.engine.cards import Cards, count_selections, counts, pack, selections, size
from catan.engine.moves import Move
from catan.engine.state import State

MAX_LISTED_CHOICES = 500
"""A hand of up to 21 cards never has more discards than this."""
_SPREAD = 2
"""This gives at most 381 choices."""


def cut_choices(state: State, seat: int) -> list[Move] | None:
    """For a seat that is to act and has too many choices, those nearest to the default move."""
    if state.phase not in ("discard", "gold"):
        return None
    pile, number = state.hands[seat] if state.phase == "discard" else state.bank, state.owed[seat]
    if count_selections(pile, number) <= MAX_LISTED_CHOICES:
        return None
    default = default_move(state, seat)
    return [Move(default.kind, cards=cards) for cards in _selections_near(default.cards, pile)]


def _selections_near(centre: Cards, pile: Cards) -> list[Cards]:
    least = pack(max(picked - _SPREAD, 0) for picked in counts(centre))
    most = pack(
        min(picked + _SPREAD, held) for picked, held in zip(counts(centre), counts(pile), strict=True)
    )
    return [least + rest for rest in selections(most - least, size(centre - least))]
