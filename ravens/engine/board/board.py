"""The land cards and the ravens on them. A board is immutable: each change makes a new one."""

from collections.abc import Sequence

from ravens.engine.board.layout import Layout
from ravens.engine.board.spaces import START, Space
from ravens.engine.cards import Land


class Board:
    __slots__ = ("flown", "halves", "layout", "terrain")

    def __init__(self, layout: Layout, halves: bytes, flown: tuple[int, int] = (0, 0)) -> None:
        self.layout = layout
        self.halves = halves
        """The terrain of each half of a card, numbered as in the layout. The two entries of a gap are unused.
        """
        self.flown = flown
        """How many spaces of its path each raven has flown."""
        self.terrain = layout.path.translate(halves.ljust(256))
        """The terrain of each space, in seat 0's order."""

    @classmethod
    def of(cls, layout: Layout, lands: Sequence[Land | None]) -> "Board":
        """`lands` has a card for each column, `None` for a gap, and then one for each loop."""
        return cls(layout, bytes(half for land in lands for half in land or (0, 0)))

    def land(self, card: int) -> Land:
        return self.halves[2 * card], self.halves[2 * card + 1]

    def lands(self) -> list[Land]:
        gaps = {card for card, placement in enumerate(self.layout.columns) if placement.gap}
        return [self.land(card) for card in range(len(self.halves) // 2) if card not in gaps]

    def ahead(self, seat: int) -> bytes:
        """The terrain that a raven has yet to fly, in its order."""
        return (self.terrain[::-1] if seat else self.terrain)[self.flown[seat] :]

    def path_names(self, seat: int) -> tuple[str, ...]:
        return self.layout.names[::-1] if seat else self.layout.names

    def raven_name(self, seat: int) -> str:
        return self.layout.names[self._index(seat)] if self.flown[seat] else START

    def raven_spaces(self) -> list[Space]:
        return [self.layout.space_at(self._index(seat)) for seat in (0, 1) if self.flown[seat]]

    def raven_cards(self) -> set[int]:
        return {self.layout.path[self._index(seat)] // 2 for seat in (0, 1) if self.flown[seat]}

    def _index(self, seat: int) -> int:
        return len(self.terrain) - self.flown[1] if seat else self.flown[0] - 1

    def moved(self, seat: int, steps: int) -> "Board":
        first, second = self.flown
        return Board(self.layout, self.halves, (first, second + steps) if seat else (first + steps, second))

    def rotated(self, card: int) -> "Board":
        halves = bytearray(self.halves)
        halves[2 * card], halves[2 * card + 1] = halves[2 * card + 1], halves[2 * card]
        return Board(self.layout, bytes(halves), self.flown)

    def swapped(self, low: int, high: int) -> "Board":
        old, a, b = self.halves, 2 * low - 2, 2 * high - 2
        halves = old[:a] + old[b : b + 2] + old[a + 2 : b] + old[a : a + 2] + old[b + 2 :]
        return Board(self.layout, halves, self.flown)

    def slid(self, column: int, side: int) -> "Board":
        return self._reshaped(self.layout.slid(column, side), self.halves)

    def without(self, column: int) -> "Board":
        layout = self.layout.without(column)
        if self.layout.carries_loop(column):
            return self._reshaped(layout, self.halves)
        return self._reshaped(layout, self.halves[: 2 * column - 2] + self.halves[2 * column :], 2 * column)

    def with_loop(self, side: int, column: int, land: Land) -> "Board":
        return self._reshaped(self.layout.with_loop(side, column), self.halves + bytes(land))

    def _reshaped(self, layout: Layout, halves: bytes, closed_from: int = 256) -> "Board":
        """A board with a new layout, on which each raven stays on the same half of the same card.

        If a column was removed and the row closed up, halves from `closed_from` on have numbers two lower.
        """
        flown = [0, 0]
        for seat in (0, 1):
            if self.flown[seat]:
                half = self.layout.path[self._index(seat)]
                index = layout.path.index(half - 2 if half >= closed_from else half)
                flown[seat] = len(layout.path) - index if seat else index + 1
        return Board(layout, halves, (flown[0], flown[1]))
