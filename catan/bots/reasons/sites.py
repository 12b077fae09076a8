"""Why a road should head for one free corner, although another has as many dots."""

from catan.bots.decision import Decision
from catan.bots.evaluation.routes import corners_by_distance, free_sides, network_corners
from catan.bots.reasons.words import dots, dots_at, dots_of, resources, roads
from catan.engine.board.board import ANY
from catan.engine.cards import KINDS
from games.core.reasons import drawback, phrase, sentences
from games.rules import Json, Term

CONTESTED_WITHIN = 2
"""A rival who needs no more roads than this may take a corner first."""


def despite_dots(decision: Decision, corner: int, other: int, other_dots: Json) -> Json | None:
    key = Term("The road played heads for %(dots)s, but dots alone do not decide here.")
    edge = _lacking(decision, corner, other) or _contested(decision, corner, other)
    edge = edge or harbour_at(decision, corner) or richer_in(decision, corner, other)
    return sentences(edge, drawback(key, dots=other_dots))


def harbour_at(decision: Decision, corner: int) -> Json | None:
    economy = decision.economy
    if list(economy.rates_with(1 << corner)) == list(economy.rates):
        return None
    harbour = next(found for found in economy.state.board.harbours if found.corners >> corner & 1)
    if harbour.kind == ANY:
        return phrase(Term("The harbour there trades everything at 3:1."))
    return phrase(Term("The harbour there trades %(resource)s at 2:1."), resource=resources([harbour.kind]))


def richer_in(decision: Decision, corner: int, other: int) -> Json | None:
    """The resource of which the corner adds most, beside what the seat produces already."""
    state = decision.seen.state
    here, there = dots_at(state.board, corner), dots_at(state.board, other)
    if not (more := [kind for kind, number in enumerate(here) if number > there[kind]]):
        return None
    owned = dots_of(state, decision.seen.seat)
    kind = max(more, key=lambda kind: (here[kind] - there[kind]) / (1 + owned[kind] + there[kind]))
    key = Term("It suits you better, with %(dots)s of %(resource)s against %(other)d.")
    return phrase(key, dots=dots(here[kind]), resource=resources([kind]), other=there[kind])


def _lacking(decision: Decision, corner: int, other: int) -> Json | None:
    state = decision.seen.state
    here, there = dots_at(state.board, corner), dots_at(state.board, other)
    owned = dots_of(state, decision.seen.seat)
    if not (kinds := [kind for kind in KINDS if here[kind] and not (owned[kind] or there[kind])]):
        return None
    return phrase(Term("It has the %(resources)s that you lack."), resources=resources(kinds))


def _contested(decision: Decision, corner: int, other: int) -> Json | None:
    state = decision.seen.state
    start = 0
    for rival in decision.seen.rivals:
        start |= network_corners(state, rival)
    rings = corners_by_distance(start, free_sides(state), state.built_corners, CONTESTED_WITHIN)
    for distance, ring in enumerate(rings):
        if ring >> other & 1:
            return None
        if ring >> corner & 1 and not distance:
            return phrase(Term("A rival's road already reaches that corner, so it cannot wait."))
        if ring >> corner & 1:
            key = Term("A rival is only %(roads)s from that corner, so it cannot wait.")
            return phrase(key, roads=roads(distance))
    return None
