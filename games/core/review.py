"""The review of a match: winning chances, the costliest decisions, and luck beside play. Pure Python."""

from collections import deque
from collections.abc import Iterable
from random import Random
from statistics import fmean
from typing import Any

from games.catalogue import BOT_MEMORY, Game, Observation
from games.core.attendance import Attendance
from games.core.coach import Luck, Verdict
from games.core.notation import Line, play_line
from games.core.records import steps
from games.core.review_chart import Fall, fit_chart
from games.core.review_summary import summarise
from games.rules import Event, Json, Rules

REVIEW_FORMAT = 5
"""Raise it when reviews gain something or a reason is reworded. Older ones are then written anew."""
MISTAKES_A_SEAT = 5
LEAST_COST = 0.01
SLIGHT_LOSS, SERIOUS_LOSS = 0.2, 1.0
"""In the unit of `Verdict.loss`. The bots are not precise enough to call less than the first an error."""
DECIDED = 0.1
"""A match is all but decided for a seat whose chance is this near to 0 or 1."""
LUCK_SAMPLES = 24


def judge_move(game: Game, observation: Observation, played: str, number: int, explain: bool = True) -> Json:
    """What the seat's legal move gave away, by what the seat knew. `number` is the move's, from 1.

    `better` is a move or `None`, and `cost` is a winning chance in whole per cent. A chance near 0 or 1
    hardly moves, so `grade` also goes by the bot's own loss: `best`, `close`, `error`, `missed_win`, or
    `None` for a move that cannot be `judged`. `reason` speaks for the better move. With `explain`,
    a move that is no error has a reason too, and any but the best has a `drawback`.
    A game with a coach adds `chance` (after the move played), `loss` and `opening`.
    """
    found: Json = {
        "judged": False,
        "grade": None,
        "better": None,
        "cost": 0,
        "reason": None,
        "drawback": None,
    }
    best, cost, coach = played, 0.0, game.coach
    verdict = coach.judge(observation, played) if coach else None
    if verdict:
        best, cost = verdict.best, verdict.chance_best - verdict.chance_played
        found.update(chance=verdict.chance_played, loss=verdict.loss, opening=verdict.opening)
    elif coach or not game.analyst or len(observation.legal) < 2:
        return found
    elif critique := game.analyst.critique(observation, played, Random(number)):
        best, cost = critique
    elif played not in observation.legal:
        return found
    cost = round(cost, 2) if cost >= LEAST_COST else 0
    better = None if best == played else best
    grade = _grade(cost, verdict) if better else "best"
    found.update(judged=True, grade=grade, cost=cost, better=better)
    if coach and (explain or grade in ("error", "missed_win")):
        found["reason"] = coach.reason(observation, best, played if better else None)
    if coach and explain and better:
        found["drawback"] = coach.drawback(observation, played, better)
    return found


def _grade(cost: float, verdict: Verdict | None) -> str:
    if verdict and verdict.missed_win:
        return "missed_win"
    return "error" if cost or (verdict and verdict.loss >= SLIGHT_LOSS) else "close"


def review_record(game: Game, record: Json) -> Json:
    game = game.at_version(record.get("rules_version"))
    assert game.analyst
    history: deque[list[Event]] = deque(maxlen=BOT_MEMORY)
    before = next(steps(game, record)).state
    seats = range(len(game.rules.points(before)))
    attendance = Attendance.read(record, len(seats))
    chances: list[list[float]] = []
    judgements: list[list[Json]] = [[] for _ in seats]
    falls: list[Fall] = []
    luck: list[Luck] = []
    for number, (line, events, state) in enumerate(steps(game, record)):
        chances.append([round(chance, 3) for chance in game.analyst.chances(state)])
        if line and line.outcomes and game.coach:
            luck += game.coach.luck(before, events)
        own = line and attendance.is_own_move(line.seat, number)
        if line and own and len(game.rules.listed_moves(before, line.seat).texts) > 1:
            observation = observation_with(game.rules, before, line.seat, history, line.move)
            found = judge_move(game, observation, line.move, number, explain=False)
            if found["judged"]:
                judgements[line.seat].append(
                    {**found, "number": number, "seat": line.seat, "played": line.move}
                )
            if found["cost"]:
                drawn = chances[-1][line.seat] - _mean_chance(game, before, line) if line.outcomes else 0.0
                falls.append(Fall(number, line.seat, found["cost"], found.get("chance"), drawn))
        history.append(events)
        before = state
    fitted = fit_chart(chances, falls)
    mistakes = [found for own in judgements for found in _costliest(own)]
    others = [found for own in judgements for found in _other_errors(own)]
    findings = {
        "format": REVIEW_FORMAT,
        "chances": chances,
        "mistakes": _listed(mistakes, fitted),
        "other_errors": _listed(others, fitted),
    }
    if coach := game.coach:
        findings["summary"] = [
            summarise(coach, judgements[seat], [one for one in luck if one.seat == seat]) for seat in seats
        ]
    return findings


def observation_with(
    rules: Rules[Any, Any], state: Any, seat: int, history: Iterable[list[Event]], move: str
) -> Observation:
    """What the seat knew. If its list of legal moves is cut, this legal move is in it all the same."""
    observation = Observation.of(rules, state, seat, history)
    if move not in observation.legal and rules.listed_moves(state, seat).cut:
        return observation._replace(legal=[*observation.legal, move])
    return observation


def _mean_chance(game: Game, state: Any, line: Line) -> float:
    """The seat's chance after this move, averaged over a sample of its outcomes."""
    assert game.analyst
    random, undrawn = Random(0), line._replace(outcomes=None)
    results = [play_line(game.rules, state, undrawn, random)[0] for _ in range(LUCK_SAMPLES)]
    return fmean(game.analyst.chances(result)[line.seat] for result in results)


def _costliest(judgements: list[Json]) -> list[Json]:
    worst = sorted((found for found in judgements if found["cost"]), key=lambda found: -found["cost"])
    return worst[:MISTAKES_A_SEAT]


def _other_errors(judgements: list[Json]) -> list[Json]:
    """Missed wins and serious errors that the costs do not show. Lesser errors only fill a short list."""
    costliest = _costliest(judgements)
    wins = [found for found in judgements if found["grade"] == "missed_win" and found not in costliest]
    free = [found for found in judgements if found["grade"] == "error" and not found["cost"]]
    free.sort(key=lambda found: -found["loss"])
    serious = len(wins) + sum(found["loss"] >= SERIOUS_LOSS for found in free)
    return [*wins, *free][: min(MISTAKES_A_SEAT, max(serious, MISTAKES_A_SEAT - len(costliest)))]


def _listed(judgements: list[Json], fitted: dict[int, Json]) -> list[Json]:
    return [
        {
            **{key: found[key] for key in ("number", "seat", "played", "better", "cost", "reason")},
            "missed_win": found["grade"] == "missed_win",
            "decided": not found["cost"] and not DECIDED < found["chance"] < 1 - DECIDED,
            **fitted.get(found["number"], {}),
        }
        for found in sorted(judgements, key=lambda found: found["number"])
    ]
