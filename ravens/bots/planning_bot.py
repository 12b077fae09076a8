"""`normal` and `hard`: one way of thinking, with more or less effort."""

from collections.abc import Iterable
from dataclasses import dataclass, field
from heapq import nlargest
from random import Random

from games.catalogue import Observation
from ravens.bots.evaluation import FLIGHTS, Hand, Weights, runs_to_finish
from ravens.bots.planner import UNSEEN_LAND, Effort, Planner, first_move, without
from ravens.bots.weights import OUTLOOK
from ravens.engine.actions.loki import CARD_FOR, table_after
from ravens.engine.actions.phases import legal
from ravens.engine.actions.turns import EXTRA_DRAWS
from ravens.engine.board.board import Table
from ravens.engine.cards import EXTRA_LOOP, FLIGHT, LOKI, PILE_CARDS
from ravens.engine.from_view import known_state
from ravens.engine.moves import DRAW, Move, write_move
from ravens.engine.state import State

NO_TRICKS = Effort(depth=0, width=1)
GLANCE = Effort(depth=1, width=1)


@dataclass(frozen=True)
class Strategist:
    effort: Effort
    loki_wanted: tuple[int, ...]
    """How many Loki cards to draw up to, in the last, middle and first third of a race."""
    weights: Weights = field(default_factory=lambda: OUTLOOK)

    def __call__(self, observation: Observation, random: Random) -> str:
        if len(observation.legal) == 1:
            return observation.legal[0]
        return write_move(self.choose(known_state(observation.view), observation.seat))

    def choose(self, state: State, seat: int) -> Move:
        hand = tuple(state.players[seat].hand)
        if state.phase == "play":
            return first_move(Planner(state, seat, self.weights).plan(state.table, hand, self.effort))
        moves = legal(state, seat)
        if len(moves) == 1:
            return moves[0]
        if state.phase in ("deal", "draw") and not state.extra:
            third = min(2, runs_to_finish(state) // 11)
            return DRAW[LOKI if sum(hand[FLIGHTS:]) < self.loki_wanted[third] else FLIGHT]
        planner = Planner(state, seat, self.weights)
        effort = GLANCE if state.extra else NO_TRICKS
        return max(moves, key=lambda move: worth_of(move, planner, state, seat, effort))


def worth_of(move: Move, planner: Planner, state: State, seat: int, effort: Effort) -> float:
    """The worth of a legal move, if the rest of the turn is planned with this effort."""
    player, table = state.players[seat], state.table
    hand = tuple(player.hand)
    match move.action:
        case "end":
            return planner.worth(table, hand)
        case "discard":
            return planner.worth(table, without(hand, move.card))
        case "draw":
            kinds, counts = PILE_CARDS[move.pile], player.pile(move.pile)
            counts = counts if any(counts) else [player.used[card] for card in kinds]
            hands = [(without(hand, card, -1), n) for card, n in zip(kinds, counts, strict=True) if n]
            return sum(n * planner.plan(table, drawn, effort).worth for drawn, n in hands) / sum(counts)
        case "extra":
            return planner.plan(table, without(hand, EXTRA_LOOP), effort, EXTRA_DRAWS).worth
        case "loop":
            rest, places = without(hand, EXTRA_LOOP), table.layout.loop_places()
            tables = (table.with_loop(side, column, UNSEEN_LAND) for side, column in places)
            return max(planner.plan(laid, rest, effort).worth for laid in _likeliest(planner, tables, rest))
        case "fly":
            hand = without(hand, move.card, move.copies)
        case action if action in CARD_FOR:
            hand = without(hand, CARD_FOR[action])
    return planner.plan(table_after(table, seat, move), hand, effort).worth


def _likeliest(planner: Planner, tables: Iterable[Table], hand: Hand) -> list[Table]:
    return nlargest(2, tables, key=lambda table: planner.worth(table, hand))
