"""Reasons for roads and for prevention."""

from catan.bots.decision import Decision
from catan.bots.evaluation.land import mean_chip_dots
from catan.bots.evaluation.routes import corners_by_distance, free_sides, network_corners
from catan.bots.evaluation.yields import shares_of
from catan.bots.planning.purchases import Purchase
from catan.bots.reasons.words import dots, percent, roads
from catan.engine.actions.building import open_corners, roads_left
from catan.engine.actions.longest_road import SHORTEST_AWARDED, longest_trail
from catan.engine.board.board import DOTS, NO_CHIP
from catan.engine.board.geometry import SIDE_CORNERS, indices_in
from catan.engine.moves import SIDE_KINDS, Move
from games.core.reasons import counted, listed, phrase, sentences
from games.rules import Json, Term


def goal_of(decision: Decision, move: Move) -> tuple[Purchase, int] | None:
    """The best purchase that a road or dike leads to, and how many such pieces it takes in all."""
    purchases = decision.planner.purchases
    if not (piece := purchases.by_move.get((move.kind, move.place))):
        return None
    goals = [item for item in purchases.items if item.needs & piece.bit and item.kind not in SIDE_KINDS]
    chains = [(goal, [item for item in purchases.items if item.bit & goal.needs]) for goal in goals]
    goal, chain = max(
        chains, key=lambda found: (found[0].gain + sum(i.gain for i in found[1])) / len(found[1])
    )
    return goal, sum(item.kind == move.kind for item in chain)


def site_ahead(decision: Decision, move: Move) -> tuple[int, int] | None:
    """The best free corner that a road brings nearer, and the roads that it takes in all."""
    state, seat = decision.seen.state, decision.seen.seat
    sides, built, free = free_sides(state), state.built_corners, open_corners(state)
    depth, network = min(2, roads_left(state, seat)), network_corners(state, seat)
    now = corners_by_distance(network, sides, built, depth)
    then = corners_by_distance(SIDE_CORNERS[move.place] & ~network & ~built, sides, built, depth)
    sites = [(c, n) for n in range(1, depth + 1) for c in indices_in(now[n] & then[n - 1] & free)]
    return max(sites, key=lambda site: decision.economy.settlement(site[0]) / site[1], default=None)


def site_of(decision: Decision, move: Move) -> tuple[int, int] | None:
    """The corner that a road's reason names, and the roads that it takes in all."""
    if not (found := goal_of(decision, move)):
        return site_ahead(decision, move)
    goal, pieces = found
    return (goal.place, pieces) if goal.kind == "settle" else None


def _towards(decision: Decision, corner: int, pieces: int) -> Json:
    key = Term("That way, you reach a free corner with %(dots)s by building %(roads)s.")
    return phrase(key, dots=dots(decision.seen.state.board.dots_around(corner)), roads=roads(pieces))


def road(decision: Decision, move: Move) -> Json | None:
    state, seat = decision.seen.state, decision.seen.seat
    length = longest_trail(state.roads[seat] | 1 << move.place, state.rival_buildings(seat))
    rival = max(state.road_lengths[other] for other in decision.seen.rivals)
    if site := site_of(decision, move):
        is_longer = length > state.road_lengths[seat] and length + 1 >= SHORTEST_AWARDED
        key = Term("That brings the race for the longest road to %(own)d against %(rival)d.")
        race = phrase(key, own=length, rival=rival) if is_longer and abs(length - rival) <= 2 else None
        return sentences(race, _towards(decision, *site))
    if not (found := goal_of(decision, move)):
        return phrase(Term("With that road, your longest route has %(roads)s."), roads=roads(length))
    goal, pieces = found
    if goal.place >= 0:
        return _new_land(decision, goal)
    if goal.points:
        key = Term("That way, you take the longest road and its 2 points by building %(roads)s.")
        return phrase(key, roads=roads(pieces))
    key = Term("That defends your longest road, where the lengths stand at %(own)d to %(rival)d.")
    return phrase(key, own=state.road_lengths[seat], rival=rival)


def dike(decision: Decision, move: Move) -> Json:
    if not (found := goal_of(decision, move)):
        return phrase(Term("A dike cannot be destroyed, and a ring of them wins land from the sea."))
    return _new_land(decision, found[0])


def _new_land(decision: Decision, goal: Purchase) -> Json:
    kinds = [item.kind for item in decision.planner.purchases.items if item.bit & goal.needs]
    pieces = counted(kinds.count("dike"), Term("1 dike"), Term("%(count)d dikes"))
    if "road" in kinds:
        pieces = listed([roads(kinds.count("road")), pieces])
    key = Term("With %(dikes)s there, you win a new hex from the sea, with about %(dots)s.")
    return phrase(key, dikes=pieces, dots=dots(_new_chip(decision)))


def vaccination(decision: Decision, move: Move) -> Json:
    economy = decision.economy
    key = Term("Without it, the risk that an epidemic destroys that city and its 2 points is %(risk)d%%.")
    return phrase(key, risk=percent(economy.epidemic_chance(move.place)))


def irrigation(decision: Decision, move: Move) -> Json:
    added = _new_chip(decision) * shares_of(decision.seen.state, decision.seen.seat, move.place)
    key = Term("That hex yields nothing now, and a new chip would bring you about %(dots)s.")
    return phrase(key, dots=dots(added))


def afforestation(decision: Decision, move: Move) -> Json | None:
    state, purchases = decision.seen.state, decision.planner.purchases
    forest = purchases.by_move.get((move.kind, move.place))
    if not (forest and any(item.needs & forest.bit for item in purchases.items)):
        return _lost_chip(decision, move)
    added = _new_chip(decision, state.board.chips[move.place]) * shares_of(
        state, decision.seen.seat, move.place
    )
    key = Term("Irrigate the forest next, and its new chip brings you wood with about %(dots)s.")
    return sentences(_lost_chip(decision, move), phrase(key, dots=dots(added)))


def _lost_chip(decision: Decision, move: Move) -> Json:
    seen, state = decision.seen, decision.seen.state
    if not (chip := DOTS[state.board.chips[move.place]]):
        return phrase(Term("The hills become a forest, which yields nothing until it is irrigated."))
    theirs = chip * sum(shares_of(state, seat, move.place) for seat in seen.rivals)
    if not theirs:
        return phrase(Term("The hills lose their chip, and become a forest."))
    rivals = Term("your rival") if len(seen.rivals) == 1 else Term("your rivals")
    if not (own := chip * shares_of(state, seen.seat, move.place)):
        key = Term("The hills lose their chip, which costs %(rivals)s %(dots)s and you nothing.")
        return phrase(key, rivals=rivals, dots=dots(theirs))
    key = Term("The hills lose their chip, which costs %(rivals)s %(dots)s and you %(own)d.")
    return phrase(key, rivals=rivals, dots=dots(theirs), own=own)


def _new_chip(decision: Decision, returned: int = NO_CHIP) -> int:
    return round(mean_chip_dots(decision.seen.state.board, returned))
