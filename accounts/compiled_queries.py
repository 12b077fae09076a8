"""Queries that are turned into SQL once, not on every call.

For a small query, Django takes longer to build the SQL than the database takes to answer it. Use this only
where a profile shows that. No result is cached.
"""

from collections.abc import Callable
from copy import copy
from datetime import datetime
from functools import lru_cache, partial, wraps
from typing import Any, ParamSpec, TypeVar

from django.core.exceptions import EmptyResultSet
from django.db import DEFAULT_DB_ALIAS, connections
from django.db.models import Expression, Field, QuerySet

Arguments = ParamSpec("Arguments")
Row = TypeVar("Row")

MAX_VARIANTS = 64
"""Of one query. Each length of a list and each value of a keyword argument needs its own SQL."""

_SINGLE = -1


def compiled_query(build: Callable[Arguments, QuerySet[Any, Row]]) -> Callable[Arguments, list[Row]]:
    """Decorates a function that returns a queryset, so that it returns the rows.

    The function is called with stand-ins for its positional arguments, which it may only use as values in
    filters. Each is a number, a text or a datetime, or a list of those for `__in`. Keyword arguments reach it
    as they are. Whatever else it reads, such as the time, would be read only once.
    """

    @lru_cache(MAX_VARIANTS)
    def compile_once(*lengths: int, **constants: Any) -> tuple[Any, ...] | None:
        stand_ins: Any = [_StandIn(index, length) if length else [] for index, length in enumerate(lengths)]
        queryset = build(*stand_ins, **constants)
        compiler = queryset.query.get_compiler(DEFAULT_DB_ALIAS)
        try:
            return queryset, compiler, *compiler.as_sql()
        except EmptyResultSet:
            return None

    @wraps(build)
    def run(*arguments: Any, **constants: Any) -> list[Row]:
        lengths = (len(value) if isinstance(value, list) else _SINGLE for value in arguments)
        if (compiled := compile_once(*lengths, **constants)) is None:
            return []
        queryset, compiler, sql, parameters = compiled
        values = [one(arguments) if callable(one) else one for one in parameters]
        # The copies give this call its own rows and its own thread's connection.
        queryset, compiler = queryset.all(), copy(compiler)
        compiler.connection = connections[DEFAULT_DB_ALIAS]
        compiler.as_sql = lambda: (sql, values)
        queryset.query.get_compiler = lambda *_, **__: compiler
        return list(queryset)

    return run


class _StandIn(Expression):
    """In the compiled query, its parameters are functions that pick the value from a call's arguments."""

    def __init__(self, index: int, length: int) -> None:
        super().__init__(output_field=Field())
        self.index, self.length = index, length

    def as_sql(self, compiler: Any, connection: Any) -> tuple[str, list[Any]]:
        if self.length == _SINGLE:
            return "%s", [partial(_pick, self.index, _SINGLE)]
        marks = ", ".join(["%s"] * self.length)
        return f"({marks})", [partial(_pick, self.index, item) for item in range(self.length)]


def _pick(index: int, item: int, arguments: tuple[Any, ...]) -> object:
    value = arguments[index] if item == _SINGLE else arguments[index][item]
    if isinstance(value, datetime):
        return connections[DEFAULT_DB_ALIAS].ops.adapt_datetimefield_value(value)
    return value
