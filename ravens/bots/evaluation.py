"""The value of a position to a seat that is ending its turn, as its expected lead in runs at the finish.

The value is a weighted sum of features. These use the seat's own cards, but only the size of the other hand.
"""

from collections.abc import Mapping, Sequence
from functools import cache, lru_cache

from ravens.bots.linear_model import dot
from ravens.engine.actions.turns import HAND_LIMIT, TURN_DRAWS
from ravens.engine.board.runs import runs_in
from ravens.engine.cards import CARDS, COPIES, FLIGHT, FLIGHT_CARDS, LOKI, LOKI_CARDS
from ravens.engine.state import State

Hand = tuple[int, ...]
Weights = Mapping[str, float]

STAGES = ("late", "middle", "early")
MIDDLE_RUNS, EARLY_RUNS = 10, 32
CLOSE_RUNS = 6
NEAR_SPACES = 7
FLIGHT_KINDS = len(FLIGHT_CARDS)


def _staged(*names: str) -> tuple[str, ...]:
    return tuple(f"{name}, {stage}" for name in names for stage in STAGES)


OWN_FEATURES = (
    *("runs", "last runs", "joins", "near joins", "flight cards", "cards over the limit", "pairs"),
    *("matches after one miss", "matches after two misses", "matches after three misses"),
    *("odds of first miss", "odds of second miss"),
)
LOKI_FEATURES = _staged(*CARDS[FLIGHT_KINDS:])
OPPONENT_FEATURES = (
    "their runs",
    "their last runs",
    "their joins",
    "their near joins",
    "their odds",
    "their later odds",
)
CONTEXT_FEATURES = (
    *("starter", "their flight cards"),
    *_staged("tempo", "Loki pile", "their Loki cards", "their Loki pile"),
)
FEATURES = OWN_FEATURES + LOKI_FEATURES + OPPONENT_FEATURES + CONTEXT_FEATURES


def runs_to_finish(state: State) -> int:
    return min(len(runs_in(state.ahead(0))), len(runs_in(state.ahead(1))))


def stage_shares(runs: int) -> tuple[float, float, float]:
    """The weight of each of the `STAGES` when the leader has this many runs left. They add up to 1."""
    late = max(0.0, 1 - runs / MIDDLE_RUNS)
    early = min(1.0, max(0.0, (runs - MIDDLE_RUNS) / (EARLY_RUNS - MIDDLE_RUNS)))
    return late, 1 - late - early, early


def _odds(counts: Sequence[int]) -> list[float]:
    """Each terrain's share of these cards, then an average share for the two `UNSEEN_LAND` terrains."""
    total = sum(counts)
    return [count / total if total else 1 / FLIGHT_KINDS for count in counts] + [1 / FLIGHT_KINDS] * 2


@lru_cache(maxsize=4096)
def _joins(spaces: bytes) -> int:
    """How many spaces continue a run, and so need no card of their own."""
    return len(spaces) - len(runs_in(spaces))


class Evaluator:
    def __init__(self, state: State, seat: int, weights: Weights) -> None:
        me, other = state.players[seat], state.players[1 - seat]
        self.stage = stage_shares(runs_to_finish(state))
        self._draw_odds = _odds(me.pile(FLIGHT))
        self._their_odds = _odds([COPIES[card] - other.used[card] for card in FLIGHT_CARDS])
        amounts = (1, sum(me.pile(LOKI)), sum(other.hand[FLIGHT_KINDS:]), sum(other.pile(LOKI)))
        self.context = [
            float(seat == state.starter),
            sum(other.hand[:FLIGHT_KINDS]),
            *self._by_stage(amounts),
        ]
        self.weights = weights
        self._own_weights = [weights[name] for name in OWN_FEATURES]
        self._opponent_weights = [weights[name] for name in OPPONENT_FEATURES]
        self._base = dot(self.context, [weights[name] for name in CONTEXT_FEATURES])
        self._own_value = cache(lambda hand, ahead: dot(self.own_features(hand, ahead), self._own_weights))
        self._loki_value = cache(
            lambda hand: dot(self.loki_features(hand), [weights[name] for name in LOKI_FEATURES])
        )
        self._opponent_value = cache(lambda ahead: dot(self.opponent_features(ahead), self._opponent_weights))

    def value(self, hand: Hand, mine: bytes, theirs: bytes) -> float:
        return (
            self._base + self._own_value(hand, mine) + self._loki_value(hand) + self._opponent_value(theirs)
        )

    def features(self, hand: Hand, mine: bytes, theirs: bytes) -> list[float]:
        return [
            *self.own_features(hand, mine),
            *self.loki_features(hand),
            *self.opponent_features(theirs),
            *self.context,
        ]

    def own_features(self, hand: Hand, ahead: bytes) -> tuple[float, ...]:
        """The `OWN_FEATURES`. Leading runs that the hand already matches count as flown."""
        runs, cards = runs_in(ahead), [*hand[:FLIGHT_KINDS], 0, 0]
        matches, odds, misses = [0, 0, 0, 0], [1 / FLIGHT_KINDS] * 4, 0
        for terrain in runs:
            if cards[terrain]:
                cards[terrain] -= 1
                matches[misses] += 1
            elif misses == 3:
                break
            else:
                odds[misses] = self._draw_odds[terrain]
                misses += 1
        flown = matches[0]
        left = len(runs) - flown
        return (
            left,
            min(left, CLOSE_RUNS),
            len(ahead) - len(runs),
            _joins(ahead[:NEAR_SPACES]),
            sum(hand[:FLIGHT_KINDS]) - flown,
            max(0, sum(hand) - flown + TURN_DRAWS - HAND_LIMIT),
            max(cards) >= 2,
            *matches[1:],
            *odds[:2],
        )

    def loki_features(self, hand: Hand) -> list[float]:
        return self._by_stage([hand[card] for card in LOKI_CARDS])

    def opponent_features(self, ahead: bytes) -> tuple[float, ...]:
        runs, average = runs_in(ahead), 1 / FLIGHT_KINDS
        odds = [self._their_odds[terrain] - average for terrain in runs[:4]]
        joins = len(ahead) - len(runs)
        return (
            len(runs),
            min(len(runs), CLOSE_RUNS),
            joins,
            _joins(ahead[:NEAR_SPACES]),
            sum(odds[:1]),
            sum(odds[1:]),
        )

    def _by_stage(self, amounts: Sequence[int]) -> list[float]:
        return [amount * share for amount in amounts for share in self.stage]
