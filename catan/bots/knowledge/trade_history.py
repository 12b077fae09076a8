"""A seat's recent trading, as it remembers it from the events."""

from catan.bots.knowledge.seat_view import SeatView
from catan.engine.cards import Cards, from_counts, size

FREE_REFUSALS = 2
LONGEST_PAUSE = 4
"""In rounds."""


class TradeHistory:
    def __init__(self, seen: SeatView) -> None:
        seats = len(seen.players)
        self.lost = [0] * seats
        """How many more cards it gave each seat than it got."""
        self.traded = [0] * seats
        """Trades with each seat in this turn."""
        self.proposed: list[tuple[Cards, Cards]] = []
        """Its offers and counters in this turn, as what it would give and get."""
        self._refusals = self._turns_since_proposal = 0
        self._seats = seats
        for event in seen.events:
            kind = event["type"]
            if kind == "turn":
                self.traded, self.proposed = [0] * seats, []
                self._turns_since_proposal += 1
            elif kind in ("offer", "counter") and event["seat"] == seen.seat:
                self.proposed.append((from_counts(event["give"]), from_counts(event["get"])))
                self._refusals, self._turns_since_proposal = self._refusals + 1, 0
            elif kind == "trade" and seen.seat in (event["seat"], event["partner"]):
                given = size(from_counts(event["give"])) - size(from_counts(event["get"]))
                other = event["seat"] + event["partner"] - seen.seat
                self.lost[other] += given if event["seat"] == seen.seat else -given
                self.traded[other] += 1
                self._refusals = 0

    def may_propose(self, most: int) -> bool:
        """Each proposal that came to nothing, past the first few, earns the table a longer rest."""
        if self.proposed:
            return len(self.proposed) < most
        rest = min(self._refusals - FREE_REFUSALS, LONGEST_PAUSE) * self._seats
        return most > 0 and self._turns_since_proposal >= rest
