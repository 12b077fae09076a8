"""Each seat's winning chances through a match, and the decisions that cost the most. Pure Python."""

from collections import deque
from random import Random

from games.catalogue import BOT_MEMORY, Game, Observation
from games.core.attendance import Attendance
from games.core.records import steps
from games.rules import Event, Json

MISTAKES_A_SEAT = 3
LEAST_COST = 0.01


def review_record(game: Game, record: Json) -> Json:
    game = game.at_version(record.get("rules_version"))
    assert game.analyst
    history: deque[list[Event]] = deque(maxlen=BOT_MEMORY)
    chances: list[list[float]] = []
    mistakes: dict[int, list[Json]] = {}
    before = next(steps(game, record)).state
    attendance = Attendance.read(record, len(game.rules.points(before)))
    for number, (line, events, state) in enumerate(steps(game, record)):
        chances.append([round(chance, 3) for chance in game.analyst.chances(state)])
        if (
            line
            and attendance.is_own_move(line.seat, number)
            and len((listed := game.rules.listed_moves(before, line.seat)).texts) > 1
        ):
            observation = Observation.of(game.rules, before, line.seat, history)
            if listed.cut and line.move not in listed.texts:
                observation = observation._replace(legal=[*listed.texts, line.move])
            critique = game.analyst.critique(observation, line.move, Random(number))
            if critique and critique.cost >= LEAST_COST:
                mistakes.setdefault(line.seat, []).append(
                    {
                        "number": number,
                        "seat": line.seat,
                        "played": line.move,
                        "better": critique.better,
                        "cost": round(critique.cost, 3),
                    }
                )
        history.append(events)
        before = state
    worst = [sorted(found, key=lambda m: -m["cost"])[:MISTAKES_A_SEAT] for found in mistakes.values()]
    return {
        "chances": chances,
        "mistakes": sorted((m for found in worst for m in found), key=lambda m: m["number"]),
    }
