from collections import Counter
from random import Random

import pytest

from catan.engine import RULES
from catan.engine.cards import ONE, counts, size
from games.chance import QuickChance
from games.rules import IllegalMove
from tests.catan.random_play import SEEDS, random_game

every_game = pytest.mark.parametrize("seed", SEEDS)


def redealt(piles, random):
    cards = [ONE[kind] for pile in piles for kind, held in enumerate(counts(pile)) for _ in range(held)]
    random.shuffle(cards)
    return [sum(cards.pop() for _ in range(size(pile))) for pile in piles]


def with_other_secrets(state, viewer, random):
    """The others' cards are shuffled with the bank and the deck, and dealt anew."""
    clone = state.copy()
    others = [seat for seat in state.seats if seat != viewer]
    clone.bank, *hands = redealt([state.bank, *(state.hands[seat] for seat in others)], random)
    clone.deck, *cards = redealt(
        [state.deck, *(piles[seat] for seat in others for piles in (state.cards, state.fresh))], random
    )
    for index, seat in enumerate(others):
        clone.hands[seat], clone.cards[seat], clone.fresh[seat] = (
            hands[index],
            *cards[2 * index : 2 * index + 2],
        )
    return clone


@every_game
def test_a_view_and_who_is_to_act_ignore_the_others_secrets(seed):
    random = Random(seed)
    for step in random_game(seed):
        state = step.before
        viewer = random.choice([None, *state.seats])
        clone = with_other_secrets(state, viewer, random)
        assert RULES.view(clone, viewer) == RULES.view(state, viewer)
        assert RULES.to_act(clone) == RULES.to_act(state)


@every_game
def test_events_show_no_more_than_a_real_table_would(seed):
    """At a real table a monopoly, a tornado, a short bank and the end of the game show cards, too."""
    random, compared = Random(seed), 0
    for step in random_game(seed):
        viewer = random.choice([None, *step.before.seats])
        seen_events = []
        try:
            for state in (step.before.copy(), with_other_secrets(step.before, viewer, random)):
                events = []
                RULES.apply(state, step.seat, step.move, QuickChance(Random(compared)), events)
                seen_events.append([event.seen_by(viewer) for event in events])
        except IllegalMove:
            continue
        if not any(shows_cards(event, viewer) for events in seen_events for event in events):
            assert seen_events[0] == seen_events[1]
            compared += 1
    assert compared > 100


def shows_cards(event, viewer):
    return (
        event["type"] in ("monopoly", "over")
        or (event["type"] == "damage" and event["catastrophe"] == "tornado")
        or (event["type"] in ("buy", "steal") and event["seat"] == viewer)
        or event.get("short")
    )


def hand_changes(event):
    """Seat, cards and sign."""
    seat = event.get("seat")
    match event["type"]:
        case "produce":
            return [(gain["seat"], {gain["resource"]: gain["count"]}, 1) for gain in event["gains"]]
        case "take" | "plenty" | "discard":
            return [(seat, event["cards"], -1 if event["type"] == "discard" else 1)]
        case "steal":
            return [(seat, {event["resource"]: 1}, 1), (event["victim"], {event["resource"]: 1}, -1)]
        case "monopoly":
            losses = [(other, {event["resource"]: taken}, -1) for other, taken in enumerate(event["taken"])]
            return [(seat, {event["resource"]: sum(event["taken"])}, 1), *losses]
        case "bank" | "trade":
            sides = [(seat, 1), (event["partner"], -1)] if "partner" in event else [(seat, 1)]
            return [
                (who, event[key], way * sign)
                for who, way in sides
                for key, sign in (("get", 1), ("give", -1))
            ]
        case "damage":
            return [(loss["seat"], loss["cards"], -1) for loss in event["losses"]]
    return [(seat, event["cost"], -1)] if "cost" in event else []


@every_game
def test_events_account_for_every_card(seed):
    for step in random_game(seed):
        hands = [Counter(player["hand"]) for player in RULES.write_position(step.before)["players"]]
        for event in step.events:
            for seat, cards, sign in hand_changes(event.revealed()):
                hands[seat].update({name: sign * number for name, number in cards.items()})
        assert hands == [Counter(player["hand"]) for player in RULES.write_position(step.after)["players"]]
