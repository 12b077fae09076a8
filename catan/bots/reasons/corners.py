"""Reasons for a settlement, a city and a starting road."""

from catan.bots.decision import Decision
from catan.bots.phases.setup import Opening
from catan.bots.planning_bot import SCORERS
from catan.bots.reasons.sites import despite_dots, harbour_at, richer_in
from catan.bots.reasons.words import dots, dots_at, dots_of, is_far_less, percent, resources
from catan.engine.cards import KINDS
from catan.engine.moves import Move
from games.core.reasons import drawback, listed, phrase, sentences
from games.rules import Json, Term

SLIGHT_DOTS = 1
"""So small a difference does not explain an error alone."""


def settlement(decision: Decision, move: Move, other: Move | None) -> Json | None:
    state, seat = decision.seen.state, decision.seen.seat
    here, owned = dots_at(state.board, move.place), dots_of(state, seat)
    lacking = [kind for kind in KINDS if here[kind] and not owned[kind]]
    if lacking and any(owned):
        key = Term("That corner yields %(dots)s, and the %(resources)s that you lack.")
        first = phrase(key, dots=dots(sum(here)), resources=resources(lacking))
    elif any(here):
        key = Term("That corner yields %(dots)s, of %(resources)s.")
        first = phrase(key, dots=dots(sum(here)), resources=_yielded(here))
    else:
        first = phrase(Term("A settlement there yields nothing, but it scores a point."))
    if other is None or other.kind != move.kind:
        return sentences(first, harbour_at(decision, move.place))
    return sentences(first, _edge(decision, move, other))


def city(decision: Decision, move: Move, other: Move | None) -> Json | None:
    here = dots_at(decision.seen.state.board, move.place)
    if any(here):
        key = Term("A city there scores a point and adds %(dots)s, of %(resources)s.")
        first = phrase(key, dots=dots(sum(here)), resources=_yielded(here))
    else:
        first = phrase(Term("A city there yields nothing, but it scores a point."))
    return sentences(first, _edge(decision, move, other) if other and other.kind == move.kind else None)


def starting_road(decision: Decision, move: Move, other: Move | None) -> Json | None:
    opening = Opening(decision)
    if not (sites := _sites(decision, opening.sites_near(move))):
        return phrase(Term("No free corner is likely to remain within reach of this road."))
    first = phrase(Term("That road leads towards corners that should stay free, with %(dots)s."), dots=sites)
    if other is None:
        return first
    if not (theirs := _sites(decision, opening.sites_near(other))):
        return sentences(first, drawback(Term("The road played leads to no corner that should stay free.")))
    dots_around = decision.seen.state.board.dots_around
    ahead, behind = (opening.sites_near(road)[:2] for road in (move, other))
    if sum(map(dots_around, behind)) >= sum(map(dots_around, ahead)):
        return sentences(first, despite_dots(decision, ahead[0], behind[0], theirs))
    key = Term("The corners beyond the road played yield less: %(dots)s.")
    return sentences(first, drawback(key, dots=theirs))


def lesser_corner(decision: Decision, move: Move) -> Json:
    here = dots_at(decision.seen.state.board, move.place)
    if not any(here):
        return drawback(Term("The corner played yields nothing."))
    key = Term("The corner played yields %(resources)s, and another suits you better.")
    return drawback(key, resources=_yielded(here))


def _sites(decision: Decision, corners: list[int]) -> Json | None:
    board = decision.seen.state.board
    return listed([dots(board.dots_around(corner)) for corner in corners[:2]]) if corners else None


def _yielded(here: list[int]) -> Json:
    return resources(sorted((kind for kind, number in enumerate(here) if number), key=lambda k: -here[k]))


def _edge(decision: Decision, move: Move, other: Move) -> Json | None:
    """The part of the bot's valuation in which the first corner beats the other by most."""
    mine, theirs = _parts(decision, move), _parts(decision, other)
    edges = [name for name in mine if mine[name] > theirs[name] + 1e-9]
    ranked = sorted(edges, key=lambda name: theirs[name] - mine[name])
    said = filter(None, (_say(decision, name, move, other) for name in ranked))
    around = decision.seen.state.board.dots_around
    is_slight = ranked[:1] == ["dots"] and 0 < around(move.place) - around(other.place) <= SLIGHT_DOTS
    slight = next(said, None) if is_slight else None
    main = next(said, None)
    if main is None and move.kind == "settle":
        main = _rest_of_the_edge(decision, move, other)
    return sentences(slight, main)


def _rest_of_the_edge(decision: Decision, move: Move, other: Move) -> Json:
    scores = SCORERS[decision.seen.phase](decision)
    if scores[move] <= scores[other]:
        # The sentences below name what is left of the planning bot's valuation, and it disagrees.
        return phrase(Term("With this mix of resources and this place on the board, you win more often."))
    if decision.seen.phase == "build":
        return phrase(Term("It also has more free corners beyond it, or takes one from a rival."))
    if (partner := Opening(decision).best_partner(move.place)) is None:
        return phrase(Term("It also brings more starting cards."))
    there = dots_at(decision.seen.state.board, partner)
    key = Term("It goes best with a second corner that should stay free, with %(dots)s.")
    return phrase(key, dots=dots(sum(there)))


def _parts(decision: Decision, move: Move) -> dict[str, float]:
    economy, corner = decision.economy, move.place
    income, printed = economy.yields.by_corner[corner], economy.state.board.dots_around(corner)
    production = economy.gain(income)
    parts = {
        "dots": economy.dot_value * printed,
        "mix": production - economy.dot_value * sum(income),
        "land": economy.dot_value * (sum(income) - printed),
        "flood": -economy.flood_loss(corner),
    }
    if move.kind == "city":
        return parts | {"city": economy.city(corner) - production - parts["flood"]}
    parts["harbour"] = economy.gain(income, economy.rates_with(1 << corner)) - production
    return parts if decision.seen.phase == "build" else parts | {"room": Opening(decision).room(corner)}


def _say(decision: Decision, part: str, move: Move, other: Move) -> Json | None:
    economy, board = decision.economy, decision.seen.state.board
    here, there = dots_at(board, move.place), dots_at(board, other.place)
    match part:
        case "dots" if not any(there):
            return drawback(Term("The corner played yields nothing."))
        case "dots" if not is_far_less(sum(there), sum(here)):
            key = Term("The corner played yields %(dots)s less than the better one.")
            return drawback(key, dots=dots(sum(here) - sum(there)))
        case "dots":
            return drawback(Term("The corner played yields only %(dots)s."), dots=dots(sum(there)))
        case "mix":
            return richer_in(decision, move.place, other.place)
        case "land":
            key = Term("Catastrophes are likely to take %(share)d%% of the yield of the corner played.")
            return drawback(key, share=percent(1 - sum(economy.yields.by_corner[other.place]) / sum(there)))
        case "flood":
            key = Term("On the corner played, the risk of losing the building to a flood is %(risk)d%%.")
            return drawback(key, risk=percent(economy.strike_chance(economy.yields.flood_dots(other.place))))
        case "city":
            risk = economy.strike_chance(sum(there) + economy.yields.epidemic_dots(other.place))
            key = Term("On the corner played, the risk of an earthquake or an epidemic is %(risk)d%%.")
            return drawback(key, risk=percent(risk))
        case "harbour":
            return harbour_at(decision, move.place)
        case "room" if sites := _sites(decision, Opening(decision).sites_near(move)):
            return phrase(Term("It has more room to grow, to corners with %(dots)s."), dots=sites)
    return None
