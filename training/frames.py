"""What one seat is sent of a position that belongs to no match. Pure Python."""

from collections.abc import Iterable
from typing import Any

from games.core.lessons import Played
from games.rules import Event, Json, Rules


def frame_of(rules: Rules[Any, Any], state: Any, seat: int, events: Iterable[Event] = ()) -> Json:
    to_act = list(rules.to_act(state))
    legal, is_cut = rules.listed_moves(state, seat) if seat in to_act else ([], False)
    return {
        "events": [event.seen_by(seat) for event in events],
        "view": rules.view(state, seat),
        "to_act": to_act,
        "legal": legal,
        "legal_cut": is_cut,
        "places": rules.places(state),
    }


def frames_of(rules: Rules[Any, Any], moves: Iterable[Played], seat: int) -> list[Json]:
    """A line's outcomes are left out, as they may name another seat's card."""
    return [
        {"seat": line.seat, "move": line.move, **frame_of(rules, state, seat, events)}
        for line, events, state in moves
    ]


def table_of(rules: Rules[Any, Any], state: Any, seat: int) -> Json:
    return {"seat": seat, "seats": len(rules.points(state)), "start": frame_of(rules, state, seat)}
