import re
from array import array
from dataclasses import dataclass
from io import StringIO

import pytest
from django.core.management import CommandError, call_command

from games.bots.arena import Contest, Result, play_match, play_matches
from games.bots.arena_report import bands, calibration_table, percentile, scores, wilson_interval
from games.catalogue import BOT_MEMORY, GAMES, Game, Ladder, Observation
from games.management.commands.arena import Command
from games.rules import BadOptions, Event, IllegalMove, Rules, Term, places_by


class Heap(Rules):
    """In turn, each seat secretly rolls a die and keeps or drops it. The largest heap wins."""

    version, seat_counts, move_limit = 1, range(2, 4), 1000

    def check_options(self, options):
        if set(options) - {"moves"}:
            raise BadOptions("There is no such option.")
        return {"moves": 6, **options}

    def start(self, seats, options, chance, first=None):
        return {"heaps": [0] * seats, "left": options["moves"], "log": []}

    def to_act(self, state):
        return [state["left"] % len(state["heaps"])] if state["left"] else []

    def legal(self, state, seat):
        return ["drop", "keep"]

    def apply(self, state, seat, move, chance, events=None):
        if move not in self.legal(state, seat):
            raise IllegalMove("Keep it or drop it.")
        die = chance.die()
        state["heaps"][seat] += die * (move == "keep")
        state["left"] -= 1
        events += [Event("rolled", {"left": state["left"]}, {"die": die}, [seat])] * (die % 3)
        state["log"].append(events)

    def default_move(self, state, seat):
        return "drop"

    def points(self, state):
        return state["heaps"]

    def places(self, state):
        return None if state["left"] else self.standing(state)

    def standing(self, state):
        return places_by(state["heaps"])

    def public_view(self, state):
        return {"left": state["left"]}

    def private_view(self, state, seat):
        return {"heap": state["heaps"][seat]}

    copy = read_position = write_position = staticmethod(dict)
    read_move = write_move = staticmethod(str)


class Evens:
    def chances(self, state):
        return [0.5, 0.5]


def keeper(observation, random):
    return "keep"


def dropper(observation, random):
    return "drop"


def gambler(observation, random):
    return random.choice(observation.legal)


def cheat(observation, random):
    return "steal"


@dataclass(frozen=True)
class Thinker:
    effort: float = 1

    def __call__(self, observation, random):
        return "keep" if self.effort > 0.5 else "drop"

    def with_effort(self, effort):
        return Thinker(effort)


def contest(*bots, moves=6):
    return Contest(Heap(), {"moves": moves}, [(bot.__name__, bot) for bot in bots])


@pytest.fixture
def arena(monkeypatch):
    bots = {"easy": dropper, "hard": keeper, "expert": Thinker()}
    ladder = Ladder("long-heap", Term("Long heap"), {"moves": 20})
    game = Game("heap", Term("Heap"), Term("Dice."), Heap(), bots, [], [ladder], analyst=Evens())
    monkeypatch.setitem(GAMES, "heap", game)

    def run(*words):
        output = StringIO()
        call_command(Command(), "--games=4", "--jobs=1", *words, stdout=output, verbosity=0)
        return output.getvalue()

    return run


def test_seats_rotate():
    results = list(play_matches(contest(keeper, dropper, gambler), range(3)))
    assert [result.names.index("keeper") for result in results] == [0, 1, 2]


def test_results_depend_on_the_seed_and_not_on_the_jobs():
    def places(seeds, jobs):
        return [result.places for result in play_matches(contest(gambler, gambler, gambler), seeds, jobs)]

    assert places(range(12), 1) == places(range(12), 2) != places(range(12, 24), 1)


def test_a_bot_sees_what_the_site_would_send():
    states, agreed = [], []

    def checker(observation, random):
        state = states[-1]
        expected = Observation.of(Heap(), state, observation.seat, state["log"][-BOT_MEMORY:])
        agreed.append(observation == expected)
        return "keep"

    play_match(contest(checker, checker, moves=BOT_MEMORY + 20), 1, states.append)
    assert agreed == [True] * (BOT_MEMORY + 20)


