import json
import pickle
import re
from dataclasses import replace
from functools import cache
from itertools import product
from statistics import fmean

import pytest

from benchmarks.review_quality import FALLBACK, LADDERS, chart_gap, self_play
from games.core.reasons import counted, listed, phrase, reason_text, sentences
from games.core.review import judge_move, review_record
from games.core.review_chart import Fall, fit_chart
from games.rules import Term

SEATINGS = {
    "ravens": ("easy", "expert"),
    "catan": ("easy", "normal", "hard", "expert"),
    "catastrophes": ("easy", "normal", "hard"),
}
every_ladder = pytest.mark.parametrize("name", SEATINGS)


@cache
def played(name, seed=0):
    """The game, a match's record, its review, and each decision with its move."""
    (game, ladder), decisions = LADDERS[name], []
    record = self_play(game, ladder.options, SEATINGS[name], seed, lambda *made: decisions.append(made))
    return game, record, review_record(game, record), decisions


def test_a_reason_is_data_whose_every_part_is_translated():
    ore = listed([phrase(Term(name)) for name in ("wood", "wool", "ore")])
    dots = counted(11, Term("1 dot"), Term("%(count)d dots"))
    reason = sentences(
        phrase(Term("%(dots)s of %(kinds)s."), dots=dots, kinds=ore), None, phrase(Term("ore"))
    )
    stored = json.loads(json.dumps(reason))
    assert reason_text(stored) == "11 dots of wood, wool and ore. ore"
    words = {"ore": "Erz", "%(count)d dots": "%(count)d Punkte"}
    assert reason_text(stored, lambda key: words.get(key, key)) == "11 Punkte of wood, wool and Erz. Erz"
    assert reason_text(None) is None


@every_ladder
@pytest.mark.slow
def test_the_chart_falls_by_each_cost_or_a_note_says_why_not(name):
    reviews = [played(name, seed)[2] for seed in range(2)]
    agreeing = []
    for review in reviews:
        assert all(
            sum(frame) == pytest.approx(1, abs=0.01) and min(frame) >= 0 for frame in review["chances"]
        )
        for mistake in review["mistakes"]:
            assert mistake["cost"] >= 0.01
            pair = [mistake["chance_better"], mistake["chance_played"]]
            chart = [review["chances"][mistake["number"] - back][mistake["seat"]] for back in (1, 0)]
            assert pair[0] - pair[1] == pytest.approx(mistake["cost"]) and 0 <= pair[1] < pair[0] <= 1
            if note := reason_text(mistake["chart_note"]):
                assert f"from {chart[0]:.0%} to {chart[1]:.0%}" in note
            else:
                assert chart == pytest.approx(pair, abs=0.005)
            agreeing.append(chart_gap(review, mistake) < 0.011)
    assert len(agreeing) >= 6 and fmean(agreeing) >= 0.7


def test_mistakes_in_a_row_add_up_on_the_chart():
    chances = [[0.4, 0.6], [0.42, 0.58], [0.39, 0.61]]
    fitted = fit_chart(chances, [Fall(1, 0, 0.11, 0.45, 0.0), Fall(2, 0, 0.05, 0.4, 0.0)])
    assert chances == [[0.55, 0.45], [0.44, 0.56], [0.39, 0.61]]
    assert fitted[1] == {"chance_better": 0.55, "chance_played": 0.44, "chart_note": None}


def test_a_lucky_draw_and_hidden_cards_are_named_and_not_painted_over():
    chances = [[0.4, 0.6], [0.5, 0.5]]
    drawn = fit_chart(chances, [Fall(1, 0, 0.05, 0.38, 0.12)])[1]
    assert (drawn["chance_better"], drawn["chance_played"], chances[1][0]) == (0.43, 0.38, 0.5)
    assert "from 43% to 50% here, because it includes the luck" in reason_text(drawn["chart_note"])
    chances = [[0.03, 0.97], [0.02, 0.98]]
    hidden = fit_chart(chances, [Fall(1, 0, 0.3, 0.4, 0.0)])[1]
    assert (hidden["chance_better"], hidden["chance_played"], chances[0][0]) == (0.7, 0.4, 0.07)
    assert "from 7% to 2% here, because it sees every hand" in reason_text(hidden["chart_note"])


