"""Adds to running totals with one upsert, which works on both SQLite and PostgreSQL."""

from collections.abc import Iterable, Sequence
from typing import Any

from django.db import connection, models


def add(
    model: type[models.Model], keys: Sequence[str], counts: Sequence[str], rows: Iterable[tuple[Any, ...]]
) -> None:
    """Each row holds the `keys`, then the amounts to add to the `counts`.

    The rows are written in sorted order, so that two transactions cannot deadlock.
    """
    ordered = sorted(rows)
    if not ordered:
        return
    db_table = model._meta.db_table
    slots = f"({', '.join(['%s'] * len(ordered[0]))})"
    sums = ", ".join(f"{count} = {db_table}.{count} + excluded.{count}" for count in counts)
    with connection.cursor() as cursor:
        cursor.execute(
            f"INSERT INTO {db_table} ({', '.join([*keys, *counts])}) "
            f"VALUES {', '.join([slots] * len(ordered))} "
            f"ON CONFLICT ({', '.join(keys)}) DO UPDATE SET {sums}",
            [value for row in ordered for value in row],
        )
