"""Typed access to a position's JSON. A value of the wrong shape raises `BadPosition`."""

from collections.abc import Collection, Mapping, Sequence
from typing import Any

from catan.engine.cards import DEVELOPMENTS, RESOURCES, Cards, pack
from games.rules import BadPosition

_LONGEST_LIST = 99


class Field:
    """A JSON value and its dotted path, for error messages. `null` stands for the default."""

    def __init__(self, value: object, path: str) -> None:
        self.value = value
        self.path = path

    @property
    def given(self) -> bool:
        return self.value is not None

    def mapping(self) -> dict[Any, object]:
        if not isinstance(self.value, dict | None):
            raise BadPosition("“%(key)s” must be a JSON object.", key=self.path)
        return self.value or {}

    def object_with(self, keys: Collection[str]) -> dict[str, "Field"]:
        """The fields of an object that may have only these keys."""
        found = self.mapping()
        for key in found:
            if key not in keys:
                raise BadPosition(
                    "“%(key)s” has the unknown key “%(name)s”.", key=self.path, name=str(key)[:40]
                )
        return {key: Field(found.get(key), f"{self.path}.{key}") for key in keys}

    def entries(self) -> list[tuple["Field", "Field"]]:
        """The keys and values of an object."""
        return [
            (Field(key, self.path), Field(value, f"{self.path}.{str(key)[:40]}"))
            for key, value in self.mapping().items()
        ]

    def items(self) -> list["Field"]:
        if self.value is None:
            return []
        if not isinstance(self.value, list) or len(self.value) > _LONGEST_LIST:
            raise BadPosition(
                "“%(key)s” must be a list of at most %(limit)d items.", key=self.path, limit=_LONGEST_LIST
            )
        return [Field(item, f"{self.path}.{index}") for index, item in enumerate(self.value)]

    def number(self, least: int, most: int, default: int | None = None) -> int:
        value = self.value if self.given else default
        if type(value) is not int or not least <= value <= most:
            raise BadPosition(
                "“%(key)s” must be a whole number from %(least)d to %(most)d.",
                key=self.path,
                least=least,
                most=most,
            )
        return value

    def flag(self, default: bool) -> bool:
        if not isinstance(self.value, bool | None):
            raise BadPosition("“%(key)s” must be true or false.", key=self.path)
        return default if self.value is None else self.value

    def text(self) -> str:
        if not isinstance(self.value, str):
            raise BadPosition("“%(key)s” must be text.", key=self.path)
        return self.value.strip()

    def word(self, names: Sequence[str]) -> int:
        """The index of a word, in any letter case."""
        if (word := self.text().lower()) not in names:
            raise BadPosition(
                "“%(key)s” has “%(name)s”, but must be one of: %(names)s.",
                key=self.path,
                name=word[:40],
                names=", ".join(names),
            )
        return names.index(word)

    def place(self, places: Mapping[str, int]) -> int:
        if (name := self.text().upper()) not in places:
            raise BadPosition(
                "“%(key)s” has “%(name)s”, which is no such place.", key=self.path, name=name[:40]
            )
        return places[name]

    def places(self, places: Mapping[str, int]) -> int:
        mask = 0
        for item in self.items():
            bit = 1 << item.place(places)
            if mask & bit:
                raise item.repeated()
            mask |= bit
        return mask

    def counts_by_name(self, names: Sequence[str], most: int) -> list[int]:
        """Read an object like `{"wood": 2}` as a list with a count for each of the names."""
        found: dict[int, int] = {}
        for key, value in self.entries():
            if (index := key.word(names)) in found:
                raise key.repeated()
            found[index] = value.number(0, most)
        return [found.get(index, 0) for index in range(len(names))]

    def resources(self, most: int) -> Cards:
        return pack(self.counts_by_name(RESOURCES, most))

    def developments(self) -> Cards:
        kinds = [item.word(DEVELOPMENTS) for item in self.items()]
        return pack(kinds.count(kind) for kind in range(len(DEVELOPMENTS)))

    def repeated(self) -> BadPosition:
        return BadPosition("“%(key)s” names “%(name)s” a second time.", key=self.path, name=self.text()[:40])
