"""Estimating hidden cards from the events that a seat saw."""

from collections.abc import Mapping, Sequence

from catan.bots.evaluation.yields import Income
from catan.bots.knowledge.seat_view import SeatView
from catan.engine.cards import DEVELOPMENTS, KINDS, KNIGHT, RESOURCES, counts
from games.rules import Json

HandEstimate = list[float]
"""The expected number of cards of each resource in a hand."""
_KIND = {name: kind for kind, name in enumerate(RESOURCES)}


def unseen_cards(seen: SeatView) -> list[float]:
    """The expected number of each development card in the deck and in other hands. Never all zero."""
    state = seen.state
    own = counts(state.cards[seen.seat] + state.fresh[seen.seat])
    deck = counts(state.options.supplies.deck)
    unseen = [max(0.01, total - held) for total, held in zip(deck, own, strict=True)]
    unseen[KNIGHT] = max(0.01, unseen[KNIGHT] - sum(state.knights))
    # The view doesn't say which of the other cards were played, but it does show how many.
    hidden = seen.view["deck_size"] + sum(seen.players[seat]["card_count"] for seat in seen.rivals)
    progress = [DEVELOPMENTS.index(name) for name in ("roadbuilding", "plenty", "monopoly")]
    kept = max(0.0, 1 - max(0.0, sum(unseen) - hidden) / sum(unseen[kind] for kind in progress))
    return [number * kept if kind in progress else number for kind, number in enumerate(unseen)]


def estimate_hands(seen: SeatView, incomes: Sequence[Income], events: Sequence[Json]) -> list[HandEstimate]:
    """Cards that the events don't explain are assumed to match their holder's production."""
    counter = CardCounter(len(seen.players))
    for event in events:
        counter.count_event(event)
    estimates = []
    for player, known, income in zip(seen.players, counter.hands, incomes, strict=True):
        unexplained = player["hand_size"] - sum(known)
        odds = [dots + 1 for dots in income[: len(KINDS)]] if unexplained >= 0 else known
        estimates.append(
            [held + unexplained * odd / sum(odds) for held, odd in zip(known, odds, strict=True)]
        )
    return estimates


class CardCounter:
    def __init__(self, seats: int) -> None:
        self.hands: list[HandEstimate] = [[0.0 for _ in KINDS] for _ in range(seats)]

    def count_event(self, event: Json) -> None:
        match event["type"]:
            case "produce":
                for gain in event["gains"]:
                    self.hands[gain["seat"]][_KIND[gain["resource"]]] += gain["count"]
            case "build" | "buy" | "irrigate" | "afforest":
                self._lose(event["seat"], event["cost"])
            case "take" | "plenty":
                self._gain(event["seat"], event["cards"])
            case "discard":
                self._lose(event["seat"], event["cards"])
            case "bank" | "trade":
                self._lose(event["seat"], event["give"])
                self._gain(event["seat"], event["get"])
                if "partner" in event:
                    self._lose(event["partner"], event["get"])
                    self._gain(event["partner"], event["give"])
            case "steal":
                self._steal(event["seat"], event["victim"], event.get("resource"))
            case "monopoly":
                kind = _KIND[event["resource"]]
                for seat, hand in enumerate(self.hands):
                    hand[kind] = hand[kind] + sum(event["taken"]) if seat == event["seat"] else 0.0
            case "damage":
                for loss in event["losses"]:
                    self._lose(loss["seat"], loss["cards"])

    def _gain(self, seat: int, cards: Mapping[str, int]) -> None:
        for name, number in cards.items():
            self.hands[seat][_KIND[name]] += number

    def _lose(self, seat: int, cards: Mapping[str, int]) -> None:
        hand, unexpected = self.hands[seat], 0.0
        for name, number in cards.items():
            kind = _KIND[name]
            unexpected += max(0.0, number - hand[kind])
            hand[kind] = max(0.0, hand[kind] - number)
        # The seat spent a card that we only suspected it had, so its other suspected cards become less
        # likely.
        if unexpected and (uncertain := sum([held % 1 for held in hand])):
            hand[:] = [held - held % 1 * min(1.0, unexpected / uncertain) for held in hand]

    def _steal(self, thief: int, victim: int, resource: str | None) -> None:
        if resource:
            self._lose(victim, {resource: 1})
            self._gain(thief, {resource: 1})
        elif total := sum(self.hands[victim]):
            for kind, held in enumerate(self.hands[victim]):
                self.hands[victim][kind] -= held / max(total, 1)
                self.hands[thief][kind] += held / max(total, 1)
