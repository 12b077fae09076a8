"""The review of a match: winning chances, the costliest decisions, and luck beside play. Pure Python."""

from collections import deque
from collections.abc import Iterable
from random import Random
from statistics import fmean
from typing import Any

from games.catalogue import BOT_MEMORY, Game, Observation
from games.core.attendance import Attendance
from games.core.coach import Luck
from games.core.notation import Line, play_line
from games.core.records import steps
from games.core.review_chart import Fall, fit_chart
from games.core.review_summary import summarise
from games.rules import Event, Json

REVIEW_FORMAT = 2
"""Raise it when reviews gain something or a reason is reworded. Older ones are then written anew."""
MISTAKES_A_SEAT = 5
LEAST_COST = 0.01
LUCK_SAMPLES = 24


def judge_move(game: Game, observation: Observation, played: str, number: int, praise: bool = True) -> Json:
    """What the seat's legal move gave away, by what the seat knew. `number` is the move's, from 1.

    `better` is a move or `None`, `cost` is a winning chance in whole per cent, and `judged` is false for a
    move that cannot be judged. `reason` speaks for the better move or, with `praise`, for a good one.
    A game with a coach adds `chance` (after the move played), `loss` and `opening`.
    """
    found: Json = {"judged": False, "better": None, "cost": 0, "reason": None}
    best, cost = played, 0.0
    if game.coach:
        if verdict := game.coach.judge(observation, played):
            best, cost = verdict.best, verdict.chance_best - verdict.chance_played
            found.update(
                judged=True, chance=verdict.chance_played, loss=verdict.loss, opening=verdict.opening
            )
    elif game.analyst and len(observation.legal) > 1:
        critique = game.analyst.critique(observation, played, Random(number))
        found["judged"] = bool(critique) or played in observation.legal
        best, cost = critique or (played, 0.0)
    if cost >= LEAST_COST:
        reason = game.coach and game.coach.reason(observation, best, played)
        found.update(better=best, cost=round(cost, 2), reason=reason)
    elif praise and game.coach and found["judged"]:
        found["reason"] = game.coach.reason(observation, played)
    return found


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
        if line and own and (observation := _observation(game, before, line, history)):
            found = judge_move(game, observation, line.move, number, praise=False)
            if found["judged"]:
                judgements[line.seat].append(
                    {**found, "number": number, "seat": line.seat, "played": line.move}
                )
            if found["better"]:
                drawn = chances[-1][line.seat] - _mean_chance(game, before, line) if line.outcomes else 0.0
                falls.append(Fall(number, line.seat, found["cost"], found.get("chance"), drawn))
        history.append(events)
        before = state
    fitted = fit_chart(chances, falls)
    mistakes = [{**found, **fitted[found["number"]]} for own in judgements for found in _costliest(own)]
    findings = {
        "format": REVIEW_FORMAT,
        "chances": chances,
        "mistakes": sorted(mistakes, key=lambda mistake: mistake["number"]),
    }
    if coach := game.coach:
        findings["summary"] = [
            summarise(coach, judgements[seat], [one for one in luck if one.seat == seat]) for seat in seats
        ]
    return findings


def _observation(game: Game, state: Any, line: Line, history: Iterable[list[Event]]) -> Observation | None:
    """`None` if the seat had no choice."""
    listed = game.rules.listed_moves(state, line.seat)
    if len(listed.texts) < 2:
        return None
    observation = Observation.of(game.rules, state, line.seat, history)
    if listed.cut and line.move not in listed.texts:
        return observation._replace(legal=[*listed.texts, line.move])
    return observation


def _mean_chance(game: Game, state: Any, line: Line) -> float:
    """The seat's chance after this move, averaged over a sample of its outcomes."""
    assert game.analyst
    random, undrawn = Random(0), line._replace(outcomes=None)
    results = [play_line(game.rules, state, undrawn, random)[0] for _ in range(LUCK_SAMPLES)]
    return fmean(game.analyst.chances(result)[line.seat] for result in results)


def _costliest(judgements: list[Json]) -> list[Json]:
    worst = sorted((found for found in judgements if found["better"]), key=lambda found: -found["cost"])
    keys = ("number", "seat", "played", "better", "cost", "reason")
    return [{key: found[key] for key in keys} for found in worst[:MISTAKES_A_SEAT]]
