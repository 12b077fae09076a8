"""The things that a seat might buy, with what each brings and what must come first."""

from collections.abc import Sequence
from dataclasses import dataclass

from catan.engine.cards import Cards


@dataclass(slots=True)
class Purchase:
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


class Purchases:
    def __init__(self) -> None:
        self.items: list[Purchase] = []
        self.by_move: dict[tuple[str, int], Purchase] = {}
        self.point_chance = 0.0
        """That a development card is a point."""

    def add(self, purchase: Purchase) -> Purchase:
        purchase.bit = 1 << len(self.items)
        self.items.append(purchase)
        self.by_move.setdefault((purchase.kind, purchase.place), purchase)
        return purchase

    def add_chain(self, kind: str, sides: Sequence[int], cost: Cards, credit: float) -> tuple[int, float]:
        """Add roads or dikes that each earn `credit` of their purpose's worth in advance.

        Returns them as a mask, and all that was advanced. Chains share the pieces that they have in common.
        """
        needs, credited = 0, 0.0
        for side in sides:
            purchase = self.by_move.get((kind, side)) or self.add(Purchase(kind, side, cost, credit, needs))
            needs |= purchase.bit | purchase.needs
            credited += purchase.gain
        return needs, credited
