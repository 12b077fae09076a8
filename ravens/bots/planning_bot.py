"""The bot behind `normal` and `hard`, which differ in search effort and in how many Loki cards they draw."""

from collections.abc import Iterable
from dataclasses import dataclass, field
from heapq import nlargest
from random import Random

from games.catalogue import Observation
from ravens.bots.evaluation import FLIGHT_KINDS, Hand, Weights, runs_to_finish
from ravens.bots.planner import UNSEEN_LAND, Effort, Plan, Planner, first_move, without
from ravens.bots.weights import EVALUATION
from ravens.engine.actions.loki import CARD_FOR, board_after
from ravens.engine.actions.phases import legal
from ravens.engine.actions.turns import EXTRA_DRAWS
from ravens.engine.board.board import Board
from ravens.engine.cards import EXTRA_LOOP, FLIGHT, LOKI, PILE_CARDS
from ravens.engine.from_view import state_from_view
from ravens.engine.moves import DRAW, Move
from ravens.engine.notation.move_text import write_move
from ravens.engine.state import Player, State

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

    def loki_to_hold(self, state: State) -> int:
        return self.loki_wanted[third_of_race(state)]

    def choose(self, state: State, seat: int) -> Move:
        hand = tuple(state.players[seat].hand)
        if state.phase == "play":
            return first_move(Planner(state, seat, self.weights).best_plan(state.board, hand, self.effort))
        moves = legal(state, seat)
        if len(moves) == 1:
            return moves[0]
        if state.phase in ("deal", "draw") and not state.extra:
            return DRAW[LOKI if sum(hand[FLIGHT_KINDS:]) < self.loki_to_hold(state) else FLIGHT]
        planner = Planner(state, seat, self.weights)
        effort = ONE_LOKI_ACTION if state.extra else NO_LOKI_ACTION
        return max(moves, key=lambda move: value_of(move, planner, state, seat, effort))


def third_of_race(state: State) -> int:
    """2 in the first third, and 0 in the last."""
    return min(2, runs_to_finish(state) // 11)


def value_of(move: Move, planner: Planner, state: State, seat: int, effort: Effort) -> float:
    """The value of a legal move, if the rest of the turn is planned with this effort."""
    if move.action != "draw":
        return plan_after(move, planner, state, seat, effort).value
    player = state.players[seat]
    hands = [(without(tuple(player.hand), card, -1), n) for card, n in next_cards(player, move.pile).items()]
    total = sum(n * planner.best_plan(state.board, drawn, effort).value for drawn, n in hands)
    return total / sum(n for _, n in hands)


def next_cards(player: Player, pile: int) -> dict[int, int]:
    """How many of each card a draw can bring. An empty pile is refilled from the discards."""
    kinds, counts = PILE_CARDS[pile], player.pile(pile)
    counts = counts if any(counts) else [player.used[card] for card in kinds]
    return {card: n for card, n in zip(kinds, counts, strict=True) if n}


def plan_after(move: Move, planner: Planner, state: State, seat: int, effort: Effort) -> Plan:
    """The best rest of the turn after a legal move other than a draw."""
    board, hand = state.board, tuple(state.players[seat].hand)
    match move.action:
        case "end" | "discard":
            hand = without(hand, move.card) if move.action == "discard" else hand
            return Plan(planner.value(board, hand), (), board, hand)
        case "extra":
            return planner.best_plan(board, without(hand, EXTRA_LOOP), effort, EXTRA_DRAWS)
        case "loop":
            rest, places = without(hand, EXTRA_LOOP), board.layout.loop_places()
            boards = (board.with_loop(side, column, UNSEEN_LAND) for side, column in places)
            plans = [planner.best_plan(laid, rest, effort) for laid in _most_promising(planner, boards, rest)]
            return max(plans, key=lambda plan: plan.value)
        case "fly":
            hand = without(hand, move.card, move.copies)
        case action if action in CARD_FOR:
            hand = without(hand, CARD_FOR[action])
    return planner.best_plan(board_after(board, seat, move), hand, effort)


def _most_promising(planner: Planner, boards: Iterable[Board], hand: Hand) -> list[Board]:
    return nlargest(2, boards, key=lambda board: planner.value(board, hand))
