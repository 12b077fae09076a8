"""Judging robber moves and knights, with every hand known."""

from collections.abc import Sequence

from catan.bots.evaluation.yields import shares_of
from catan.bots.expert.evaluator import Evaluator
from catan.bots.expert.features.rows import Rows
from catan.bots.expert.outcomes import after
from catan.engine.actions.development import card_moves
from catan.engine.actions.robber import robber_moves
from catan.engine.board.board import DOTS
from catan.engine.cards import ONE, count, kinds_in, size
from catan.engine.moves import PLAY_KNIGHT, Move
from catan.engine.state import State

DOTS_WORTH_A_KNIGHT = 4


def likely_robberies(state: State, each: int) -> list[Move]:
    """For each victim, the few hexes that block most of that seat's dots and least of the thief's."""
    seat, shares = state.turn, [pieces.production.shares for pieces in Rows(state).pieces]

    def harm(move: Move) -> float:
        blocked = [own.get(move.place, 0) for own in shares]
        victim = 0 if move.seat is None else blocked[move.seat]
        return (0.1 + DOTS[state.board.chips[move.place]]) * (sum(blocked) + victim - 5 * blocked[seat])

    by_victim: dict[int | None, list[Move]] = {}
    for move in sorted(robber_moves(state, seat), key=harm, reverse=True):
        by_victim.setdefault(move.seat, []).append(move)
    return [move for moves in by_victim.values() for move in moves[:each]]


def robbery_values(evaluator: Evaluator, state: State, moves: Sequence[Move]) -> list[float]:
    """The thief's chance after each move. The hex and the stolen card are judged apart."""
    seat, hands = state.turn, state.hands
    hexes = list({move.place: None for move in moves})
    moved = [state.copy() for _ in hexes]
    for copy, hex_ in zip(moved, hexes, strict=True):
        copy.robber = hex_
    blocking = dict(zip(hexes, evaluator.chances(moved)[:, seat].tolist(), strict=True))
    victims = sorted({move.seat for move in moves if move.seat is not None})
    thefts = [(victim, kind) for victim in victims for kind in kinds_in(hands[victim])]
    changes = [{seat: hands[seat] + ONE[kind], victim: hands[victim] - ONE[kind]} for victim, kind in thefts]
    before, *stolen = evaluator.with_hands(Rows(state), [{}, *changes])[:, seat].tolist()
    stealing: dict[int | None, float] = {None: before, **dict.fromkeys(victims, 0.0)}
    for (victim, kind), value in zip(thefts, stolen, strict=True):
        stealing[victim] += value * count(hands[victim], kind) / size(hands[victim])
    return [combined(before, blocking[move.place], stealing[move.seat]) for move in moves]


def knight_value(evaluator: Evaluator, state: State, each: int = 1) -> float:
    """The mover's chance after a knight and the best robbery, if the turn ended there."""
    played = after(state, state.turn, [PLAY_KNIGHT])
    if played.phase == "over":
        return 1.0
    return max(robbery_values(evaluator, played, likely_robberies(played, each)))


def _may_play_knight(state: State) -> bool:
    if state.card_played or state.phase == "roadbuilding":
        return False
    return PLAY_KNIGHT in card_moves(state, state.turn)


def knight_pays(evaluator: Evaluator, state: State) -> bool:
    if not _may_play_knight(state):
        return False
    ended = state.copy()
    ended.rolled = True
    return knight_value(evaluator, ended) > float(evaluator.chances([ended])[0, state.turn])


def knight_pays_before_roll(evaluator: Evaluator, state: State) -> bool:
    """Unless the robber blocks the seat, a knight can as well wait for the dice."""
    if not _may_play_knight(state):
        return False
    robber = state.robber
    blocked = 0 if robber is None else DOTS[state.board.chips[robber]] * shares_of(state, state.turn, robber)
    # The network judges the end of a turn, and so misses what this very roll could bring.
    return blocked >= DOTS_WORTH_A_KNIGHT or (blocked > 0 and knight_pays(evaluator, state))


def combined(before: float, first: float, second: float) -> float:
    """The chance after two independent changes, each of which alone leads from `before` to its own chance."""
    wins, losses = first * second * (1 - before), (1 - first) * (1 - second) * before
    return wins / (wins + losses) if wins + losses else before
