"""Plans a whole turn: the purchases and bank trades that leave the seat best off."""

from catan.bots.evaluation.economy import Economy
from catan.bots.planning.hand_value import Savings
from catan.bots.planning.purchases import Item, Menu
from catan.engine.cards import KINDS, ONE, Cards, counts, holds, size

WIN = 1000.0
WORK_LIMIT = 2500
"""Once a decision has weighed this many hands, plans only follow the first purchase that can be paid."""
_BEST_ONE_ONLY = ("city", "vaccinate")


def wins(worth: float) -> bool:
    return worth > WIN / 2


def _step(gain: float, later: float) -> float:
    """On the way to a win only haste counts."""
    return later - 1 if wins(later) else later + gain


class Planner:
    def __init__(self, economy: Economy, menu: Menu, depth: int) -> None:
        self.economy, self.menu, self._depth = economy, menu, depth
        self.savings = Savings(economy, menu)
        self._known: dict[tuple[Cards, int], float] = {}
        self._cheapest_first = sorted(KINDS, key=lambda kind: economy.prices[kind] * economy.rates[kind])

    @property
    def work(self) -> int:
        return len(self._known)

    def worth(self, hand: Cards, bought: int = 0, points: int = 0) -> float:
        """Of the best way to go on, after the items in the mask `bought` have brought these `points`."""
        if points >= self.economy.needed:
            return WIN
        if (hand, bought) in self._known:
            return self._known[hand, bought]
        best = self.savings.worth(hand, bought, points) + self._lucky_win(bought, points)
        too_deep = bought.bit_count() >= self._depth
        tried = None
        for item in self.menu.items:
            if (item.bit | item.excludes) & bought or item.needs & ~bought or item.kind == tried:
                continue
            if too_deep and item.kind != "reward":
                continue
            tried = item.kind if item.kind in _BEST_ONE_ONLY else None
            if (rest := self._after_paying(hand, item)) is not None:
                best = max(best, _step(item.gain, self.worth(rest, bought | item.bit, points + item.points)))
                if self.work > WORK_LIMIT:
                    break
        self._known[hand, bought] = best
        return best

    def worth_buying(self, item: Item | None, rest: Cards) -> float:
        """`None` is a purchase that serves no plan."""
        return (
            _step(item.gain, self.worth(rest, item.bit, item.points)) if item else _step(0, self.worth(rest))
        )

    def worth_with_free_roads(self, hand: Cards, roads: int, bought: int = 0) -> float:
        best = self.worth(hand, bought)
        for item in self.menu.items if roads else ():
            if item.kind == "road" and not (item.bit & bought or item.needs & ~bought):
                best = max(best, item.gain + self.worth_with_free_roads(hand, roads - 1, bought | item.bit))
        return best

    def _lucky_win(self, bought: int, points: int) -> float:
        """One point short, each development card bought may end the game."""
        if points + 1 != self.economy.needed:
            return 0.0
        drawn = sum(item.kind == "buy" for item in self.menu.items if item.bit & bought)
        return 2 * self.economy.weights.finish * (1 - (1 - self.menu.point_chance) ** drawn)

    def _after_paying(self, hand: Cards, item: Item) -> Cards | None:
        """With the bank's help if need be; `None` if even that is not enough."""
        if item.any_cards:
            return self._without_cheapest(hand, item.any_cards) if size(hand) >= item.any_cards else None
        if holds(hand, item.cost):
            return hand - item.cost
        if size(hand) <= size(item.cost):
            return None
        spare = [held - owed for held, owed in zip(counts(hand), counts(item.cost), strict=True)]
        missing, rest = -sum([number for number in spare if number < 0]), 0
        for kind in self._cheapest_first:
            if spare[kind] > 0:
                rate = self.economy.rates[kind]
                trades = min(missing, spare[kind] // rate)
                missing -= trades
                rest += (spare[kind] - trades * rate) * ONE[kind]
        return None if missing else rest

    def _without_cheapest(self, hand: Cards, number: int) -> Cards:
        for _ in range(number):
            held = counts(hand)
            hand -= ONE[max(KINDS, key=lambda kind: held[kind] / self.economy.prices[kind])]
        return hand
