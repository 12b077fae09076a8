"""Short ways to set up a position and have it judged."""

from random import Random

from games.core.notation import play_line, read_line
from games.referee import judge
from ravens.engine.rules import RULES

ROW = ["forest/snow", "wheat/mountain", "snow/river", "mountain/wheat"]
TERRAINS = ["forest", "mountain", "river", "snow", "wheat"]
LOKI = ["forward/back", "rotate/remove", "swap/slide", "extra/loop"]


def player(raven="start", hand="", **rest):
    return {"raven": raven, "hand": hand.split(), **rest}


def position(first=None, second=None, **keys):
    return {"row": ROW, "players": [first or {}, second or {}], **keys}


def row_with(**columns):
    """`row_with(c2="north")` slides the second card of `ROW`, and `c1="gap"` takes the first away."""
    changes = [columns.get(f"c{number}", "") for number in range(1, len(ROW) + 1)]
    return [how if how == "gap" else f"{land} {how}".strip() for land, how in zip(ROW, changes, strict=True)]


def play(start, *lines):
    reply = judge({"game": "ravens", "position": start, "moves": list(lines)})
    assert reply["refused"] is None
    return reply


def refusal(start, *lines):
    """Why the last line is refused."""
    reply = judge({"game": "ravens", "position": start, "moves": list(lines)})
    assert reply["refused"]["index"] == len(lines) - 1
    return reply["refused"]["reason"]


def events_of(start, *lines):
    state, events = RULES.read_position(start), []
    for line in lines:
        state, _ = play_line(RULES, state, read_line(line), Random(0), events)
    return events


def ravens(reply):
    return [seat["raven"] for seat in reply["position"]["players"]]


def lane(reply, side):
    """One side's spaces from home outwards, like `N1:f N2+1:s`."""
    view = reply["views"][-1]
    path = view["players"]["NS".index(side)]["path"]
    return " ".join(f"{name}:{view['spaces'][name][0]}" for name in path if name[0] == side)
