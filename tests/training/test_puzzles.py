"""Solving puzzles through the API: ratings, streaks, hints, the daily puzzle and the choice of the next."""

from datetime import UTC, date, datetime, timedelta

import pytest
from django.utils import timezone

from tests.training.puzzles import by_rating, miss, post, solution_of, solve
from training.models import PuzzleAttempt, PuzzleRating
from training.puzzles.collection import DAILY_RATINGS, daily_puzzle, puzzle_sets

LADDERS = ("ravens", "catan", "catastrophes")


@pytest.fixture
def astrid(api, make_user):
    return api(make_user("astrid"))


def rated(puzzle, score, rating=1000, k=100):
    return round(k * (score - 1 / (1 + 10 ** ((puzzle.rating - rating) / 400))))


@pytest.mark.parametrize("ladder", LADDERS)
def test_a_puzzle_is_solved_move_by_move_and_shows_no_secret(astrid, ladder):
    puzzle = by_rating(ladder)[-1]
    shown, moves = (
        astrid.get(f"/api/v1/puzzles/{puzzle.game}/{puzzle.id.upper()}/").json(),
        solution_of(puzzle),
    )
    assert not {"position", "solution"} & set(shown) and "hands" not in shown["start"]["view"]
    assert shown["start"]["view"]["you"]["seat"] == shown["seat"]
    answers = [post(astrid, puzzle, "moves", moves=moves[: n + 1]).json() for n in range(len(moves))]
    assert [answer["status"] for answer in answers] == ["going"] * (len(moves) - 1) + ["solved"]
    assert [answer["you"]["rating"] for answer in answers[-2:]] == [1000, 1000 + rated(puzzle, 1)]
    assert "turn is over" in post(astrid, puzzle, "moves", moves=[*moves, "end"]).json()["detail"]


@pytest.mark.parametrize("ladder", LADDERS)
def test_only_the_first_try_is_rated(astrid, ladder):
    first, second = by_rating(ladder)[:2]
    answer = miss(astrid, first)
    assert (answer["status"], answer["you"]["rating_change"]) == ("missed", rated(first, 0))
    miss(astrid, first)
    you = solve(astrid, first)["you"]
    assert (you["rating"], you["result"], you["solved"], you["streak"]) == (
        1000 + rated(first, 0),
        "missed",
        1,
        0,
    )
    won = solve(astrid, second)["you"]
    assert solve(astrid, second)["you"] == miss(astrid, second)["you"] == won


def test_a_streak_grows_survives_a_hint_and_ends_with_a_miss(astrid):
    puzzles = by_rating("ravens")
    assert [solve(astrid, puzzle)["you"]["streak"] for puzzle in puzzles[:2]] == [1, 2]
    before = PuzzleRating.objects.get().value
    post(astrid, puzzles[2], "hint")
    you = solve(astrid, puzzles[2])["you"]
    assert (you["result"], you["rating"], you["streak"], you["solved"]) == ("hinted", before, 2, 3)
    you = post(astrid, puzzles[3], "solution").json()["you"]
    assert (you["result"], you["streak"], you["best_streak"]) == ("missed", 0, 2)


def test_the_rating_settles_after_ten_puzzles(astrid):
    puzzles = by_rating("ravens")
    you = [solve(astrid, puzzle)["you"] for puzzle in puzzles[:10]]
    assert [one["provisional"] for one in you[-2:]] == [True, False]
    assert miss(astrid, puzzles[10])["you"]["rating_change"] == rated(puzzles[10], 0, you[-1]["rating"], k=32)


@pytest.mark.parametrize("ladder", LADDERS)
def test_hints_alone_lead_to_the_goal_and_the_solution_is_played_out(api, ladder):
    visitor, puzzle, moves = api(), by_rating(ladder)[-1], []
    for left in range(len(solution_of(puzzle)), 0, -1):
        hint = post(visitor, puzzle, "hint", moves=moves).json()
        assert hint["moves_left"] == left
        moves.append(hint["move"])
    answer = post(visitor, puzzle, "moves", moves=moves).json()
    assert (answer["status"], answer["you"]) == ("solved", None)
    assert [post(visitor, puzzle, "hint", moves=line).status_code for line in (moves, ["end"])] == [409, 409]
    frames = post(visitor, puzzle, "solution").json()["frames"]
    assert [frame["move"] for frame in frames] == solution_of(puzzle)
    assert not PuzzleAttempt.objects.exists()


