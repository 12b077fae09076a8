"""Running totals, added to in one statement that both databases know."""

from collections.abc import Iterable, Sequence
from typing import Any

from django.db import connection, models


def add(
    model: type[models.Model], keys: Sequence[str], counts: Sequence[str], rows: Iterable[tuple[Any, ...]]
) -> None:
    """Each row has the `keys`, then what to add to the `counts`. Sorting them rules out a deadlock."""
    ordered = sorted(rows)
    if not ordered:
        return
    table = model._meta.db_table
    slots = f"({', '.join(['%s'] * len(ordered[0]))})"
    sums = ", ".join(f"{count} = {table}.{count} + excluded.{count}" for count in counts)
    with connection.cursor() as cursor:
        cursor.execute(
            f"INSERT INTO {table} ({', '.join([*keys, *counts])}) VALUES {', '.join([slots] * len(ordered))} "
            f"ON CONFLICT ({', '.join(keys)}) DO UPDATE SET {sums}",
            [value for row in ordered for value in row],
        )
