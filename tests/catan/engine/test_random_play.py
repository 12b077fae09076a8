import json
from collections import Counter
from random import Random

import pytest

from catan.engine import RULES
from catan.engine.cards import ONE, counts, selections, size
from catan.engine.moves import CORNER_KINDS, SIDE_KINDS, Move
from catan.engine.notation.move_text import EXAMPLES
from games.chance import QuickChance, WrittenChance
from games.rules import IllegalMove
from tests.catan.brute_force import longest_by_brute_force
from tests.catan.random_play import SEEDS, random_game, snapshot

pytestmark = pytest.mark.slow

every_game = pytest.mark.parametrize("seed", SEEDS)


def tiles_and_chips(position):
    """All tiles and chips, on the board and in the stock."""
    words = [word for tile in position["hexes"].values() for word in tile.split()]
    return Counter(words) + Counter(position["stock_tiles"]) + Counter(map(str, position["stock_chips"]))


def test_the_games_reach_every_move_and_catastrophe():
    steps = [step for seed in SEEDS for step in random_game(seed)]
    events = [event for step in steps for event in step.events]
    assert {step.move.kind for step in steps} == set(EXAMPLES)
    moves = [RULES.write_move(step.move) for step in steps]
    for start, part in (("offer", "for any"), ("offer", "any for"), ("bank", " for ")):
        assert any(move.startswith(start) and part in move for move in moves)
    assert len({event.public["catastrophe"] for event in events if event.type == "damage"}) == 6
    assert {"reclaim", "lapse", "longest_road", "largest_army"} <= {event.type for event in events}


@every_game
def test_nothing_is_made_or_lost_and_the_game_ends(seed):
    steps = random_game(seed)
    all_parts, played = tiles_and_chips(RULES.write_position(steps[0].before)), Counter()
    large = len(steps[0].before.seats) > 4
    each, deck = (24, [3, 3, 3, 5, 20]) if large else (19, [2, 2, 2, 5, 14])
    for step in steps:
        state, position = step.after, RULES.write_position(step.after)
        assert tiles_and_chips(position) == all_parts
        assert list(counts(sum(state.hands) + state.bank)) == [each] * 5
        assert max(max(counts(pile)) for pile in (*state.hands, state.bank)) <= each
        played.update(event.public["card"] for event in step.events if event.type == "play")
        held = Counter(card for player in position["players"] for card in player["cards"] + player["fresh"])
        assert sorted((held + played + Counter(position["deck"])).values()) == deck
        assert sum(state.knights) == played["knight"]
    assert min(RULES.places(steps[-1].after)) == 1
    assert steps[-1].events[-1].type == "over"


@every_game
def test_road_lengths_and_the_award_agree_with_brute_force(seed):
    for before, *_, after in random_game(seed):
        if (before.roads, before.built_corners) != (after.roads, after.built_corners):
            lengths = [
                longest_by_brute_force(after.roads[seat], after.rival_buildings(seat)) for seat in after.seats
            ]
            assert after.road_lengths == lengths
            longest = [seat for seat in after.seats if lengths[seat] == max(lengths) >= 5]
            kept = before.longest_road in longest
            assert after.longest_road == (
                before.longest_road if kept else longest[0] if len(longest) == 1 else None
            )


@every_game
def test_each_move_replays_from_its_written_position_without_events(seed):
    """The reader also checks the limits and places of all pieces."""
    for step in random_game(seed):
        state = RULES.read_position(json.loads(json.dumps(RULES.write_position(step.before))))
        assert snapshot(state) == snapshot(step.before)
        chance, text = WrittenChance(step.outcomes), RULES.write_move(step.move)
        assert RULES.read_move_for(state, text) == step.move
        RULES.apply(state, step.seat, RULES.read_move(text), chance)
        chance.check_used_up()
        assert snapshot(state) == snapshot(step.after)
    assert snapshot(RULES.read_position(RULES.write_position(state))) == snapshot(state)


