"""The shape of the board, without its terrain: which half of which card forms each space of the path.

Cards are numbered from 0: first the columns, including gaps, then the loops in the order laid. Card `k` has
the halves `2k` and `2k + 1`. Rotating and swapping keep the shape, so layouts are cached and shared.
"""

from functools import cached_property, lru_cache
from typing import NamedTuple

from ravens.engine.board.spaces import NORTH, SOUTH, Space, space_name


class Placement(NamedTuple):
    """How a column's card lies: slid towards a side, under a loop, or removed to leave a gap."""

    slid: int | None = None
    under: bool = False
    gap: bool = False


FLAT = Placement()
GAP = Placement(gap=True)


class Layout:
    def __init__(self, columns: tuple[Placement, ...], loops: tuple[Space, ...]) -> None:
        self.columns = columns
        self.loops = loops
        """For each loop card, the one of its two spaces that is nearer home."""
        self.stacks: dict[tuple[int, int], list[int]] = {}
        """By (side, column): the loop cards beside that column and the next, innermost first."""
        for card, (side, column, _) in enumerate(loops, len(columns)):
            self.stacks.setdefault((side, column), []).append(card)
        self.looped = {(side, column + step) for side, column in self.stacks for step in (0, 1)}
        self.covered = {card for card, placement in enumerate(columns) if placement.under}
        north = self._lane(NORTH)
        self.north_length = len(north)
        self.path = bytes(north + self._lane(SOUTH)[::-1])
        """The half that shows on each space, in seat 0's order."""

    def _lane(self, side: int) -> list[int]:
        """One side's spaces, from home to the far end."""
        halves: list[int] = []
        for card, (slid, _, gap) in enumerate(self.columns):
            if slid is None and not gap:
                halves.append(2 * card + side)
            elif slid == side:
                halves.append(2 * card + 1 - side)
            if stack := self.stacks.get((side, card + 1)):
                detour = [2 * loop for loop in stack] + [2 * loop + 1 for loop in reversed(stack)]
                for end, neighbour in ((0, card), (-1, card + 1)):
                    if self.columns[neighbour] == Placement(slid=side):
                        detour[end] = 2 * neighbour + side
                        self.covered.add(stack[0])
                halves += detour
        return halves

    @cached_property
    def names(self) -> tuple[str, ...]:
        """The name of each space of the path, in seat 0's order."""
        return tuple(space_name(*self.space_at(index)) for index in range(len(self.path)))

    def space_at(self, index: int) -> Space:
        card, half = divmod(self.path[index], 2)
        if card >= len(self.columns):
            side, column, level = self.loops[card - len(self.columns)]
            return Space(side, column + half, level)
        side = NORTH if index < self.north_length else SOUTH
        juts_out = self.columns[card].slid == half
        return Space(side, card + 1, int(juts_out))

    def carries_loop(self, column: int) -> bool:
        return (NORTH, column) in self.looped or (SOUTH, column) in self.looped

    def takes_loop(self, side: int, column: int) -> bool:
        if (side, column) in self.stacks:
            return True
        in_row = 1 <= column < len(self.columns)
        return in_row and (side, column) not in self.looped and (side, column + 1) not in self.looped

    def loop_places(self) -> list[tuple[int, int]]:
        columns = range(1, len(self.columns))
        return [(side, at) for side in (NORTH, SOUTH) for at in columns if self.takes_loop(side, at)]

    def slid(self, column: int, side: int) -> "Layout":
        return self._with(column, Placement(slid=side))

    def without(self, column: int) -> "Layout":
        if self.carries_loop(column):
            return self._with(column, GAP)
        loops = tuple(Space(side, at - (at > column), level) for side, at, level in self.loops)
        return layout_of(self.columns[: column - 1] + self.columns[column:], loops)

    def with_loop(self, side: int, column: int) -> "Layout":
        level = 1 + len(self.stacks.get((side, column), ()))
        columns = list(self.columns)
        for card in (column - 1, column):
            # Only the innermost loop can cover the half of a slid card that juts out.
            if level == 1 and columns[card].slid == side:
                columns[card] = Placement(slid=side, under=True)
        return layout_of(tuple(columns), (*self.loops, Space(side, column, level)))

    def _with(self, column: int, placement: Placement) -> "Layout":
        return layout_of((*self.columns[: column - 1], placement, *self.columns[column:]), self.loops)


@lru_cache(maxsize=2048)
def layout_of(columns: tuple[Placement, ...], loops: tuple[Space, ...] = ()) -> Layout:
    return Layout(columns, loops)
