"""A position for testing one rule: the island, all pasture without chips unless a test says otherwise."""

import pytest

from catan.engine import RULES
from games.core.notation import play_line, read_line
from games.rules import Refusal

ISLAND = [f"{row}{n}" for row, last in zip("BCDEF", (4, 5, 6, 5, 4), strict=True) for n in range(2, last + 1)]
LARGE_ISLAND = [
    f"{row}{n}"
    for row, last in zip("BCDEFGH", (4, 5, 6, 7, 6, 5, 4), strict=True)
    for n in range(2, last + 1)
]
RESOURCES = ("wood", "brick", "wool", "grain", "ore")
RICH = dict.fromkeys(RESOURCES, 6)
VARIANT = {"catastrophes": True}


def position(*players, hexes=None, **keys):
    """A hex given as `None` is water."""
    tiles = dict.fromkeys(ISLAND, "pasture") | (hexes or {})
    return {
        "hexes": {name: tile for name, tile in tiles.items() if tile},
        "players": [*players, {}, {}, {}][: max(3, len(players))],
        "phase": "build",
        **keys,
    }


def large_position(*players, seats=6, hexes=None, options=None, **keys):
    return position(
        *[*players, *[{}] * seats][:seats],
        hexes=dict.fromkeys(LARGE_ISLAND, "pasture") | (hexes or {}),
        options={"size": "large"} | (options or {}),
        **keys,
    )


def large(*players, **keys):
    """A scenario on the large island."""
    keys = large_position(*players, **keys)
    return Scenario(*keys.pop("players"), **keys)


def zigzag(row, length):
    """A line of roads along the top of a row, from its second hex."""
    return [f"{row}{2 + step // 2}:{1 if step % 2 else 11}" for step in range(length)]


class Scenario:
    def __init__(self, *players, **keys):
        self.state = RULES.read_position(position(*players, **keys))
        self.events = []

    def play(self, *lines):
        for line in lines:
            events = []
            self.state, _ = play_line(RULES, self.state, read_line(line), None, events)
            self.events += events
            assert RULES.write_position(RULES.read_position(self.position)) == self.position
        return self

    def refuses(self, line, reason):
        with pytest.raises(Refusal, match=reason):
            self.play(line)
        return self

    @property
    def position(self):
        return RULES.write_position(self.state)

    @property
    def phase(self):
        return self.position["phase"]

    @property
    def to_act(self):
        return list(RULES.to_act(self.state))

    @property
    def hands(self):
        return [player["hand"] for player in self.position["players"]]

    def player(self, seat):
        return self.position["players"][seat]

    def view(self, seat=None):
        return RULES.view(self.state, seat)

    def legal(self, seat, kind=""):
        return sorted(text for text in RULES.legal_texts(self.state, seat) if text.startswith(kind))

    def default(self, seat):
        return RULES.write_move(RULES.default_move(self.state, seat))

    def public_events(self, kind):
        """The public parts of the events of one type."""
        return [event.public for event in self.events if event.type == kind]
