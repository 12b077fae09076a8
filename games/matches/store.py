"""Reading a match, and the one general way to change it.

A change is worked out on a `Draft`, stored, and only then announced. The write succeeds only if the row still
has the revision that was read, which is as safe as a row lock but holds none while the engine runs.
"""

from collections.abc import Callable, Iterable
from typing import Any

from django.db import transaction
from django.db.models import QuerySet
from django.dispatch import Signal

from accounts.compiled_queries import compiled_query
from games import signals
from games.matches import match_cache
from games.matches.announcements import announce
from games.matches.draft import Draft, changed_columns
from games.models import ID_LENGTH, Match, Move, Seat, Status
from games.refusals import NotFound
from games.rules import Refusal

Edit = Callable[[Draft], None]


class NothingToDo(Refusal):
    """Raised by an edit that finds its work already done. `change` then returns the match as it is."""

    def __init__(self) -> None:
        super().__init__("")


def load(match_id: str) -> Match:
    match_id = match_id.strip().lower()
    found = _match_with_id(match_id) if _is_plausible(match_id) else []
    if not found:
        raise NotFound("There is no such match.")
    return _with_seats(found, _seats_of(match_id))[found[0].id]


@compiled_query
def _match_with_id(match_id: str) -> QuerySet[Match]:
    return Match.objects.filter(pk=match_id)


@compiled_query
def _seats_of(match_id: str) -> QuerySet[Seat]:
    return Seat.objects.filter(match=match_id).select_related("user").order_by("number")


def load_many(match_ids: Iterable[str]) -> dict[str, Match]:
    """Those that exist, in two queries."""
    found = Match.objects.in_bulk([match_id for match_id in match_ids if _is_plausible(match_id)])
    seats = Seat.objects.filter(match__in=list(found)).select_related("user").order_by("number")
    return _with_seats(found.values(), seats)


def _with_seats(found: Iterable[Match], seats: Iterable[Seat]) -> dict[str, Match]:
    """A seat does not refer back to its match, because only the garbage collector could free such a cycle."""
    matches = {match.id: match for match in found}
    for match in matches.values():
        match.seat_list = []
    for seat in seats:
        matches[seat.match_id].seat_list.append(seat)
    return matches


def _is_plausible(match_id: str) -> bool:
    return len(match_id) == ID_LENGTH and match_id.isalnum()


def change(match_id: str, edit: Edit) -> Match:
    """Store whatever `edit` does to the draft. If someone else changes the match first, it is run again."""
    while True:
        draft = Draft(load(match_id))
        try:
            edit(draft)
        except NothingToDo:
            return draft.stored
        if _write(draft):
            announce_on_commit(draft)
            return draft.match


def announce_on_commit(draft: Draft) -> None:
    def cache_and_announce() -> None:
        match_cache.put(draft.match)
        announce(draft)

    transaction.on_commit(cache_and_announce, robust=True)


@transaction.atomic
def _write(draft: Draft) -> bool:
    """Write what differs from the stored match. Returns `False` if that has changed in the meantime."""
    match = draft.match
    if draft.moves and not match.has_ended and not draft.changes_only_move_columns():
        match.revision += 1  # The fast path takes a revision that comes with a move for a plain move.
    columns = draft.changed_columns()
    if not Match.objects.filter(pk=match.id, revision=draft.stored.revision).update(**columns):
        return False
    Move.objects.bulk_create(Move(match_id=match.id, **move._asdict()) for move in draft.moves)
    for signal in _signals_for(draft.stored, match):
        signal.send(Match, match=match)
    if draft.table_events:
        signals.table_changed.send(Match, match=match, before=draft.stored, events=draft.table_events)
    if (final := draft.changed_columns()) != columns:  # A receiver has changed the match.
        Match.objects.filter(pk=match.id).update(**{name: getattr(match, name) for name in columns | final})
    _write_seats(draft)
    return True


def _signals_for(before: Match, after: Match) -> list[Signal]:
    still_running = before.status == after.status == Status.RUNNING
    due: dict[Signal, Any] = {
        signals.match_started: after.started_at and not before.started_at,
        signals.match_ended: after.started_at and after.has_ended and not before.has_ended,
        signals.seat_left: still_running and _count_leavers(after) > _count_leavers(before),
        signals.match_annulled: after.annulled and not before.annulled,
        signals.match_reinstated: before.annulled and not after.annulled,
    }
    return [signal for signal, applies in due.items() if applies]


def _count_leavers(match: Match) -> int:
    return sum(bool(seat.left) for seat in match.seat_list)


def _write_seats(draft: Draft) -> None:
    before, after = draft.stored.seat_list, draft.match.seat_list
    if [seat.pk for seat in before] == [seat.pk for seat in after]:
        for old, new in zip(before, after, strict=True):
            if columns := changed_columns(old, new):
                Seat.objects.filter(pk=new.pk).update(**columns)
        return
    # Seats were replaced or reordered. Updating them one by one would break the unique constraints midway.
    Seat.objects.filter(match=draft.match.id).delete()
    for seat in after:
        seat.pk = None
    Seat.objects.bulk_create(after)
