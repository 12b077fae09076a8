"""The bot behind `normal` and `hard`, which differ in search effort and in how many Loki cards they draw."""

from collections.abc import Iterable
from dataclasses import dataclass, field
from heapq import nlargest
from random import Random

from games.catalogue import Observation
from ravens.bots.evaluation import FLIGHT_KINDS, Hand, Weights, runs_to_finish
from ravens.bots.planner import UNSEEN_LAND, Effort, Planner, first_move, without
from ravens.bots.weights import EVALUATION
from ravens.engine.actions.loki import CARD_FOR, board_after
from ravens.engine.actions.phases import legal
from ravens.engine.actions.turns import EXTRA_DRAWS
from ravens.engine.board.board import Board
from ravens.engine.cards import EXTRA_LOOP, FLIGHT, LOKI, PILE_CARDS
from ravens.engine.from_view import state_from_view
from ravens.engine.moves import DRAW, Move
from ravens.engine.notation.move_text import write_move
from ravens.engine.state import State

NO_LOKI_ACTION = Effort(depth=0, width=1)
ONE_LOKI_ACTION = Effort(depth=1, width=1)


@dataclass(frozen=True)
class PlanningBot:
    effort: Effort
    loki_wanted: tuple[int, ...]
    """How many Loki cards to draw up to, in the last, middle and first third of a race."""
    weights: Weights = field(default_factory=lambda: EVALUATION)

    def __call__(self, observation: Observation, random: Random) -> str:
        if len(observation.legal) == 1:
            return observation.legal[0]
        return write_move(self.choose(state_from_view(observation.view), observation.seat))

    def choose(self, state: State, seat: int) -> Move:
        hand = tuple(state.players[seat].hand)
        if state.phase == "play":
            return first_move(Planner(state, seat, self.weights).best_plan(state.board, hand, self.effort))
        moves = legal(state, seat)
        if len(moves) == 1:
            return moves[0]
        if state.phase in ("deal", "draw") and not state.extra:
            third = min(2, runs_to_finish(state) // 11)
            return DRAW[LOKI if sum(hand[FLIGHT_KINDS:]) < self.loki_wanted[third] else FLIGHT]
        planner = Planner(state, seat, self.weights)
        effort = ONE_LOKI_ACTION if state.extra else NO_LOKI_ACTION
        return max(moves, key=lambda move: value_of(move, planner, state, seat, effort))


def value_of(move: Move, planner: Planner, state: State, seat: int, effort: Effort) -> float:
    """The value of a legal move, if the rest of the turn is planned with this effort."""
    player, board = state.players[seat], state.board
    hand = tuple(player.hand)
    match move.action:
        case "end":
            return planner.value(board, hand)
        case "discard":
            return planner.value(board, without(hand, move.card))
        case "draw":
            kinds, counts = PILE_CARDS[move.pile], player.pile(move.pile)
            counts = counts if any(counts) else [player.used[card] for card in kinds]
            hands = [(without(hand, card, -1), n) for card, n in zip(kinds, counts, strict=True) if n]
            return sum(n * planner.best_plan(board, drawn, effort).value for drawn, n in hands) / sum(counts)
        case "extra":
            return planner.best_plan(board, without(hand, EXTRA_LOOP), effort, EXTRA_DRAWS).value
        case "loop":
            rest, places = without(hand, EXTRA_LOOP), board.layout.loop_places()
            boards = (board.with_loop(side, column, UNSEEN_LAND) for side, column in places)
            return max(
                planner.best_plan(laid, rest, effort).value for laid in _most_promising(planner, boards, rest)
            )
        case "fly":
            hand = without(hand, move.card, move.copies)
        case action if action in CARD_FOR:
            hand = without(hand, CARD_FOR[action])
    return planner.best_plan(board_after(board, seat, move), hand, effort).value


def _most_promising(planner: Planner, boards: Iterable[Board], hand: Hand) -> list[Board]:
    return nlargest(2, boards, key=lambda board: planner.value(board, hand))
