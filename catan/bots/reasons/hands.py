"""What a hand can buy in this turn, or is being saved for."""

from collections import Counter
from collections.abc import Sequence

from catan.bots.planning.planner import is_win
from catan.bots.planning.purchases import Purchase
from catan.bots.reasons.plans import PlannedDecision
from catan.bots.reasons.words import cards, dots, dots_of, resources
from catan.engine import costs
from catan.engine.cards import BRICK, KINDS, ORE, WOOD, WOOL, Cards, count, counts, size
from games.core.reasons import counted, drawback, listed, phrase, sentences
from games.rules import Json, Term

_LONGEST_ROAD, _NEW_LAND = Term("the longest road"), Term("new land")
_PURCHASES = {
    "settle": (Term("a settlement"), Term("%(count)d settlements")),
    "city": (Term("a city"), Term("%(count)d cities")),
    "buy": (Term("a development card"), Term("%(count)d development cards")),
    "road": (Term("a road"), Term("%(count)d roads")),
    "dike": (Term("a dike"), Term("%(count)d dikes")),
    "vaccinate": (Term("a vaccination"), Term("%(count)d vaccinations")),
    "irrigate": (Term("an irrigation"), Term("%(count)d irrigations")),
    "afforest": (Term("an afforestation"), Term("%(count)d afforestations")),
}


def purchases(plan: Sequence[Purchase]) -> Json:
    kinds = Counter(purchase.kind for purchase in plan if purchase.kind != "reward")
    names = [counted(number, *_PURCHASES[kind]) for kind, number in kinds.items()]
    takes_award = any(purchase.kind == "reward" and purchase.points for purchase in plan)
    return listed(names + [phrase(_LONGEST_ROAD)] * takes_award)


def outlook(decision: PlannedDecision, hand: Cards, spend: bool = True) -> Json | None:
    """What a move leaves the seat able to do. With `spend`, it can buy before the next roll."""
    if spend and (plan := decision.plan_with(hand)):
        if is_win(decision.planner.value(hand)):
            return phrase(Term("You can then win this turn, with %(plan)s."), plan=purchases(plan))
        return phrase(Term("You can then pay for %(plan)s this turn."), plan=purchases(plan))
    if not (goal := _goal(decision, hand)):
        return None
    name, missing = goal
    if not missing:
        return phrase(Term("You then hold the cards for %(goal)s."), goal=name)
    return phrase(Term("You are then %(cards)s short of %(goal)s."), cards=cards(missing), goal=name)


def other_outlook(
    decision: PlannedDecision, hand: Cards, spend: bool = True, aim: Json | None = None
) -> Json | None:
    """The same for the move that was played instead. `aim` is what the better move saves for."""
    if spend and (plan := decision.plan_with(hand)):
        return drawback(Term("The move played pays for %(plan)s, which gains less."), plan=purchases(plan))
    if not (goal := _goal(decision, hand)):
        return None
    name, missing = goal
    if not missing:
        return drawback(Term("The move played leaves the cards for %(goal)s, a weaker prospect."), goal=name)
    key = Term("The move played leaves you %(cards)s short of %(goal)s.")
    if name != aim:
        key = Term("The move played leaves you %(cards)s short of %(goal)s, a weaker prospect.")
    return drawback(key, cards=cards(missing), goal=name)


def compare_hands(
    decision: PlannedDecision, hand: Cards, other: Cards | None, spend: bool = True
) -> Json | None:
    first = outlook(decision, hand, spend)
    if other is None:
        return first
    contrast = contrast_hands(decision, hand, other, spend)
    at_risk = not (spend and decision.plan_with(other)) and not seven_risk(decision, hand)
    return sentences(first, contrast, seven_risk(decision, other) if at_risk else None)


def contrast_hands(decision: PlannedDecision, hand: Cards, other: Cards, spend: bool) -> Json | None:
    if outlook(decision, hand, spend) == outlook(decision, other, spend):
        return scarcer(decision, hand, other)
    aim, _ = _goal(decision, hand) or (None, 0)
    return other_outlook(decision, other, spend, aim)


def seven_risk(decision: PlannedDecision, hand: Cards) -> Json | None:
    """For the hand that the other move leaves."""
    if size(hand) <= decision.seen.state.options.discard_limit:
        return None
    key = Term("With %(held)d cards left in hand, a seven would cost you %(lost)d.")
    return drawback(key, held=size(hand), lost=size(hand) // 2)


def scarcer(decision: PlannedDecision, hand: Cards, other: Cards) -> Json | None:
    if size(hand) > size(other):
        return phrase(Term("It leaves you %(cards)s more."), cards=cards(size(hand) - size(other)))
    more = [kind for kind in KINDS if count(hand, kind) > count(other, kind)]
    if not more:
        return None
    kind, state = max(more, key=decision.economy.prices.__getitem__), decision.seen.state
    if not (produced := dots_of(state, decision.seen.seat)[kind]):
        return phrase(
            Term("It leaves you more %(resource)s, which you do not produce."), resource=resources([kind])
        )
    key = Term("It leaves you more %(resource)s, of which you produce %(dots)s.")
    return phrase(key, resource=resources([kind]), dots=dots(produced))


def _goal(decision: PlannedDecision, hand: Cards) -> tuple[Json, int] | None:
    """Its name, and how many cards are missing."""
    if not (goal := decision.planner.hand_evaluator.best_goal(hand)):
        return None
    _, cost, any_cards = goal
    missing = sum(max(0, owed - held) for owed, held in zip(counts(cost), counts(hand), strict=True))
    if any_cards:
        kinds = ("afforest", "irrigate") if cost else ("irrigate",)
        names = [phrase(_PURCHASES[kind][0]) for kind in kinds]
        return listed(names) if cost else names[0], max(missing, any_cards + size(cost) - size(hand))
    return _name_of(cost), missing


def _name_of(cost: Cards) -> Json:
    """Goals are kept by their cost, which includes the roads or dikes that lead to them."""
    kinds = {costs.CITY_COST: "city", costs.CARD_COST: "buy", costs.VACCINATION_COST: "vaccinate"}
    if cost in kinds:
        return phrase(_PURCHASES[kinds[cost]][0])
    if count(cost, WOOD) > count(cost, BRICK):
        return phrase(_PURCHASES["afforest"][0])
    if not count(cost, WOOL):
        return phrase(_NEW_LAND if count(cost, ORE) else _LONGEST_ROAD)
    if count(cost, ORE):
        return listed([phrase(_PURCHASES[kind][0]) for kind in ("city", "settle")])
    if (roads := count(cost, BRICK) - 1) > 0:
        return counted(roads, Term("a road and a settlement"), Term("%(count)d roads and a settlement"))
    return phrase(_PURCHASES["settle"][0])
