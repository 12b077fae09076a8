"""The moves of a match as one compressed value.

It is a JSON object with a list for each column of `Move`, compressed with bzip2, which makes these
repetitive texts a quarter smaller than zlib does. `number` and `played_at` hold each value's difference
from the one before, the times in microseconds from 1970. Stored values must stay readable for ever.
"""

import bz2
from collections.abc import Iterable, Sequence
from datetime import UTC, datetime, timedelta
from itertools import accumulate, pairwise
from typing import Any

import orjson

COLUMNS = ("number", "seat", "text", "outcomes", "salt", "events", "by_default", "played_at")

_EPOCH, _MICROSECOND = datetime(1970, 1, 1, tzinfo=UTC), timedelta(microseconds=1)


def pack(rows: Sequence[Sequence[Any]]) -> bytes:
    """There is at least one row, and each has the values of `COLUMNS`."""
    columns: dict[str, Any] = dict(zip(COLUMNS, zip(*rows, strict=True), strict=True))
    columns["number"] = _differences(columns["number"])
    columns["played_at"] = _differences((time - _EPOCH) // _MICROSECOND for time in columns["played_at"])
    return bz2.compress(orjson.dumps(columns))


def unpack(data: bytes) -> dict[str, list[Any]]:
    """The values of each of `COLUMNS`."""
    columns: dict[str, list[Any]] = orjson.loads(bz2.decompress(data))
    columns["number"] = list(accumulate(columns["number"]))
    columns["played_at"] = [_EPOCH + count * _MICROSECOND for count in accumulate(columns["played_at"])]
    return columns


def _differences(values: Iterable[int]) -> list[int]:
    return [value - before for before, value in pairwise((0, *values))]
