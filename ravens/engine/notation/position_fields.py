"""Typed access to a JSON object of unknown shape. A missing key and `null` both mean the default."""

from collections.abc import Sequence

from games.rules import BadPosition

MAX_ITEMS = 40


class Fields:
    def __init__(self, value: object, name: str, keys: Sequence[str]) -> None:
        if not isinstance(value, dict):
            raise BadPosition("“%(key)s” needs a JSON object.", key=name)
        for key in value:
            if key not in keys:
                raise BadPosition("“%(key)s” is not a known key.", key=str(key)[:40])
        self._values: dict[str, object] = {key: item for key, item in value.items() if item is not None}

    def text(self, key: str, default: str) -> str:
        value = self._values.get(key, default)
        if not isinstance(value, str):
            raise BadPosition("“%(key)s” must be text.", key=key)
        return value.strip().lower()

    def texts(self, key: str) -> list[str]:
        value = self._values.get(key, [])
        if not (isinstance(value, list) and len(value) <= MAX_ITEMS and all(type(v) is str for v in value)):
            raise BadPosition(
                "“%(key)s” must be a list of at most %(limit)d names.", key=key, limit=MAX_ITEMS
            )
        return value

    def number(self, key: str, low: int, high: int, default: int | None = None) -> int:
        value = self._values.get(key, low if default is None else default)
        if type(value) is not int or not low <= value <= high:
            raise BadPosition(
                "“%(key)s” must be a whole number from %(low)d to %(high)d.", key=key, low=low, high=high
            )
        return value

    def pair(self, key: str, default: object) -> list[object]:
        value = self._values.get(key, [default, default])
        if not isinstance(value, list) or len(value) != 2:
            raise BadPosition("“%(key)s” must be a list with one entry for each of the two seats.", key=key)
        return value

    def flag(self, key: str) -> bool:
        return _flag(key, self._values.get(key, False))

    def flags(self, key: str) -> list[bool]:
        return [_flag(key, value) for value in self.pair(key, False)]


def _flag(key: str, value: object) -> bool:
    if not isinstance(value, bool):
        raise BadPosition("“%(key)s” takes only true or false.", key=key)
    return value
