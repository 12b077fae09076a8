"""Plans a whole turn: the purchases and bank trades that leave the seat best off."""

from catan.bots.evaluation.economy import Economy
from catan.bots.planning.hand_value import HandEvaluator
from catan.bots.planning.purchases import Purchase, Purchases
from catan.engine.cards import KINDS, ONE, Cards, counts, holds, size

WIN = 1000.0
WORK_LIMIT = 2500
"""After evaluating this many hands, the search follows only the first affordable purchase at each step."""
_BEST_ONE_ONLY = ("city", "vaccinate")


def is_win(value: float) -> bool:
    return value > WIN / 2


def _add_step(gain: float, later: float) -> float:
    """The value of a step and what follows it. In a winning plan, only the number of steps matters."""
    return later - 1 if is_win(later) else later + gain


class Planner:
    def __init__(self, economy: Economy, purchases: Purchases, depth: int) -> None:
        self.economy, self.purchases, self._depth = economy, purchases, depth
        self.hand_evaluator = HandEvaluator(economy, purchases)
        self._cache: dict[tuple[Cards, int], float] = {}
        self._cheapest_first = sorted(KINDS, key=lambda kind: economy.prices[kind] * economy.rates[kind])

    @property
    def work(self) -> int:
        return len(self._cache)

    def value(self, hand: Cards, bought: int = 0, points: int = 0) -> float:
        """The best plan's value for this hand, after the purchases in the mask `bought` gave `points`."""
        if points >= self.economy.points_needed:
            return WIN
        if (hand, bought) in self._cache:
            return self._cache[hand, bought]
        best = self.hand_evaluator.value(hand, bought, points) + self._point_card_win(bought, points)
        too_deep = bought.bit_count() >= self._depth
        tried = None
        for purchase in self.purchases.items:
            if (purchase.bit | purchase.excludes) & bought or purchase.needs & ~bought:
                continue
            if purchase.kind == tried or (too_deep and purchase.kind != "reward"):
                continue
            tried = purchase.kind if purchase.kind in _BEST_ONE_ONLY else None
            if (rest := self._after_paying(hand, purchase)) is not None:
                later = self.value(rest, bought | purchase.bit, points + purchase.points)
                best = max(best, _add_step(purchase.gain, later))
                if self.work > WORK_LIMIT:
                    break
        self._cache[hand, bought] = best
        return best

    def plan(self, hand: Cards, bought: int = 0, points: int = 0) -> list[Purchase]:
        """The purchases behind `value`, in their order."""
        best = self.value(hand, bought, points)
        for purchase in self.purchases.items if points < self.economy.points_needed else ():
            if (purchase.bit | purchase.excludes) & bought or purchase.needs & ~bought:
                continue
            if (rest := self._after_paying(hand, purchase)) is not None:
                then = rest, bought | purchase.bit, points + purchase.points
                if _add_step(purchase.gain, self.value(*then)) == best:
                    return [purchase, *self.plan(*then)]
        return []

    def value_of_buying(self, purchase: Purchase | None, rest: Cards) -> float:
        """The value of the best plan that starts with this purchase, or with an unplanned one if `None`."""
        if purchase is None:
            return _add_step(0, self.value(rest))
        return _add_step(purchase.gain, self.value(rest, purchase.bit, purchase.points))

    def value_with_free_roads(self, hand: Cards, roads: int, bought: int = 0) -> float:
        best = self.value(hand, bought)
        for purchase in self.purchases.items if roads else ():
            if purchase.kind == "road" and not (purchase.bit & bought or purchase.needs & ~bought):
                later = self.value_with_free_roads(hand, roads - 1, bought | purchase.bit)
                best = max(best, purchase.gain + later)
        return best

    def _point_card_win(self, bought: int, points: int) -> float:
        """The bonus for development cards bought when one point short, since each may win the match."""
        if points + 1 != self.economy.points_needed:
            return 0.0
        drawn = sum(purchase.kind == "buy" for purchase in self.purchases.items if purchase.bit & bought)
        return 2 * self.economy.weights.win_bonus * (1 - (1 - self.purchases.point_chance) ** drawn)

    def _after_paying(self, hand: Cards, purchase: Purchase) -> Cards | None:
        """The hand left after paying, with bank trades if needed; `None` if the purchase is unaffordable."""
        if number := purchase.any_cards:
            return self._without_cheapest(hand, number) if size(hand) >= number else None
        if holds(hand, purchase.cost):
            return hand - purchase.cost
        if size(hand) <= size(purchase.cost):
            return None
        spare = [held - owed for held, owed in zip(counts(hand), counts(purchase.cost), strict=True)]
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
