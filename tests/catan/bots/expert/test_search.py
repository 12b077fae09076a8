from random import Random

import numpy as np
import pytest

from catan.bots.expert import lookahead
from catan.bots.expert.bot import searched_move
from catan.bots.expert.luck import NUMBERS, luck_of_catastrophe, luck_of_rolls
from catan.bots.expert.outcomes import outcomes_of
from catan.bots.expert.playout import Playout
from catan.bots.expert.turn_search import search_turn
from catan.bots.levels import EXPERT
from catan.engine import RULES
from catan.engine.actions.dice_deck import pairs_left
from catan.engine.cards import ONE, POINT
from catan.engine.moves import BUY, END
from games.catalogue import Observation
from games.chance import QuickChance
from tests.catan.bots.scenario import BotScenario, kinds
from tests.catan.random_play import HOUSE_RULES, SEEDS, random_game

VARIANT = {"catastrophes": True, "layout": "island"}


@pytest.mark.slow
def test_every_plan_is_legal_and_leads_to_its_state():
    states = [step.before for seed in (*SEEDS[:3], *SEEDS[-3:]) for step in random_game(seed)]
    for state in Random(0).sample([state for state in states if state.phase == "build"], 60):
        for plan in search_turn(EXPERT.evaluator(), state, 2):
            played = state.copy()
            for move in plan.moves:
                assert move in RULES.legal(played, state.turn)
                RULES.apply(played, state.turn, move, QuickChance(Random(0)))
            if plan.state and not any(move.kind == "dike" for move in plan.moves):
                assert RULES.write_position(played) == RULES.write_position(plan.state)


def test_a_plan_joins_bank_trades_a_road_and_a_settlement():
    scenario = BotScenario({"hand": {"wood": 2, "brick": 2, "wool": 5}}, options={"target": 3})
    best = search_turn(EXPERT.evaluator(), scenario.state)[0]
    assert (sorted(move.kind for move in best.moves), best.value) == (["bank", "road", "settle"], 1)


def test_a_card_is_drawn_by_the_odds_of_the_deck():
    state = BotScenario({"hand": {"wool": 1, "grain": 1, "ore": 1}}, deck={"knight": 3, "point": 1}).state
    assert [(odds, RULES.points(drawn)[0]) for odds, drawn in outcomes_of(state, 0, [BUY])] == [
        (0.75, 2),
        (0.25, 3),
    ]


@pytest.mark.parametrize("keys", [{}, {"options": {"dice": "deck"}, "dice_drawn": [[3, 3], [2, 4], [3, 4]]}])
def test_the_luck_of_a_roll_is_zero_on_average(keys):
    state = BotScenario({"hand": {"wood": 9}}, phase="roll", **keys).state
    luck = luck_of_rolls(EXPERT.evaluator(), state)
    each = [luck[NUMBERS.index(sum(pair))] for pair in pairs_left(state.dice_drawn)]
    assert np.mean(each, axis=0) == pytest.approx(0, abs=1e-9)
    assert luck[NUMBERS.index(6), 0] > 0


def test_the_luck_of_a_catastrophe_is_zero_on_average():
    state = BotScenario({"settlements": ["E2:4"], "cities": ["C2:4"]}, phase="roll", options=VARIANT).state
    luck = {total: luck_of_catastrophe(EXPERT.evaluator(), state, 6, total)[0] for total in NUMBERS}
    assert sum(luck[sum(pair)] for pair in pairs_left(())) == pytest.approx(0, abs=1e-9)
    assert luck[6] < 0 < luck[7]


@pytest.mark.slow
@pytest.mark.parametrize(
    ("seats", "options"), [(2, HOUSE_RULES), (4, {"catastrophes": True}), (5, {"size": "large", "target": 6})]
)
def test_a_playout_plays_a_whole_match_by_the_rules(seats, options):
    state = RULES.start(seats, RULES.check_options(options), QuickChance(Random(2)))
    playout = Playout(EXPERT.evaluator(), state, 0)
    while state.phase != "over":
        playout.play_turn()
    assert max(RULES.points(state)) >= 5
    assert state.bank + sum(state.hands) == state.options.supplies.bank


def near_the_end():
    return BotScenario({"hand": {"wood": 1, "brick": 1}}, {"hand": {"ore": 3}}, options={"target": 5})


def test_near_the_end_the_rivals_turns_are_searched_within_the_budget(monkeypatch):
    turns, play_turn = [], Playout.play_turn
    monkeypatch.setattr(Playout, "play_turn", lambda self: (turns.append(self.state.turn), play_turn(self)))
    work = []
    for effort in (0.2, 1):
        search = EXPERT.with_effort(effort).search_for(near_the_end().seen_by(0))
        lookahead.look_ahead(search, search.seen.legal[:3])
        work.append(search.evaluator.work)
    assert turns[:3] == [1, 2, 0]
    assert work[0] < work[1] < 2 * lookahead.BUDGET


def test_ending_the_turn_is_seen_to_hand_a_rival_the_win():
    scenario = BotScenario({}, {"hand": {"ore": 3, "grain": 2}}, options={"target": 3})
    search = EXPERT.search_for(scenario.seen_by(0))
    search.deal().hands[1] = scenario.state.hands[1]
    playout = Playout(search.evaluator, search.deal().copy(), 0)
    playout.play(END)
    playout.play_turn()
    assert RULES.places(playout.state)[1] == 1


def test_less_effort_does_less_work_in_the_setup():
    state = RULES.start(4, RULES.check_options({}), QuickChance(Random(1)))
    work = []
    for effort in (0, 0.25, 1):
        search = EXPERT.with_effort(effort).search_for(Observation.of(RULES, state, 0, []))
        searched_move(search)
        work.append(search.evaluator.work)
    assert work[0] < work[1] < work[2]


@pytest.mark.parametrize("effort", [0, 1])
def test_it_takes_a_win_at_any_effort(effort):
    scenario = BotScenario({"hand": {"wood": 8, "ore": 3}}, options={"target": 3})
    while scenario.phase != "over":
        move = EXPERT.with_effort(effort)(scenario.seen_by(0), Random(0))
        assert kinds([move]) in (["bank"], ["city"])
        scenario.play(f"0 {move}")


def test_only_a_knight_is_played_against_the_robber_before_the_roll():
    assert BotScenario({"cards": ["plenty"]}, robber="C3", phase="roll").advice("expert") == "roll"


def test_a_guess_in_which_the_mover_has_won_already_ends_a_plan_early():
    state = BotScenario({"hand": {"wool": 5, "wood": 1}}, options={"target": 3}).state.copy()
    state.cards[0] += ONE[POINT]
    best = search_turn(EXPERT.evaluator(), state)[0]
    assert (best.value, best.state.phase) == (1, "over")