def test_bad_input_is_named_and_costs_nothing(astrid):
    puzzle = by_rating("ravens")[0]
    bodies = ({"moves": ["dance"]}, {"moves": ["draw loki"]}, {"move": "end"}, {"moves": ["end"] * 61})
    codes = [post(astrid, puzzle, "moves", **body).json()["code"] for body in bodies]
    assert codes == ["unreadable_move", "illegal_move", "invalid", "invalid"]
    assert not PuzzleAttempt.objects.exists()
    assert "ravens, catan, catastrophes" in astrid.get("/api/v1/puzzles/next/?ladder=chess").json()["detail"]
    for path in ("/api/v1/puzzles/ravens/x/", "/puzzles/ravens/x/", "/puzzles/next/chess/"):
        assert astrid.get(path).status_code == 404


def test_the_next_puzzle_is_near_the_rating_and_new(astrid, make_user):
    def following(**query):
        return astrid.get("/api/v1/puzzles/next/", {"ladder": " Ravens ", **query}).json()

    puzzles, user = by_rating("ravens"), make_user("astrid")
    assert abs(following()["rating"] - 1000) < 150
    PuzzleRating.objects.create(user=user, game="ravens", value=1800)
    assert abs(following()["rating"] - 1800) < 150
    unsolved, untried, *rest = puzzles
    PuzzleAttempt.objects.bulk_create(
        PuzzleAttempt(user=user, game="ravens", puzzle=one.id, solved_at=timezone.now()) for one in rest
    )
    miss(astrid, unsolved)
    assert following()["id"] == untried.id
    assert following(after=untried.id)["id"] == unsolved.id
    solve(astrid, unsolved), solve(astrid, untried)
    assert following()["ladder"] == "ravens"


def test_the_daily_puzzles_take_turns_and_do_not_repeat_within_three_months():
    days = [daily_puzzle(date(2027, 1, 1) + timedelta(days=n)) for n in range(90)]
    assert len(set(days)) == 90
    assert {puzzle.ladder for puzzle in days[:3]} == {ladder.name for _, ladder, _ in puzzle_sets()}
    assert all(puzzle.rating in DAILY_RATINGS for puzzle in days)


def test_the_daily_streak_counts_days_in_a_row(api, make_user, monkeypatch):
    def at(day, hour=12, minute=0):
        monkeypatch.setattr(timezone, "now", lambda: datetime(2027, 3, day, hour, minute, tzinfo=UTC))
        return api(make_user("astrid"))

    def streak(client):
        daily = client.get("/api/v1/puzzles/").json()["daily"]
        return daily["solved"], daily["streak"]

    first, second, third = (daily_puzzle(date(2027, 3, day)) for day in (1, 2, 3))
    assert at(1).get("/puzzles/daily/").url == api().get("/puzzles/daily/").url == first.url
    solve(at(1), first), solve(at(1), first), solve(at(1), third)
    assert [streak(at(1)), streak(at(2))] == [(True, 1), (False, 1)]
    solve(at(3, 0, 20), second)  # It was opened before midnight.
    assert streak(at(3)) == (False, 2)
    solve(at(3), third)  # One that was solved earlier counts on its day.
    assert [streak(at(3)), streak(at(5))] == [(True, 3), (False, 0)]


def test_copying_the_solution_counts_for_nothing_until_a_day_has_passed(astrid):
    def counted():
        overview = astrid.get("/api/v1/puzzles/").json()
        return overview["daily"]["streak"], sum(one["solved"] for one in overview["sets"])

    puzzle = daily_puzzle(timezone.now().date())
    post(astrid, puzzle, "solution")
    assert solve(astrid, puzzle)["you"]["knows_solution"] and counted() == (0, 0)
    PuzzleAttempt.objects.update(solution_shown_at=timezone.now() - timedelta(hours=25))
    assert not solve(astrid, puzzle)["you"]["knows_solution"] and counted() == (1, 1)
