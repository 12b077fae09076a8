"""What the networks are told of a position. No feature names a terrain, as the terrains are all alike."""

from collections.abc import Sequence
from functools import lru_cache
from math import sqrt
from typing import NamedTuple

from ravens.bots.evaluation import FLIGHT_KINDS, Hand
from ravens.engine.actions.turns import FIRST_HAND, HAND_LIMIT
from ravens.engine.board.board import Board
from ravens.engine.board.runs import runs_in
from ravens.engine.cards import COPIES, FLIGHT_CARDS, LOKI_CARDS
from ravens.engine.state import Player, State

Row = list[float]
AVERAGE_ODDS = 1 / FLIGHT_KINDS
NEAR_RUNS = 8


class Position(NamedTuple):
    """The part of a state that a seat's own turn changes."""

    board: Board
    hand: Hand
    piles: Hand
    """How many of each card are in the seat's two piles."""
    to_draw: int
    playing: bool
    """Whether the seat plays cards after these draws. If not, it is the rival's turn then."""


def piles_of(player: Player) -> Hand:
    return tuple(
        all_ - held - used for all_, held, used in zip(COPIES, player.hand, player.used, strict=True)
    )


def _closeness(runs: float) -> tuple[float, ...]:
    """A distance at several scales, because each of the last runs matters in its own way."""
    return runs / 16, max(0, 1 - runs / 16), max(0, 1 - runs / 9), max(0, 1 - runs / 5), max(0, 1 - runs / 3)


@lru_cache(maxsize=4096)
def _path(ahead: bytes) -> tuple[bytes, tuple[float, ...]]:
    runs = runs_in(ahead)
    joins = [(len(ahead[:spaces]) - len(runs_in(ahead[:spaces]))) / 2 for spaces in (2, 4, 7, 12, 99)]
    # A Loki card can join two runs of one terrain that have a single run between them.
    gaps = [first == third for first, third in zip(runs, runs[2:], strict=False)]
    return runs, (*_closeness(len(runs)), *joins, sum(gaps[:3]) / 2, sum(gaps[:7]) / 2, sum(gaps) / 4)


@lru_cache(maxsize=4096)
def _cards(runs: bytes, hand: Hand, piles: Hand, to_draw: int) -> tuple[float, tuple[float, ...]]:
    """A rough count of the flights that these cards leave to make, and how they fit the runs ahead."""
    flights, loki = sum(hand[:FLIGHT_KINDS]), sum(hand[FLIGHT_KINDS:])
    pile: Sequence[int] = piles[:FLIGHT_KINDS]
    if not any(pile):
        pile = [COPIES[card] - hand[card] for card in FLIGHT_CARDS]
    size = sum(pile)
    cards, matches, odds, misses = [*hand[:FLIGHT_KINDS], 0, 0], [0] * 5, [AVERAGE_ODDS] * 4, 0
    for terrain in runs[:NEAR_RUNS]:
        if cards[terrain]:
            cards[terrain] -= 1
            matches[min(misses, 4)] += 1
        else:
            if misses < 4 and terrain < FLIGHT_KINDS:
                odds[misses] = pile[terrain] / size
            misses += 1
    flown, pairs = matches[0], sum([count // 2 for count in cards])
    left, total = len(runs) - flown, flights + loki + to_draw
    over = max(0, total - flown - HAND_LIMIT)
    need = (
        left
        - 0.7 * (flights - flown + to_draw - over)
        - 0.2 * matches[1]
        - 0.1 * matches[2]
        - 1.65 * loki
        - 0.9 * sum(piles[FLIGHT_KINDS:])
    )
    reach = sum(matches[: pairs + 1]) + min(pairs, misses)
    return need, (
        *_closeness(left),
        *_closeness(max(0, len(runs) - reach - 1.5 * loki)),
        *[count / 2 for count in matches],
        *[5 * share - 1 for share in odds],
        *(flown > 0, flights / 4, loki / 2, total / 5, over / 2, max(0, total - HAND_LIMIT) / 2),
        *(pairs, reach / 3, misses / 4, sum(cards) / 2, hand[:FLIGHT_KINDS].count(0) / 3),
        *(max(hand[:FLIGHT_KINDS]) / 3, size / 20),
        *hand[FLIGHT_KINDS:],
        *[count / 2 for count in piles[FLIGHT_KINDS:]],
    )


class Features:
    """Rows for the positions that a seat can reach from a state. The first number is a rough logit."""

    def __init__(self, state: State, seat: int) -> None:
        self._seat, self._starts, rival = seat, seat == state.starter, state.players[1 - seat]
        self._rival = rival
        loki, self._their_cards = sum(rival.hand[FLIGHT_KINDS:]), sum(rival.hand)
        self._their_draws = FIRST_HAND - self._their_cards if state.phase == "deal" else 0
        self._their_cards += self._their_draws
        flights = self._their_cards - loki
        unseen = [COPIES[card] - rival.used[card] for card in FLIGHT_CARDS]
        self._their_odds = [5 * count / max(1, sum(unseen)) - 1 for count in unseen] + [0, 0]
        unspent = [COPIES[card] - rival.used[card] for card in LOKI_CARDS]
        self._their_worth = 0.8 * flights + 1.65 * loki + 0.9 * (sum(unspent) - loki)
        self._context = (
            *(self._starts, flights / 4, loki / 2, loki > 0, self._their_draws / 5, sum(unseen) / 20),
            *[count / 2 for count in unspent],
            *[count * loki / max(1, sum(unspent)) for count in unspent],
        )

    def seen(self, position: Position) -> Row:
        """Uses only what the seat can know: of the rival's hand, the number of flight and Loki cards."""
        board, hand, piles, to_draw, playing = position
        mine, theirs = board.ahead(self._seat), board.ahead(1 - self._seat)
        (runs, path), (their_runs, their_path) = _path(mine), _path(theirs)
        spare = 0
        if not mine:
            # At home, only the number of cards counts.
            spare = sum(hand) + to_draw - self._their_cards
            hand, piles, to_draw, playing = (0,) * len(COPIES), (0,) * len(COPIES), 0, False
        need, cards = _cards(runs, hand, piles, to_draw)
        lead = len(their_runs) - self._their_worth - need - 0.6 * self._starts + (1.8 if playing else -0.9)
        if not mine:
            lead = spare + 1.3 * len(their_runs)
        scale = 1 / sqrt(4 + min(len(runs), len(their_runs)))
        length, far_end = len(board.terrain), board.layout.north_length
        outward = [length - far_end - board.flown[1], far_end - board.flown[0]]
        odds = [self._their_odds[terrain] for terrain in their_runs[:4]]
        return [
            *(2 * lead * scale, lead / 6, 3 * scale, not mine, spare / 3, playing, to_draw / 3),
            *(to_draw == 0, to_draw == 1, to_draw == 2, to_draw * playing / 2),
            *(
                max(0, len(mine) + len(theirs) - length) / 16,
                max(-4, min(4, len(mine) + len(theirs) - length)) / 4,
            ),
            *(max(-4, min(4, outward[1 - self._seat])) / 4, max(-4, min(4, outward[self._seat])) / 4),
            max(-4, min(4, len(theirs) - len(mine))) / 4,
            *path,
            *cards,
            *their_path,
            *odds,
            *[0] * (4 - len(odds)),
            *self._context,
        ]

    def hidden(self, board: Board) -> tuple[float, ...]:
        """What the rival's hand adds to a row, for the network that sees both hands."""
        runs, _ = _path(board.ahead(1 - self._seat))
        return _cards(runs, tuple(self._rival.hand), piles_of(self._rival), self._their_draws)[1]
