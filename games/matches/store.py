"""Every change to a match goes through here: worked out in memory, stored, and only then announced.

The write succeeds only if the row still has the revision that was read. That gives what a row lock gives,
with no read at all when this process made the last change too.
"""

import threading
from collections import OrderedDict
from collections.abc import Callable, Sequence
from typing import NamedTuple

from django.db import transaction

from games import signals
from games.matches import fast_path
from games.matches.announcements import announce
from games.matches.draft import Draft, twin_of
from games.models import ID_LENGTH, Match, Seat, Status
from games.refusals import NotFound
from games.rules import Refusal

REMEMBERED_MATCHES = 3000

_TABLE = (
    *("status", "ending", "annulled", "rematch", "started_at", "ended_at"),
    *("first", "start_position", "rules_version"),
)

_remembered: OrderedDict[str, Match] = OrderedDict()
_lock = threading.Lock()


class Change(NamedTuple):
    """The arguments of `change`."""

    match_id: str
    edit: Callable[[Draft], None]
    known_version: int


class NothingToDo(Refusal):
    """Raised by an edit that finds its work done; `change` then gives the match as it is."""

    def __init__(self) -> None:
        super().__init__("")


def load(match_id: str) -> Match:
    match_id = match_id.strip().lower()
    plausible = len(match_id) == ID_LENGTH and match_id.isalnum()
    match = Match.objects.filter(pk=match_id).first() if plausible else None
    if match is None:
        raise NotFound("There is no such match.")
    _ = match.seat_list
    return match


def change(match_id: str, edit: Callable[[Draft], None], known_version: int | None = None) -> Match:
    """Apply an edit, which may be called again if someone else changes the match first.

    With `known_version`, this process's copy of the match is tried first, brought up to that version.
    """
    draft = None if known_version is None else _draft_from_memory(match_id, edit, known_version)
    if draft and _save(draft):
        return draft.match
    while True:
        draft = Draft(load(match_id))
        try:
            edit(draft)
        except NothingToDo:
            return draft.stored
        if _save(draft):
            return draft.match


def change_together(changes: Sequence[Change]) -> list[Match | None]:
    """Store those that are ordinary moves in one commit. `None` stands for one that is left to `change`."""
    drafts: dict[str, tuple[int, Draft]] = {}
    for index, each in enumerate(changes):
        draft = None if each.match_id in drafts else _draft_from_memory(*each)
        if draft and draft.is_ordinary_move:
            drafts[each.match_id] = index, draft
    saved = fast_path.store_ordinary_moves([draft for _, draft in drafts.values()]) if drafts else set()
    results: list[Match | None] = [None] * len(changes)
    for match_id, (index, draft) in drafts.items():
        if match_id in saved:
            _once_committed(draft)
            results[index] = draft.match
    return results


def remember(match: Match) -> None:
    """Keep a committed state at hand for the next move. It may be outdated: a write would notice."""
    with _lock:
        _remembered.pop(match.id, None)
        if match.status == Status.RUNNING:
            _remembered[match.id] = match
            if len(_remembered) > REMEMBERED_MATCHES:
                _remembered.popitem(last=False)


def _draft_from_memory(match_id: str, edit: Callable[[Draft], None], version: int) -> Draft | None:
    remembered = _recall(match_id, version)
    if remembered is None:
        return None
    draft = Draft(remembered)
    try:
        edit(draft)
    except Exception:
        return None  # Only the stored match may refuse, and a fault is for this one edit to suffer.
    return draft


def _recall(match_id: str, version: int) -> Match | None:
    remembered = _remembered.get(match_id)
    if remembered is None or remembered.version >= version:
        return remembered
    # Another process has moved since. If that is all that happened, the seats need not be read again.
    play = fast_path.read_play(remembered)
    if play is None:
        return None
    current = twin_of(remembered)
    current.__dict__.update(play)
    for outdated in ("state", "clocks"):
        current.__dict__.pop(outdated, None)
    return current


def _save(draft: Draft) -> bool:
    saved = draft.is_ordinary_move and bool(fast_path.store_ordinary_moves([draft]))
    if not saved:
        # Unlike the line above, this waits for a match that is locked.
        with transaction.atomic():
            saved = fast_path.store_moves(draft) if draft.only_moves else _save_table(draft)
    if saved:
        _once_committed(draft)
    return saved


def _save_table(draft: Draft) -> bool:
    match, stored = draft.match, draft.stored
    fields = fast_path.play_of(match) | {name: getattr(match, name) for name in _TABLE}
    if not Match.objects.filter(pk=match.id, revision=stored.revision).update(**fields):
        return False
    fast_path.insert_moves(draft)
    if match.started_at and not stored.started_at:
        signals.match_started.send(Match, match=match)
    if match.started_at and match.has_ended and not stored.has_ended:
        signals.match_ended.send(Match, match=match)
    if match.status == stored.status == Status.RUNNING and _leavers(match) > _leavers(stored):
        signals.seat_left.send(Match, match=match)
    if match.annulled != stored.annulled:
        (signals.match_annulled if match.annulled else signals.match_reinstated).send(Match, match=match)
    if stored.status == Status.OPEN:
        Seat.objects.filter(match=match.id).delete()
        for seat in match.seat_list:
            seat.pk = None
        Seat.objects.bulk_create(match.seat_list)
    else:
        for seat in match.seat_list:
            seat.save()
    return True


def _leavers(match: Match) -> int:
    return sum(bool(seat.left) for seat in match.seat_list)


def _once_committed(draft: Draft) -> None:
    def tell() -> None:
        remember(draft.match)
        announce(draft)

    transaction.on_commit(tell, robust=True)
