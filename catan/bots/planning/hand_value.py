"""What a hand is worth when the turn ends: its cards, and how near it is to the next purchases."""

from catan.bots.evaluation.economy import Economy
from catan.bots.evaluation.yields import GOLD_DOTS
from catan.bots.planning.purchases import Purchases
from catan.engine.cards import KINDS, Cards, counts, size

USEFUL_OF_A_KIND = 3
TRADE_WAIT = 0.85
"""The share of a purchase's value that remains if one of its cards must come from the bank."""
Goal = tuple[float, Cards, int]
"""A purchase to save for, as (gain less price, cost, number of further cards of any kind)."""


class HandEvaluator:
    def __init__(self, economy: Economy, purchases: Purchases) -> None:
        self._economy, self._purchases = economy, purchases
        weights, income, rates = economy.weights, economy.income, economy.rates
        self._discard_limit = economy.state.options.discard_limit
        self._card = sum(economy.prices) / len(KINDS)
        tradable = [income[kind] / rates[kind] for kind in KINDS]
        supplies = [
            income[kind] + income[GOLD_DOTS] + weights.bank_supply * (sum(tradable) - tradable[kind]) + 0.1
            for kind in KINDS
        ]
        # For each resource, the share of a purchase's value that remains after waiting for one such card.
        self._waits = [supply / (supply + weights.waiting_dots) for supply in supplies]
        self._any_wait = sum(income) / (sum(income) + weights.waiting_dots)
        self._slowest_first = [(kind, self._waits[kind], rates[kind]) for kind in KINDS]
        self._slowest_first.sort(key=lambda entry: entry[1])
        self._goals: dict[int, list[Goal]] = {}

    def value(self, hand: Cards, bought: int = 0, points: int = 0) -> float:
        """The value of keeping this hand, after the purchases in the mask `bought` gave `points`."""
        weights, held = self._economy.weights, counts(hand)
        total = 0.0
        for price, number in zip(self._economy.prices, held, strict=True):
            if number > USEFUL_OF_A_KIND:
                total += price * (USEFUL_OF_A_KIND + (number - USEFUL_OF_A_KIND) * weights.excess_card)
            else:
                total += price * number
        if bought not in self._goals:
            self._goals[bought] = self._goals_after(bought, points)
        best = second = 0.0
        for net_gain, cost, any_cards in self._goals[bought]:
            if net_gain <= second:
                break
            if any_cards:
                net_gain *= self._any_wait ** max(0, any_cards + size(cost) - size(hand))
            if cost:
                net_gain *= self._nearness(held, counts(cost))
            if net_gain > best:
                best, second = net_gain, best
            elif net_gain > second:
                second = net_gain
        total += (best + weights.second_goal * second) / (1 + weights.delay_loss)
        if size(hand) > self._discard_limit:
            total -= weights.discard_risk * self._card * size(hand)
        return total

    def best_goal(self, hand: Cards) -> Goal | None:
        """What `value` takes this hand to be saved for."""

        def worth(goal: Goal) -> float:
            net_gain, cost, any_cards = goal
            if any_cards:
                net_gain *= self._any_wait ** max(0, any_cards + size(cost) - size(hand))
            return net_gain * self._nearness(counts(hand), counts(cost))

        return max((goal for goal in self._goals_after(0, 0) if goal[0] > 0), key=worth, default=None)

    def _nearness(self, held: bytes, cost: bytes) -> float:
        trades = 0
        for kind, _, rate in self._slowest_first:
            if held[kind] - cost[kind] >= rate:
                trades += (held[kind] - cost[kind]) // rate
        nearness = 1.0
        for kind, wait, _ in self._slowest_first:
            missing = cost[kind] - held[kind]
            while missing > 0:
                nearness *= max(wait, TRADE_WAIT) if trades > 0 else wait
                missing, trades = missing - 1, trades - 1
        return nearness

    def _goals_after(self, bought: int, points: int) -> list[Goal]:
        """The best goal for each cost, prerequisites included, in descending order of net gain."""
        economy, items = self._economy, self._purchases.items
        best: dict[tuple[Cards, int], float] = {}
        for purchase in items:
            if (purchase.bit | purchase.excludes) & bought or purchase.kind in ("road", "dike"):
                continue
            cost, gain, scored = purchase.cost, purchase.gain, purchase.points
            if first := purchase.needs & ~bought:
                if purchase.kind == "buy":
                    continue
                for step in items:
                    if step.bit & first:
                        cost, gain, scored = cost + step.cost, gain + step.gain, scored + step.points
            if points + scored >= economy.points_needed:
                gain += economy.weights.win_bonus
            elif purchase.kind == "buy" and points + 1 >= economy.points_needed:
                gain += economy.weights.win_bonus * self._purchases.point_chance
            best[cost, purchase.any_cards] = max(gain, best.get((cost, purchase.any_cards), 0.0))
        goals = [
            (gain - economy.price(cost) - self._card * any_cards, cost, any_cards)
            for (cost, any_cards), gain in best.items()
        ]
        return sorted(goals, reverse=True)