def test_a_match_stops_at_the_move_limit_placed_as_it_stands():
    result = play_match(contest(keeper, dropper, moves=5000), 0)
    assert (result.moves, result.places) == (Heap.move_limit, [1, 2])


def test_a_failing_bot_gets_the_default_move_and_is_reported():
    result = play_match(contest(cheat, keeper), 0)
    assert result.places == [2, 1]
    assert len(result.failures) == 3
    assert result.failures[0].startswith("cheat, seed 0, move 0: IllegalMove")


def test_shared_first_places_split_the_win_and_names_are_pooled():
    def result(places):
        return Result(0, ["a", "b", "b"], [array("d", [0.5])] * 3, places)

    second, first = sorted(scores([result([1, 1, 3]), result([3, 1, 2])]))
    assert (first.name, first.seats, first.win_rate, first.mean_place) == ("b", 2, 0.75, 1.75)
    assert (second.name, second.seats, second.win_rate, second.mean_place) == ("a", 1, 0.25, 2)


def test_statistics_match_known_values():
    assert wilson_interval(0.5, 100) == pytest.approx((0.4038, 0.5962), abs=1e-4)
    assert wilson_interval(0, 10) == pytest.approx((0, 0.2775), abs=1e-4)
    assert percentile(range(200, 0, -1), 0.99) == 198


def test_calibration_compares_forecasts_with_wins():
    assert bands([(0.25, 1), (0.25, 0), (1, 1)]) == [(0.2, 2, 0.25, 0.5), (0.9, 1, 1, 1)]
    table = calibration_table([Result(0, ["a", "b"], [], [1, 2], forecasts=[[0.8, 0.2]])])
    assert "result: 20.0 points. Brier score: 0.040; equal chances for all would score 0.250" in table


def test_the_command_reports_wins_and_calibration(arena):
    output = arena("Long-Heap", " HARD", "easy", "--calibrate")
    assert re.search(r"hard +1 +100\.0% +51\.0% to 100\.0% +1\.00", output)
    assert "Matches: 4, of 20 moves" in output
    assert re.search(r"50% to 60% +16 +50\.0% +50\.0%", output)


def test_options_go_over_the_ladders(arena):
    assert "of 8 moves" in arena("long-heap", "hard", "easy", "--options", '{"moves": 8}')


@pytest.mark.parametrize(
    ("words", "cause"),
    [
        (["chess", "easy", "easy"], "no game or ladder “chess”"),
        (["heap", "easy"], "Heap is for 2–3 players"),
        (["heap", "easy", "wizard"], "no bot “wizard”. Choose from: easy, hard"),
        (["heap", "easy", "no_such_module:bot"], "cannot be loaded"),
        (["heap", "easy", "math:pi"], "not a function"),
        (["heap", "easy", "easy", "--options={"], "not valid JSON"),
        (["heap", "easy", "easy", '--options={"x": 1}'], "no such option"),
        (["heap", "easy", "easy", "--games=0"], "--games must be from 1"),
        (["heap", "easy", "easy", "--jobs=-1"], "--jobs must be from 1"),
        (["heap", "easy", f"{__name__}:cheat"], "replaced 12 failed ones"),
    ],
)
def test_the_command_names_the_cause_of_a_fault(arena, words, cause):
    with pytest.raises(CommandError, match=cause):
        arena(*words)


def test_an_entrant_with_an_effort_plays_with_it_under_its_own_name(arena):
    table = arena("heap", "expert", " Expert @ .250")
    assert re.search(r"expert +1 +100\.0%", table)
    assert re.search(r"expert@0\.25 +1 +0\.0%", table)


@pytest.mark.parametrize(
    ("entrant", "cause"),
    [
        ("hard@0.5", "“hard” has no work budget"),
        *((f"expert@{effort}", "from 0 to 1") for effort in ("", "2", "-1", "nan", "half", "1@1")),
    ],
)
def test_a_bad_effort_is_refused(arena, entrant, cause):
    with pytest.raises(CommandError, match=cause):
        arena("heap", entrant, "easy")
