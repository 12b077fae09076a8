import pickle
from collections import Counter
from random import Random

import pytest

from games.bots.arena import Contest, play_match
from games.core.effort import with_effort
from ravens.bots.expert import replies
from ravens.bots.expert.bot import BUDGETS
from ravens.bots.expert.replies import sample_hands
from ravens.bots.expert.swaps import promising_swaps
from ravens.bots.levels import EXPERT
from ravens.engine.cards import CARDS
from ravens.engine.moves import DRAW, END, EXTRA, Move
from ravens.engine.rules import RULES
from ravens.game import GAME
from tests.ravens.bots.advice import advice
from tests.ravens.random_play import random_game, with_other_secrets
from tests.ravens.scenario import play, player, position


def decision(start, effort=1):
    state = RULES.read_position(start)
    return EXPERT.with_effort(effort).decision(state, state.turn)


def test_effort_chooses_the_budget_and_the_bot_stays_small():
    bots = [with_effort(GAME.bots["expert"], effort) for effort in (-1, 0, 0.5, 1, 2)]
    assert [BUDGETS.index(bot.budget) for bot in bots] == [0, 0, 1, 2, 2]
    assert pickle.loads(pickle.dumps(EXPERT)) == EXPERT and len(pickle.dumps(EXPERT)) < 1000


def test_the_budget_limits_the_replies_that_are_searched(monkeypatch):
    searched, reply = [], replies.ReplySearch._reply
    monkeypatch.setattr(replies.ReplySearch, "_reply", lambda *given: searched.append(1) or reply(*given))
    states = [state for state, line in random_game(3) if line and state.phase == "play"][:40:4]
    for effort, most in ((0, 0), (0.5, 0), (1, 3 * BUDGETS[-1].samples)):
        counts = []
        for state in states:
            searched.clear()
            assert EXPERT.with_effort(effort).decision(state, state.turn).best.moves
            counts.append(len(searched))
        assert most / 3 <= max(counts) <= most


def test_sampled_hands_have_the_size_seen_and_only_cards_not_seen():
    seen = player(hand="snow river swap/slide", discards=["forest"] * 5 + ["wheat"], spent=["extra/loop"] * 2)
    rival = RULES.read_position(position(second=seen)).players[1]
    hands = sample_hands(rival, 18, Random(0))
    assert {(sum(hand[:5]), sum(hand[5:])) for hand in hands} == {(2, 1)}
    dealt = Counter(CARDS[card] for hand in hands for card, n in enumerate(hand) for _ in range(n))
    assert dealt["forest"] == dealt["extra/loop"] == 0
    assert dealt["forward/back"] == dealt["rotate/remove"] == dealt["swap/slide"] == 6
    assert 6 <= dealt["wheat"] <= 8 <= dealt["snow"] <= 10


def test_no_rating_changes_with_the_other_hand():
    random, changed = Random(0), 0
    for state, line in list(random_game(3))[:-1:9]:
        clone = with_other_secrets(state, 1 - line.seat, random)
        changed += clone != state
        first, second = (EXPERT.decision(it, line.seat).best for it in (state, clone))
        assert (first.chance, first.moves) == (second.chance, second.moves)
    assert changed > 10


def test_the_search_finds_how_often_the_rival_gets_home():
    # The rival needs forest, and holds one of the five forest and five snow cards that have not been seen.
    discards = ["mountain", "river", "wheat"] * 5
    found = decision(position(player("S4", "snow"), player("N2", "snow", discards=discards)))
    assert found.danger(found.option_for(END)) == pytest.approx(0.5, abs=0.1)
    found = decision(position(player("S4", "snow"), player("N2", "snow", discards=["forest"] * 5)))
    assert found.danger(found.option_for(END)) == 0


def test_the_swap_that_joins_most_runs_is_among_the_few_tried():
    row = ["forest/snow", "wheat/mountain", "forest/river", "snow/wheat", "river/mountain", "mountain/snow"]
    row += ["wheat/river", "forest/mountain", "wheat/snow"]
    board = RULES.read_position(position(row=row)).board
    assert Move("swap", 2, other_column=8) in promising_swaps(board, 0, (0,) * 9, 3, rival_flies=False)


def last_turn_with_extra(**cards):
    start = position(player("S1"), player("N2", "extra/loop", **cards), turn=1)
    return play(start, "1 extra")["position"]


def test_in_a_last_turn_the_pile_that_can_still_win_is_chosen():
    start = last_turn_with_extra(discards=["forest"] * 5, spent=["rotate/remove", "swap/slide"] * 2)
    assert advice("expert", start)["1"] == "draw loki"
    start = last_turn_with_extra(spent=["forward/back", "rotate/remove", "swap/slide"] * 2)
    assert advice("expert", start)["1"] == "draw flight"


def test_the_chance_of_a_last_draw_is_exact():
    spent = ["forward/back", "rotate/remove", "swap/slide"] * 2 + ["extra/loop"]
    # A forest card wins. Two cards of another terrain get home with none left, which is a tie.
    no_forest, pair = 20 / 25 * 19 / 24, 20 / 25 * 4 / 24
    found = decision(last_turn_with_extra(spent=spent)).option_for(DRAW[0])
    assert found.chance == pytest.approx(1 - no_forest + pair / 2)


def test_extra_on_the_way_home_adds_a_card_for_the_tie_break():
    start = position(player("S2", "snow extra/loop"), player("N2", "forest"))
    option = decision(start).option_for(EXTRA)
    assert not option.position.board.ahead(0) and sum(option.position.hand) + option.position.to_draw == 2


@pytest.mark.slow
def test_the_least_effort_is_far_above_normal():
    contest = Contest(RULES, {}, [("expert", EXPERT.with_effort(0)), ("normal", GAME.bots["normal"])])
    results = [play_match(contest, seed) for seed in range(10)]
    assert not any(result.failures for result in results)
    assert sum(result.wins()[result.names.index("expert")] for result in results) >= 7
