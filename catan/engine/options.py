"""The options of a match, and their validation."""

from collections.abc import Mapping
from typing import NamedTuple

from games.rules import BadOptions

LAYOUTS = ("island", "scattered")
TARGETS = range(3, 23)
"""The points needed to win: from one more than the set-up gives, up to the most that a player can have."""
ROUNDS = range(1, 501)


class Options(NamedTuple):
    catastrophes: bool = False
    layout: str = "island"
    target: int = 10
    rounds: int = 60


def read_options(given: Mapping[str, object]) -> Options:
    for name in given:
        if name not in Options._fields:
            raise BadOptions(
                "Catan has no option “%(name)s”. Its options are: %(options)s.",
                name=str(name)[:40],
                options=", ".join(Options._fields),
            )
    values = {name: value for name, value in given.items() if value is not None}
    catastrophes = values.get("catastrophes", False)
    if not isinstance(catastrophes, bool):
        raise BadOptions("The option “catastrophes” must be true or false.")
    layout = values.get("layout", "scattered" if catastrophes else "island")
    if not isinstance(layout, str) or layout.strip().lower() not in LAYOUTS:
        raise BadOptions("The option “layout” must be “island” or “scattered”.")
    return Options(
        catastrophes,
        layout.strip().lower(),
        _number(values, "target", TARGETS),
        _number(values, "rounds", ROUNDS),
    )


def _number(values: Mapping[str, object], name: str, span: range) -> int:
    value = values.get(name, Options._field_defaults[name])
    if type(value) is not int or value not in span:
        raise BadOptions(
            "The option “%(name)s” must be a whole number from %(least)d to %(most)d.",
            name=name,
            least=span[0],
            most=span[-1],
        )
    return value