@every_ladder
@pytest.mark.slow
def test_judging_a_move_again_gives_the_reviews_cost_and_reason(name):
    game, _, review, decisions = played(name)
    assert review["mistakes"]
    for mistake in review["mistakes"]:
        number = mistake["number"]
        seen, move = decisions[number - 1]
        again = pickle.loads(pickle.dumps(judge_move(pickle.loads(pickle.dumps(game)), seen, move, number)))
        assert all(again[key] == mistake[key] for key in ("better", "cost", "reason"))
        assert FALLBACK not in reason_text(mistake["reason"])
        best = judge_move(game, seen, mistake["better"], number)
        assert (best["judged"], best["better"], best["cost"], bool(best["reason"])) == (True, None, 0, True)


@every_ladder
@pytest.mark.slow
def test_any_legal_move_can_be_judged_and_given_a_reason(name):
    game, _, _, decisions = played(name)
    texts = []
    for number, (seen, move) in enumerate(decisions):
        texts.append(reason_text(game.coach.reason(seen, move)))
        other = seen.legal[number % len(seen.legal)]
        if other != move and number % 2:
            texts.append(reason_text(game.coach.reason(seen, other, move)))
            found = judge_move(game, seen, other, number)
            assert 0 <= found["cost"] <= 1
            if found["judged"]:
                assert (found["grade"] == "best") == (found["drawback"] is None) == (found["better"] is None)
                assert (found["grade"] in ("best", "close")) == (found["loss"] < 0.2 and not found["cost"])
    assert not [text for text in texts if re.search(r"(blocks|only|about|produce) 0\b|about 100%", text)]
    assert all(texts) and fmean(FALLBACK in text for text in texts) < 0.02


@pytest.mark.slow
def test_serious_errors_that_cost_nothing_are_listed_apart():
    found = 0
    for name, seed in product(SEATINGS, range(2)):
        game, _, review, decisions = played(name, seed)
        for seat in range(len(review["summary"])):
            judgements = {
                number: judge_move(game, seen, move, number, explain=False)
                for number, (seen, move) in enumerate(decisions, 1)
                if seen.seat == seat
            }
            serious = {n for n, one in judgements.items() if one.get("loss", 0) >= 1 and not one["cost"]}
            others = {one["number"]: one for one in review["other_errors"] if one["seat"] == seat}
            assert serious <= others.keys() or len(others) == 5
            assert all(
                one["reason"] and judgements[n]["better"] == one["better"] for n, one in others.items()
            )
            assert not others.keys() & {one["number"] for one in review["mistakes"]}
            found += len(serious)
    assert found


@pytest.mark.slow
def test_quality_and_opening_grades_follow_the_levels():
    easy, normal, hard, expert = zip(*(played("catan", seed)[2]["summary"] for seed in range(2)), strict=True)
    qualities = [fmean(seat["quality"] for seat in level) for level in (easy, normal, hard, expert)]
    assert qualities[0] < qualities[1] < qualities[2] < qualities[3] == 1
    assert max(seat["opening"] for seat in easy) > max(seat["opening"] for seat in expert) == "A"
    easy, expert = played("ravens")[2]["summary"]
    assert easy["quality"] < expert["quality"] == 1


def test_a_game_with_only_an_analyst_or_with_none_still_works():
    game, record, _, decisions = played("ravens")
    review = review_record(replace(game, coach=None), record)
    assert "summary" not in review
    assert review["mistakes"] and not any(mistake["reason"] for mistake in review["mistakes"])
    number = review["mistakes"][0]["number"]
    unjudged = judge_move(replace(game, coach=None, analyst=None), *decisions[number - 1], number)
    assert unjudged == {"judged": False, "cost": 0} | dict.fromkeys(("grade", "better", "reason", "drawback"))
