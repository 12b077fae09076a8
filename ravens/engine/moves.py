"""The `Move` type, and the moves that take no place as an argument."""

from typing import Literal, NamedTuple

from ravens.engine.cards import CARDS, FLIGHT_CARDS, PILE_NAMES, Land

Action = Literal[
    "fly", "forward", "back", "rotate", "remove", "swap", "slide", "extra", "loop",
    "lay", "end", "draw", "discard",
]  # fmt: skip


class Move(NamedTuple):
    """An action and its arguments. Fields that the action doesn't use keep their defaults."""

    action: Action
    column: int = 0
    side: int = 0
    level: int = 0
    other_column: int = 0
    card: int = 0
    copies: int = 1
    pile: int = 0
    land: Land = (0, 0)


FORWARD, BACK, EXTRA, LOOP, END = Move("forward"), Move("back"), Move("extra"), Move("loop"), Move("end")
FLY = tuple(Move("fly", card=card) for card in FLIGHT_CARDS)
FLY_PAIR = tuple(Move("fly", card=card, copies=2) for card in FLIGHT_CARDS)
DRAW = tuple(Move("draw", pile=pile) for pile in range(len(PILE_NAMES)))
DISCARD = tuple(Move("discard", card=card) for card in range(len(CARDS)))
