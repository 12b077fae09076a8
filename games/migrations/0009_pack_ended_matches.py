"""Packs the moves of ended matches, for a limited time. The running site's sweep packs the rest.

Each match is a transaction of its own, so memory is bounded and an interrupted run can simply be repeated.
The format is written out here, because a migration must not change when `games.storage` does.
"""

import bz2
import json
import time
from collections.abc import Iterator
from datetime import UTC, datetime, timedelta
from itertools import accumulate, pairwise
from typing import Any

from django.apps.registry import Apps
from django.db import migrations, transaction
from django.db.models import OuterRef, QuerySet, Subquery

MOST_SECONDS = 10
BATCH = 200
COLUMNS = ("number", "seat", "text", "outcomes", "salt", "events", "by_default", "played_at")
EPOCH, MICROSECOND = datetime(1970, 1, 1, tzinfo=UTC), timedelta(microseconds=1)


def pack(apps: Apps, schema_editor: object) -> None:
    Match, Move, PackedMoves = (apps.get_model("games", name) for name in ("Match", "Move", "PackedMoves"))
    ended_at = Subquery(Match.objects.filter(pk=OuterRef("match")).values("ended_at"))
    first_moves = Move.objects.alias(ended_at=ended_at).filter(number=1, ended_at__isnull=False)
    stop_at = time.monotonic() + MOST_SECONDS
    for match_id in match_ids(first_moves):
        moves = Move.objects.filter(match=match_id)
        rows = moves.order_by("number").values_list(*COLUMNS)
        columns: dict[str, Any] = dict(zip(COLUMNS, zip(*rows, strict=True), strict=True))
        columns["played_at"] = [(played_at - EPOCH) // MICROSECOND for played_at in columns["played_at"]]
        for name in ("number", "played_at"):
            columns[name] = [value - before for before, value in pairwise((0, *columns[name]))]
        data = bz2.compress(json.dumps(columns, separators=(",", ":")).encode())
        with transaction.atomic():
            PackedMoves.objects.create(match_id=match_id, data=data)
            moves.delete()
        if time.monotonic() >= stop_at:
            return


def unpack(apps: Apps, schema_editor: object) -> None:
    """For a downgrade. It has no time limit, because older versions cannot read packed moves."""
    Move, PackedMoves = apps.get_model("games", "Move"), apps.get_model("games", "PackedMoves")
    for match_id in match_ids(PackedMoves.objects.all()):
        packed = PackedMoves.objects.get(match=match_id)
        columns = json.loads(bz2.decompress(packed.data))
        columns["number"] = accumulate(columns["number"])
        columns["played_at"] = (EPOCH + count * MICROSECOND for count in accumulate(columns["played_at"]))
        rows = (dict(zip(columns, values, strict=True)) for values in zip(*columns.values(), strict=True))
        with transaction.atomic():
            Move.objects.bulk_create((Move(match_id=match_id, **row) for row in rows), BATCH)
            packed.delete()


def match_ids(rows: QuerySet[Any]) -> Iterator[str]:
    ids, last = rows.order_by("match").values_list("match", flat=True), ""
    while batch := list(ids.filter(match__gt=last)[:BATCH]):
        yield from batch
        last = batch[-1]


class Migration(migrations.Migration):
    atomic = False
    dependencies = [("games", "0008_packed_moves")]
    operations = [migrations.RunPython(pack, unpack)]
