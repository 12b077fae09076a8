"""The options of a match, and their validation."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

from catan.engine.supplies import SUPPLIES, Supplies
from games.rules import BadOptions

LAYOUTS = ("island", "scattered")
DICE = ("random", "deck")
DEALS = ("random", "balanced")
TARGETS = range(3, 23)
"""The points needed to win: from one more than the set-up gives, up to the most that a player can have."""
ROUNDS = range(1, 501)
DISCARD_LIMITS = range(5, 21)


class Options(NamedTuple):
    catastrophes: bool = False
    layout: str = "island"
    target: int = 10
    rounds: int = 60
    size: str = "standard"
    discard_limit: int = 7
    friendly_robber: bool = False
    dice: str = "random"
    deal: str = "random"

    @property
    def supplies(self) -> Supplies:
        return SUPPLIES[self.size]


def read_options(given: Mapping[str, object]) -> Options:
    for name in given:
        if name not in Options._fields:
            raise BadOptions(
                "Catan has no option “%(name)s”. Its options are: %(options)s.",
                name=str(name)[:40],
                options=", ".join(Options._fields),
            )
    chosen = {name: value for name, value in given.items() if value is not None}
    defaults = Options(layout="scattered") if chosen.get("catastrophes") is True else Options()
    values = defaults._asdict() | chosen
    return Options(
        catastrophes=_flag(values, "catastrophes"),
        layout=_word(values, "layout", LAYOUTS),
        target=_number(values, "target", TARGETS),
        rounds=_number(values, "rounds", ROUNDS),
        size=_word(values, "size", tuple(SUPPLIES)),
        discard_limit=_number(values, "discard_limit", DISCARD_LIMITS),
        friendly_robber=_flag(values, "friendly_robber"),
        dice=_word(values, "dice", DICE),
        deal=_word(values, "deal", DEALS),
    )


def check_seats(seats: int, options: Options) -> None:
    if seats not in options.supplies.seat_counts:
        raise BadOptions("Catan is for 2 to 4 players, or for 5 or 6 with the option “size” set to “large”.")


def _flag(values: Mapping[str, object], name: str) -> bool:
    if not isinstance(value := values[name], bool):
        raise BadOptions("The option “%(name)s” must be true or false.", name=name)
    return value


def _word(values: Mapping[str, object], name: str, words: Sequence[str]) -> str:
    if not isinstance(value := values[name], str) or value.strip().lower() not in words:
        first, second = words
        raise BadOptions(
            "The option “%(name)s” must be “%(first)s” or “%(second)s”.",
            name=name,
            first=first,
            second=second,
        )
    return value.strip().lower()


def _number(values: Mapping[str, object], name: str, span: range) -> int:
    if type(value := values[name]) is not int or value not in span:
        raise BadOptions(
            "The option “%(name)s” must be a whole number from %(least)d to %(most)d.",
            name=name,
            least=span[0],
            most=span[-1],
        )
    return value
