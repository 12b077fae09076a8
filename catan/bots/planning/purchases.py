"""The purchases open to a seat, each with its cost, its gain and its prerequisites."""

from collections.abc import Sequence
from dataclasses import dataclass

from catan.engine.cards import Cards


@dataclass(slots=True)
class Purchase:
    kind: str
    """The first word of its move, or `reward` for the gain from completing a chain of roads or dikes."""
    place: int
    cost: Cards
    gain: float
    needs: int = 0
    """A mask of the purchases that must be made first, directly or indirectly."""
    points: int = 0
    any_cards: int = 0
    """How many cards of the buyer's choice it costs in addition to `cost`."""
    excludes: int = 0
    """A mask of the purchases that rule this one out."""
    bit: int = 0
    """This purchase's own bit in those masks."""


class Purchases:
    def __init__(self) -> None:
        self.items: list[Purchase] = []
        self.by_move: dict[tuple[str, int], Purchase] = {}
        self.point_chance = 0.0
        """The chance that the next development card is a victory point."""

    def add(self, purchase: Purchase) -> Purchase:
        purchase.bit = 1 << len(self.items)
        self.items.append(purchase)
        self.by_move.setdefault((purchase.kind, purchase.place), purchase)
        return purchase

    def add_chain(
        self, kind: str, sides: Sequence[int], cost: Cards, credit: float, needs: int = 0
    ) -> tuple[int, float]:
        """Add a chain of roads or dikes, each of which gains `credit` of its goal's value in advance.

        The chain follows the purchases in `needs`. Returns the mask of both, and the total credited. Chains
        share the pieces that they have in common.
        """
        credited = 0.0
        for side in sides:
            purchase = self.by_move.get((kind, side)) or self.add(Purchase(kind, side, cost, credit, needs))
            needs |= purchase.bit | purchase.needs
            credited += purchase.gain
        return needs, credited
