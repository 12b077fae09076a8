"""Replacing the `Move` rows of an ended match with one `PackedMoves` row. It needs no game's rules."""

import math
import time
from collections.abc import Iterator
from datetime import timedelta

from django.db import transaction
from django.db.models import OuterRef, Subquery
from django.utils import timezone

from games.models import Match, Move, PackedMoves
from games.storage import packed_format

PACK_AFTER = timedelta(minutes=10)
"""Replays, reviews and rematches mostly come in this time, and rows are cheaper to read in parts."""
BATCH = 200


def pack_ended_matches(*, seconds: float = math.inf) -> int:
    """Pack until none is due or the time is up. Returns how many were packed."""
    stop_at, packed = time.monotonic() + seconds, 0
    for match_id in _due_matches():
        packed += pack_match(match_id)
        if time.monotonic() >= stop_at:
            break
    return packed


def pack_match(match_id: str) -> bool:
    """The match must have ended. Returns `False` if it has no rows, as when it is packed already."""
    moves = Move.objects.filter(match=match_id)
    rows = list(moves.order_by("number").values_list(*packed_format.COLUMNS))
    if not rows:
        return False
    # The moves are final, so they are compressed before the transaction, which on SQLite holds up play.
    packed = PackedMoves(match_id=match_id, data=packed_format.pack(rows))
    with transaction.atomic():
        PackedMoves.objects.bulk_create([packed], ignore_conflicts=True)  # Two packers may meet.
        moves.delete()
    return True


def _due_matches() -> Iterator[str]:
    # A subquery makes the database start from the index of moves, which holds only unpacked matches.
    # With a join, it could choose to go through every ended match.
    ended_at = Subquery(Match.objects.filter(pk=OuterRef("match")).values("ended_at"))
    due = Move.objects.alias(ended_at=ended_at).filter(number=1, ended_at__lte=timezone.now() - PACK_AFTER)
    ids, last = due.order_by("match").values_list("match", flat=True), ""
    while batch := list(ids.filter(match__gt=last)[:BATCH]):
        yield from batch
        last = batch[-1]
