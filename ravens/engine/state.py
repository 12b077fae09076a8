"""The state of a match in progress. Piles are unordered counts, so a state can't reveal future draws."""

from collections import Counter
from dataclasses import dataclass, field
from typing import Literal

from games.rules import Event
from ravens.engine.board.board import Board
from ravens.engine.cards import CARDS, COPIES, LAND_DECK, PILE_CARDS, Land, alphabetical

Phase = Literal["deal", "play", "draw", "discard", "loop", "over"]
Events = list[Event] | None
SEATS = (0, 1)


@dataclass(slots=True)
class Player:
    hand: list[int] = field(default_factory=lambda: [0] * len(CARDS))
    """How many of each card."""
    used: list[int] = field(default_factory=lambda: [0] * len(CARDS))
    """Flight cards in the discards, and Loki cards that are spent."""
    home: bool = False

    def pile(self, pile: int) -> list[int]:
        return [COPIES[card] - self.hand[card] - self.used[card] for card in PILE_CARDS[pile]]

    def use(self, card: int, count: int = 1) -> None:
        self.hand[card] -= count
        self.used[card] += count

    def copy(self) -> "Player":
        return Player(self.hand[:], self.used[:], self.home)


@dataclass(slots=True)
class State:
    board: Board
    players: tuple[Player, Player] = field(default_factory=lambda: (Player(), Player()))
    phase: Phase = "deal"
    turn: int = 0
    starter: int = 0
    race: int = 1
    draws: int = 0
    extra: bool = False
    drawn: Land | None = None
    removed: tuple[Land, ...] = ()

    def copy(self) -> "State":
        players = self.players[0].copy(), self.players[1].copy()
        return State(
            self.board,
            players,
            self.phase,
            self.turn,
            self.starter,
            self.race,
            self.draws,
            self.extra,
            self.drawn,
            self.removed,
        )

    def ahead(self, seat: int) -> bytes:
        """The terrain still to fly; empty for a raven that is home, even if a loop was laid beyond it."""
        return b"" if self.players[seat].home else self.board.ahead(seat)

    def is_last_turn(self) -> bool:
        return self.players[self.starter].home and self.phase != "over"

    def dealt_lands(self) -> Counter[Land]:
        dealt = [*self.board.lands(), *self.removed, *([self.drawn] if self.drawn else [])]
        return Counter(map(alphabetical, dealt))

    def land_pile(self) -> list[int]:
        """How many are left of each card of `LAND_DECK`."""
        dealt = self.dealt_lands()
        return [count - dealt[land] for land, count in LAND_DECK.items()]
