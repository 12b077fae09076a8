import json
from collections import Counter
from itertools import combinations, product
from random import Random

import pytest

from games.chance import QuickChance
from games.core.notation import play_line
from games.rules import IllegalMove
from ravens.engine.rules import RULES
from tests.ravens.random_play import random_game, with_other_secrets
from tests.ravens.scenario import LOKI, TERRAINS

pytestmark = pytest.mark.slow

COLUMNS, SIDES = range(18), ("north", "south")
MOVES = [
    RULES.read_move(text)
    for text in (
        *("forward", "back", "extra", "loop", "end", "draw flight", "draw loki"),
        *(f"fly{f' {terrain}' * copies}" for terrain in TERRAINS for copies in (1, 2)),
        *(f"discard {card}" for card in TERRAINS + LOKI),
        *(f"{action} {column}" for action in ("rotate", "remove") for column in COLUMNS),
        *(
            f"rotate {side}{column}+{level}"
            for side, column, level in product("NS", COLUMNS[1:], range(1, 5))
        ),
        *(f"swap {low} {high}" for low, high in [(3, 3), *combinations(COLUMNS, 2)]),
        *(f"slide {column} {side}" for column, side in product(COLUMNS, SIDES)),
    )
]
LAYS = [
    RULES.read_move(f"lay {side} {column} {near}/{far}")
    for side, column, near, far in product(SIDES, COLUMNS, TERRAINS, TERRAINS)
]


@pytest.fixture(scope="module", params=range(8))
def game(request):
    return list(random_game(request.param))


def test_no_card_is_made_or_lost(game):
    for state, _ in game:
        position, view = RULES.write_position(state), RULES.public_view(state)
        for held, seen in zip(position["players"], view["players"], strict=True):
            cards = Counter(held["hand"] + held["discards"] + held["spent"])
            assert all(cards[card] <= (2 if card in LOKI else 5) for card in cards)
            assert seen["hand"]["flight"] + seen["piles"]["flight"] + len(held["discards"]) == 25
            assert seen["hand"]["loki"] + seen["piles"]["loki"] + len(held["spent"]) == 8
        in_row = sum(card != "gap" for card in position["row"])
        assert in_row + len(position["removed"]) == 16
        assert view["land_pile"] + len(position["loops"]) + bool(position["drawn"]) == 24


def test_every_listed_move_is_accepted_and_a_refused_one_changes_nothing(game):
    chance = QuickChance(Random(0))
    for index, (state, _) in enumerate(game):
        if index % 7 and not state.drawn:
            continue
        before = RULES.write_position(state)
        for seat in (0, 1):
            legal, scratch, accepted = RULES.legal(state, seat), RULES.copy(state), []
            for move in MOVES + LAYS[:: 1 if state.drawn else 100]:
                try:
                    RULES.apply(scratch, seat, move, chance)
                except IllegalMove:
                    assert scratch == state
                else:
                    accepted.append(move)
                    scratch = RULES.copy(state)
            assert sorted(accepted) == sorted(legal)
        assert RULES.write_position(state) == before


def test_a_game_replays_through_json_without_a_generator(game):
    state = game[0][0]
    for original, line in game:
        written = json.loads(json.dumps(RULES.write_position(state)))
        assert written == RULES.write_position(original)
        state = RULES.read_position(written)
        assert RULES.places(state) == RULES.places(original)
        if line:
            state, _ = play_line(RULES, state, line, None)
    assert sorted(RULES.places(state)) == [1, 2]


def test_views_and_events_do_not_change_with_the_other_seats_secrets(game):
    random, changed = Random(0), 0
    for state, line in game[:-1:3]:
        clone = with_other_secrets(state, line.seat, random)
        changed += clone != state
        watchers = (1 - line.seat, None)
        assert [RULES.view(clone, seat) for seat in watchers] == [
            RULES.view(state, seat) for seat in watchers
        ]
        if line.move not in RULES.legal_texts(clone, line.seat):
            continue
        seen = []
        for version in (state, clone):
            events = []
            play_line(RULES, version, line._replace(outcomes=None), random, events)
            seen.append([event.seen_by(seat) for event in events for seat in watchers])
        assert seen[0] == seen[1]
    assert changed > 10


def test_default_moves_soon_pass_the_turn(game):
    for original, line in game[:-1:3]:
        state = RULES.copy(original)
        for _ in range(20):
            if line.seat in RULES.to_act(state):
                RULES.apply(state, line.seat, RULES.default_move(state, line.seat), QuickChance(Random(0)))
        assert line.seat not in RULES.to_act(state)
