"""Reasons for where the robber goes, and whom it robs."""

from catan.bots.decision import Decision
from catan.bots.evaluation.yields import shares_of
from catan.bots.phases.robber import card_gains
from catan.bots.reasons.words import dots, percent, points, resources
from catan.engine.board.board import DOTS
from catan.engine.cards import KINDS
from catan.engine.moves import Move
from games.core.reasons import phrase, sentences
from games.rules import Json, Term


def robbery(decision: Decision, move: Move, other: Move | None) -> Json | None:
    seen, (_, theirs) = decision.seen, _blocked(decision, move)
    if theirs:
        key = Term("There the robber blocks %(dots)s of your rivals, the strongest of whom has %(points)s.")
        first = phrase(key, dots=dots(theirs), points=points(_top_score(decision, move)))
    else:
        first = phrase(
            Term("There the robber blocks %(dots)s of yours."), dots=dots(_blocked(decision, move)[0])
        )
    steal = None
    if move.seat is not None and (other is None or other.seat != move.seat):
        gains, held = card_gains(decision), decision.hands[move.seat]
        kind = max(KINDS, key=lambda kind: gains[kind] * held[kind])
        key = Term("The chance of stealing %(resource)s, which you can use, is about %(chance)d%%.")
        share = held[kind] / seen.players[move.seat]["hand_size"]
        steal = phrase(key, resource=resources([kind]), chance=percent(share))
    return sentences(first, steal, _against(decision, move, other) if other else None)


def _against(decision: Decision, move: Move, other: Move) -> Json | None:
    (own, theirs), (other_own, other_theirs) = _blocked(decision, move), _blocked(decision, other)
    if other_own > own:
        return phrase(Term("The move played blocks %(dots)s of your own."), dots=dots(other_own))
    if other.seat is None and move.seat is not None:
        return phrase(Term("The move played steals nothing."))
    if other_theirs < theirs:
        return phrase(Term("The move played blocks only %(dots)s."), dots=dots(other_theirs))
    if theirs and _top_score(decision, other) < _top_score(decision, move):
        key = Term("The move played hits nobody with more than %(points)s.")
        return phrase(key, points=points(_top_score(decision, other)))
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
