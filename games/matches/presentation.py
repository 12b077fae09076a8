"""What each person is sent of a match. Everything passes through here, so that no secret gets out."""

from collections.abc import Iterable, Sequence

import orjson

from accounts.models import User
from games.chance import commitment_to
from games.core.records import open_view
from games.matches import site_time
from games.models import REMATCH, Feature, Match, Seat, Status
from games.refusals import Forbidden
from games.rules import Event, Json
from games.storage.moves import events_of

LOG_MOVES = 200
"""A snapshot comes with the events of this many latest moves."""
PAGE_MOVES = 1000
_LISTED_FEATURES = (Feature.REMATCH, Feature.PAUSE, Feature.RETURN)

Happened = Sequence[tuple[int, list[Event]]]
"""Events, by the number of their move."""


def check_may_watch(match: Match, user_id: int | None) -> None:
    if match.status == Status.RUNNING and not match.spectators and not match.seat_of(user_id):
        raise Forbidden("This table allows no spectators.")


def summary(match: Match, user_id: int | None) -> Json:
    """A match as lists show it. It has no position, and so nothing secret."""
    host = next((seat.user for seat in match.seat_list if seat.user_id == match.host_id), None)
    paused = match.is_paused
    return {
        "id": match.id,
        "game": match.game,
        "options": match.options,
        "ladder": match.ladder or None,
        "status": match.status,
        "version": match.version,
        "revision": match.revision,
        "seat": match.playing_seat(user_id),
        "seats": [_seat(match, seat) for seat in match.seat_list],
        "to_act": [number for number, clock in enumerate(match.clocks) if clock.to_act and not paused],
        "paused": paused,
        "allows": [feature for feature in _LISTED_FEATURES if match.offers(feature)],
        "clock": match.clock._asdict(),
        "clocks": _clocks(match),
        "time_limit": _time_left(match),
        "no_show": match.no_show,
        "places": [seat.place for seat in match.seat_list] if match.status == Status.OVER else None,
        "ending": match.ending or None,
        "annulled": match.annulled,
        "commitment": commitment_to(bytes.fromhex(match.secret)),
        "host": host.username if host else None,
        "listed": match.listed,
        "spectators": match.spectators,
        "hints": allows_hints(match),
        "source": match.source,
        "rematch": match.rematch or None,
        "rematch_of": match.source_id if match.source == REMATCH else None,
        "can_start": match.can_start_early,
        "created_at": match.created_at,
    }


def in_full(match: Match, user_id: int | None) -> Json:
    seat = match.playing_seat(user_id)
    view = _common_view(match)
    return {
        **summary(match, user_id),
        "view": view and {**view, "you": _private_view(match, seat)},
        **_choices(match, seat),
    }


def snapshot_frame(match: Match, user_id: int | None, happened: Happened | None = None) -> str:
    happened = recent_events(match, LOG_MOVES) if happened is None else happened
    events = seen(happened, match.playing_seat(user_id))
    frame = {"type": "state", "snapshot": True, "match": in_full(match, user_id), "events": events}
    return orjson.dumps(frame).decode()


def update_parts(match: Match, happened: Happened) -> tuple[str, dict[str, str]]:
    """An update's frame, split into a common head and a tail for each user id. Spectators get the tail "".

    The head, which is most of the frame, is encoded and sent between processes once.
    """
    common = summary(match, None)
    del common["seat"]
    view = _common_view(match)
    head = b'{"type":"state","match":' + orjson.dumps(common)[:-1] + b',"view":'
    head += orjson.dumps(view)[:-1] + b',"you":' if view else b"null"

    def tail(seat: int | None) -> str:
        you = orjson.dumps(_private_view(match, seat)) + b"}" if view else b""
        rest = orjson.dumps({"seat": seat, **_choices(match, seat)})[1:]
        return b"".join((you, b",", rest, b',"events":', orjson.dumps(seen(happened, seat)), b"}")).decode()

    tails = {str(seat.user_id): tail(seat.number) for seat in match.seat_list if seat.player_id}
    return head.decode(), {**tails, "": tail(None)}


def recent_events(match: Match, moves: int) -> Happened:
    return events_of(match, match.version - moves, match.version)


def events_page(match: Match, user_id: int | None, after: int) -> Json:
    until = min(after + PAGE_MOVES, match.version)
    events = seen(events_of(match, after, until), match.playing_seat(user_id))
    return {"events": events, "next": until if until < match.version else None}


def seen(happened: Iterable[tuple[int, list[Event]]], seat: int | None) -> list[Json]:
    return [{**event.seen_by(seat), "n": number} for number, events in happened for event in events]


def allows_hints(match: Match) -> bool:
    return (
        not match.ladder
        and match.allows(Feature.HINTS)
        and sum(seat.user_id is not None for seat in match.seat_list) == 1
        and all(seat.taken for seat in match.seat_list)
    )


def _common_view(match: Match) -> Json | None:
    if match.state is None:
        return None
    if match.has_ended:
        return open_view(match.rules, match.state)
    return match.rules.public_view(match.state)


def _private_view(match: Match, seat: int | None) -> Json | None:
    return None if seat is None else match.rules.private_view(match.state, seat)


def _choices(match: Match, seat: int | None) -> Json:
    """What the seat can do, and what the site will do for it."""
    if seat is None or match.status != Status.RUNNING:
        return {"legal": [], "orders": None, "order_pending": False}
    clock = match.clocks[seat]
    acts = clock.to_act and not match.is_paused
    legal, is_cut = match.rules.listed_moves(match.state, seat) if acts else ([], False)
    return {
        "legal": legal,
        **({"legal_cut": True} if is_cut else {}),
        "orders": match.seat_list[seat].orders,
        "order_pending": acts and clock.order_at is not None,
    }


def _clocks(match: Match) -> list[Json]:
    clock, paused = match.clock, match.is_paused
    now = site_time.now() if match.paused_at is None else match.paused_at
    return [seat.shown(clock, now, paused=paused) for seat in match.clocks]


def _time_left(match: Match) -> float | None:
    if match.time_limit_at is None or match.has_ended:
        return None
    return round(max(0.0, match.time_limit_at - site_time.now()), 1)


def _seat(match: Match, seat: Seat) -> Json:
    return {
        "name": seat.name,
        "kind": _kind(seat, seat.user),
        "level": seat.level or None,
        "character": seat.character or None,
        "left": seat.left or None,
        "absences": match.absences_of(seat),
        "may_return": match.may_return(seat),
        "wants_pause": seat.wants_pause,
        "rating": seat.rating,
        "provisional": seat.provisional,
        "rating_change": seat.rating_change,
        "rating_after": None if match.annulled else seat.rating_after,
        "provisional_after": seat.provisional_after,
        "rating_reason": seat.rating_reason or None,
        "held": seat.is_held,
        "vacated": {"name": seat.vacated_by and seat.vacated_by.username, "how": seat.vacancy}
        if seat.vacancy
        else None,
    }


def _kind(seat: Seat, user: User | None) -> str:
    if user is None:
        return "house" if seat.level else "open"
    if seat.invited:
        return "invited"
    return "bot" if user.is_bot else "guest" if user.is_guest else "player"
