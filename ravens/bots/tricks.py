"""Opponents that try what people try, to find out whether a bot can be exploited.

Each keeps to its trick, and otherwise plays as `expert` does with the least effort. The arena seats one by
its import path: `./manage.py arena ravens ravens.bots.tricks:hoarder expert`.
"""

from collections.abc import Callable
from dataclasses import dataclass
from random import Random

from games.catalogue import Observation
from ravens.bots.evaluation import FLIGHT_KINDS
from ravens.bots.levels import EXPERT
from ravens.bots.planning_bot import third_of_race
from ravens.engine.actions.loki import CARD_FOR, board_after
from ravens.engine.actions.phases import legal
from ravens.engine.actions.turns import HAND_LIMIT
from ravens.engine.board.runs import runs_in
from ravens.engine.cards import FLIGHT, LOKI, LOKI_CARDS
from ravens.engine.from_view import state_from_view
from ravens.engine.moves import DRAW, END, LOOP, Move
from ravens.engine.notation.move_text import write_move
from ravens.engine.state import State

_PLAYER = EXPERT.with_effort(0)
Rule = Callable[[State, int], Move]


def _usual_move(state: State, seat: int) -> Move:
    return _PLAYER.decision(state, seat).best.moves[0]


@dataclass(frozen=True)
class Trick:
    play: Rule = _usual_move
    """Chooses when cards are played or discarded."""
    loki_wanted: tuple[int, int, int] | None = None
    """How many Loki cards to draw up to, in the last, middle and first third of a race."""

    def __call__(self, observation: Observation, random: Random) -> str:
        if len(observation.legal) == 1:
            return observation.legal[0]
        state, seat = state_from_view(observation.view), observation.seat
        if state.phase in ("deal", "draw") and self.loki_wanted:
            held = sum(state.players[seat].hand[FLIGHT_KINDS:])
            return write_move(DRAW[LOKI if held < self.loki_wanted[third_of_race(state)] else FLIGHT])
        scripted = state.phase in ("play", "discard") and not state.is_last_turn()
        return write_move((self.play if scripted else _usual_move)(state, seat))


def _hoard(state: State, seat: int) -> Move:
    """Keeps every Loki card until they get it home, or the rival is about to get there."""
    best = _PLAYER.decision(state, seat).best
    if not best.position.board.ahead(seat) or len(runs_in(state.ahead(1 - seat))) <= 3:
        return best.moves[0]
    state = state.copy()
    player = state.players[seat]
    for card in LOKI_CARDS:
        player.use(card, player.hand[card])
    must_discard_one = state.phase == "discard" and not any(player.hand)
    return best.moves[0] if must_discard_one else _usual_move(state, seat)


def _hoard_near_home(state: State, seat: int) -> Move:
    return _usual_move(state, seat) if third_of_race(state) else _hoard(state, seat)


def _spend_at_once(state: State, seat: int) -> Move:
    """Never ends a turn with a Loki card in hand."""
    decision = _PLAYER.decision(state, seat)
    actions = [move for move in legal(state, seat) if move.action in CARD_FOR]
    if decision.best.moves[0] != END or not actions:
        return decision.best.moves[0]
    return max(
        actions,
        key=lambda move: _runs_after(state, seat, move, 1 - seat) - _runs_after(state, seat, move, seat),
    )


def _hinder(state: State, seat: int) -> Move:
    """Plays whatever lengthens the rival's way and not its own, as soon as it can."""
    best, moves = _PLAYER.decision(state, seat).best, legal(state, seat)
    if not best.position.board.ahead(seat):
        return best.moves[0]
    mine, theirs = (len(runs_in(state.ahead(one))) for one in (seat, 1 - seat))
    harmless = [move for move in moves if _runs_after(state, seat, move, seat) <= mine]
    worst = max(harmless, key=lambda move: _runs_after(state, seat, move, 1 - seat))
    if _runs_after(state, seat, worst, 1 - seat) > theirs:
        return worst
    return LOOP if LOOP in moves and state.board.flown[seat] > 2 else best.moves[0]


def _keep_cards(state: State, seat: int) -> Move:
    """Plays for the tie-break: it flies with a pair only from a full hand, or to get home."""
    best = _PLAYER.decision(state, seat).best
    spends_two = best.moves[0].copies == 2 and best.position.board.ahead(seat)
    return END if spends_two and sum(state.players[seat].hand) < HAND_LIMIT else best.moves[0]


def _runs_after(state: State, seat: int, move: Move, raven: int) -> int:
    return len(runs_in(board_after(state.board, seat, move).ahead(raven)))


hoarder = Trick(_hoard, loki_wanted=(4, 4, 4))
late_hoarder = Trick(_hoard, loki_wanted=(5, 2, 0))
mild_hoarder = Trick(_hoard_near_home)
no_loki = Trick(loki_wanted=(0, 0, 0))
loki_at_once = Trick(_spend_at_once, loki_wanted=(3, 3, 3))
saboteur = Trick(_hinder)
card_keeper = Trick(_keep_cards)
