"""A seat's recent trades and proposals, reconstructed from the events that it saw."""

from catan.bots.knowledge.seat_view import SeatView
from catan.engine.cards import Cards, from_counts, size

FREE_REFUSALS = 2
LONGEST_PAUSE = 4
"""The most rounds that a bot waits between proposals."""


class TradeHistory:
    def __init__(self, seen: SeatView) -> None:
        seats = len(seen.players)
        self.lost = [0] * seats
        """For each partner, how many more cards the seat gave than it got."""
        self.traded = [0] * seats
        """Trades with each seat in this turn."""
        self.proposed: list[tuple[Cards, Cards]] = []
        """The seat's offers and counters in this turn, each as (cards to give, cards to get)."""
        self.given_to_bank = self.taken_from_bank = 0
        """The cards of the seat's bank trades in this turn."""
        self._refusals = self._turns_since_proposal = 0
        self._seats = seats
        invited = False
        for event in seen.events:
            kind = event["type"]
            if kind == "offer":
                invited = bool(event.get("open")) and event["seat"] != seen.seat
            if kind == "turn":
                self.traded, self.proposed = [0] * seats, []
                self.given_to_bank = self.taken_from_bank = 0
                self._turns_since_proposal += not event.get("paired")
            elif kind in ("offer", "counter") and event["seat"] == seen.seat:
                self.proposed.append((from_counts(event["give"]), from_counts(event["get"])))
                # A counter that an open offer asked for bothers nobody, so it earns no pause.
                if not invited:
                    self._refusals, self._turns_since_proposal = self._refusals + 1, 0
            elif kind == "bank" and event["seat"] == seen.seat:
                self.given_to_bank += from_counts(event["give"])
                self.taken_from_bank += from_counts(event["get"])
            elif kind == "trade" and seen.seat in (event["seat"], event["partner"]):
                given = size(from_counts(event["give"])) - size(from_counts(event["get"]))
                other = event["seat"] + event["partner"] - seen.seat
                self.lost[other] += given if event["seat"] == seen.seat else -given
                self.traded[other] += 1
                self._refusals = 0

    def may_propose(self, most: int) -> bool:
        """After a few failed proposals, each further failure makes the bot wait a round longer."""
        if self.proposed:
            return len(self.proposed) < most
        rest = min(self._refusals - FREE_REFUSALS, LONGEST_PAUSE) * self._seats
        return most > 0 and self._turns_since_proposal >= rest