def conceivable_moves(state, seat):
    grid, bank = state.board.grid, state.options.supplies.bank
    small = [cards for number in (1, 2, 3) for cards in selections(bank, number)]
    hand, owed = state.hands[seat], state.owed[seat]
    yield from (Move(kind) for kind, example in EXAMPLES.items() if kind == example)
    yield from (Move(kind, corner) for kind in CORNER_KINDS for corner in set(grid.corner_by_name.values()))
    yield from (Move(kind, side) for kind in SIDE_KINDS for side in set(grid.side_by_name.values()))
    yield from (Move("robber", hex_, seat=victim) for hex_ in grid.hexes for victim in (None, *range(6)))
    yield from (Move("confirm", seat=partner) for partner in range(6))
    yield from (Move("monopoly", cards=card) for card in ONE)
    yield from (Move("bank", cards=given, wanted=wanted) for given in ONE for wanted in ONE)
    yield from (Move("plenty", cards=cards) for cards in small)
    yield from (
        Move(kind, cards=cards)
        for kind in ("discard", "take")
        for cards in {*small, *selections(bank, owed or 1)}
    )
    yield from (Move("afforest", hex_, card) for hex_ in grid.hexes for card in ONE)
    payments = {*selections(hand, 3), *selections(hand, 5), 3 * ONE[0], ONE[1]}
    yield from (Move("irrigate", hex_, cards) for hex_ in grid.hexes for cards in payments)


@every_game
def test_every_listed_move_is_accepted_and_no_other(seed):
    random = Random(seed)
    by_kind = {step.move.kind: step for step in random.sample(random_game(seed), len(random_game(seed)))}
    for step in by_kind.values():
        state = step.before
        for seat in {step.seat, random.choice(state.seats)}:
            accepted, trial = [], state.copy()
            for move in conceivable_moves(state, seat):
                try:
                    RULES.apply(trial, seat, move, QuickChance(random))
                except IllegalMove:
                    continue
                accepted.append(move)
                trial = state.copy()
            assert Counter(RULES.legal(state, seat)) == Counter(accepted)


@every_game
def test_a_refused_move_changes_nothing(seed):
    random = Random(seed)
    for step in random.sample(random_game(seed), 15):
        state, events = step.before.copy(), []
        for move in set(conceivable_moves(state, step.seat)) - set(RULES.legal(state, step.seat)):
            with pytest.raises(IllegalMove):
                RULES.apply(state, step.seat, move, WrittenChance(()), events)
        assert (snapshot(state), events) == (snapshot(step.before), [])


@every_game
def test_default_moves_are_legal_and_soon_pass_the_turn(seed):
    chance = QuickChance(Random(seed))
    for step in random_game(seed)[::3]:
        state, moves = step.before.copy(), 0
        while step.seat in RULES.to_act(state):
            move = RULES.default_move(state, step.seat)
            assert move in RULES.legal(state, step.seat)
            RULES.apply(state, step.seat, move, chance)
            moves += 1
        assert moves <= 6


@every_game
def test_turns_go_round_and_on_the_large_board_each_roll_has_its_paired_turn(seed):
    steps = random_game(seed)
    seats = len(steps[0].before.seats)
    expected = [
        turn
        for round_ in range(1, 26)
        for seat in range(seats)
        for turn in (
            {"seat": seat, "round": round_},
            *[{"seat": (seat + 3) % seats, "round": round_, "paired": True}] * (seats > 4),
        )
    ]
    turns = [event.public for step in steps for event in step.events if event.type == "turn"]
    assert len(turns) > 2 * seats
    assert turns == expected[: len(turns)]
    assert not any(step.before.paired and step.move.kind in ("roll", "offer") for step in steps)


@every_game
def test_the_view_calls_available_just_what_is_legal(seed):
    names = {
        "settle": "settlement",
        "buy": "card",
        "irrigate": "irrigation",
        "afforest": "afforestation",
        "vaccinate": "vaccination",
    }
    for step in random_game(seed):
        state = step.before
        you = RULES.private_view(state, step.seat)
        reasons = you["unplayable"] | (you["unavailable"] if state.phase == "build" else {})
        kinds = {names.get(move.kind, move.kind) for move in RULES.legal(state, step.seat)}
        assert {name for name in reasons if reasons[name] is None} == kinds & set(reasons)
        assert sum(you["hand"].values()) == size(state.hands[step.seat])
