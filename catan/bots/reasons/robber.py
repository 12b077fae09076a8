"""Reasons for where the robber goes, and whom it robs."""

from catan.bots.decision import Decision
from catan.bots.evaluation.yields import shares_of
from catan.bots.phases.robber import card_gains
from catan.bots.reasons.words import dots, is_far_less, percent, points, resources
from catan.engine.board.board import DOTS
from catan.engine.cards import KINDS
from catan.engine.moves import Move
from games.core.reasons import drawback, phrase, sentences
from games.rules import Json, Term


def robbery(decision: Decision, move: Move, other: Move | None) -> Json | None:
    steal = (
        _steal(decision, move.seat)
        if move.seat is not None and (other is None or other.seat != move.seat)
        else None
    )
    return sentences(_block(decision, move), steal, _against(decision, move, other) if other else None)


def _block(decision: Decision, move: Move) -> Json:
    seen, (own, theirs) = decision.seen, _blocked(decision, move)
    if not theirs and not own:
        return phrase(Term("There the robber does you no harm."))
    if not theirs:
        return phrase(Term("There the robber blocks %(dots)s of yours."), dots=dots(own))
    if len(seen.rivals) == 1:
        return phrase(Term("There the robber costs your rival %(dots)s."), dots=dots(theirs))
    key = Term("There the robber blocks %(dots)s of a rival who has %(points)s.")
    if sum(bool(shares_of(seen.state, seat, move.place)) for seat in seen.rivals) > 1:
        key = Term("There the robber blocks %(dots)s of your rivals, the strongest of whom has %(points)s.")
    return phrase(key, dots=dots(theirs), points=points(_top_score(decision, move)))


def _steal(decision: Decision, victim: int) -> Json | None:
    gains, held = card_gains(decision), decision.hands[victim]
    kind = max(KINDS, key=lambda kind: gains[kind] * held[kind])
    chance = percent(held[kind] / decision.seen.players[victim]["hand_size"])
    if chance >= 100:
        key = Term("By what you have seen, you will steal %(resource)s, which you can use.")
        return phrase(key, resource=resources([kind]))
    key = Term("The chance of stealing %(resource)s, which you can use, is about %(chance)d%%.")
    return phrase(key, resource=resources([kind]), chance=chance) if chance else None


def _against(decision: Decision, move: Move, other: Move) -> Json | None:
    (own, theirs), (other_own, other_theirs) = _blocked(decision, move), _blocked(decision, other)
    steals_less = other.seat is None and move.seat is not None
    if other_own > own and steals_less:
        return drawback(
            Term("The move played blocks %(dots)s of your own, and steals nothing."), dots=dots(other_own)
        )
    if other_own > own:
        return drawback(Term("The move played blocks %(dots)s of your own."), dots=dots(other_own))
    if steals_less:
        return drawback(Term("The move played steals nothing."))
    if theirs and not other_theirs:
        return drawback(Term("The move played blocks no rival's income."))
    if theirs and is_far_less(other_theirs, theirs):
        return drawback(Term("The move played blocks only %(dots)s."), dots=dots(other_theirs))
    if other_theirs < theirs:
        key = Term("The move played blocks %(dots)s less than the better one.")
        return drawback(key, dots=dots(theirs - other_theirs))
    if theirs and _top_score(decision, other) < _top_score(decision, move):
        key = Term("The move played hits nobody with more than %(points)s.")
        return drawback(key, points=points(_top_score(decision, other)))
    return None


def _blocked(decision: Decision, move: Move) -> tuple[int, int]:
    """The seat's own dots, and its rivals'. A city counts twice."""
    seen, state = decision.seen, decision.seen.state
    chip = DOTS[state.board.chips[move.place]]
    theirs = sum(shares_of(state, seat, move.place) for seat in seen.rivals)
    return chip * shares_of(state, seen.seat, move.place), chip * theirs


def _top_score(decision: Decision, move: Move) -> int:
    seen = decision.seen
    return max(seen.points[seat] for seat in seen.rivals if shares_of(seen.state, seat, move.place))
