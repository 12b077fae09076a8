"""The things that a seat might buy, with what each brings and what must come first."""

from collections.abc import Sequence
from dataclasses import dataclass

from catan.engine.cards import Cards


@dataclass(slots=True)
class Item:
    kind: str
    """The first word of its move, or `reward` for what a chain of roads or dikes earns."""
    place: int
    cost: Cards
    gain: float
    needs: int = 0
    """A mask of the items that come first, directly or not."""
    points: int = 0
    any_cards: int = 0
    """Cards of the buyer's choice, beside `cost`."""
    excludes: int = 0
    bit: int = 0


class Menu:
    def __init__(self) -> None:
        self.items: list[Item] = []
        self.by_move: dict[tuple[str, int], Item] = {}
        self.point_chance = 0.0
        """That a development card is a point."""

    def add(self, item: Item) -> Item:
        item.bit = 1 << len(self.items)
        self.items.append(item)
        self.by_move.setdefault((item.kind, item.place), item)
        return item

    def add_chain(self, kind: str, sides: Sequence[int], cost: Cards, credit: float) -> tuple[int, float]:
        """Add roads or dikes that each earn `credit` of their purpose's worth in advance.

        Returns them as a mask, and all that was advanced. Chains share the pieces that they have in common.
        """
        needs, advanced = 0, 0.0
        for side in sides:
            item = self.by_move.get((kind, side)) or self.add(Item(kind, side, cost, credit, needs))
            needs |= item.bit | item.needs
            advanced += item.gain
        return needs, advanced
