"""An allowance for each decision plus a reserve for the match. Pure Python: the time is passed in."""

from collections.abc import Collection, Sequence
from dataclasses import dataclass
from typing import NamedTuple

from games.rules import BadOptions, Json

DAY = 86400
STRIKES_TO_LOSE = 3
ANSWER_SECONDS = 15
DAILY_ANSWER_SECONDS = 8 * 3600
FIRST_MOVE_SECONDS = 90
MIN_MOVE_SECONDS = 2
MAX_SECONDS = 14 * DAY


class Clock(NamedTuple):
    name: str
    move: int | None
    reserve: int | None

    @property
    def by_correspondence(self) -> bool:
        return (self.move or 0) >= DAY


PRESETS = {
    "quick": Clock("quick", 15, 120),
    "standard": Clock("standard", 45, 300),
    "daily": Clock("daily", DAY, DAY),
    "none": Clock("none", None, None),
}
RANKED_PRESETS = ("quick", "standard", "daily")


def read_clock(value: object) -> Clock:
    if isinstance(value, str) and value.strip().lower() in PRESETS:
        return PRESETS[value.strip().lower()]
    if not isinstance(value, dict) or not {"move"} <= value.keys() <= {"move", "reserve"}:
        raise BadOptions("A clock is quick, standard, daily, none, or the seconds of “move” and “reserve”.")
    move, reserve = value["move"], value.get("reserve", 0)
    for name, seconds, least in (("move", move, MIN_MOVE_SECONDS), ("reserve", reserve, 0)):
        if type(seconds) is not int or not least <= seconds <= MAX_SECONDS:
            raise BadOptions(
                "A clock's “%(name)s” is a whole number of seconds from %(least)d to %(most)d.",
                name=name,
                least=least,
                most=MAX_SECONDS,
            )
    return Clock("custom", move, reserve)


@dataclass(slots=True)
class SeatClock:
    reserve: float
    since: int = 0
    """The version at which the seat's present decision began. A move sent with an older one is stale."""
    to_act: bool = False
    answering: bool = False
    free_until: float | None = None
    deadline: float | None = None
    strikes: int = 0
    moved: bool = False

    def copy(self) -> "SeatClock":
        return SeatClock(
            self.reserve,
            self.since,
            self.to_act,
            self.answering,
            self.free_until,
            self.deadline,
            self.strikes,
            self.moved,
        )

    def stop(self, now: float) -> None:
        if self.free_until is not None and now > self.free_until and self.moved and not self.answering:
            self.reserve = max(0.0, self.reserve - (now - self.free_until))
        self.to_act = self.answering = False
        self.free_until = self.deadline = None

    def shown(self, clock: Clock, now: float) -> Json:
        if self.free_until is None or self.deadline is None:
            allowance: float | None = clock.move
            reserve, remaining = self.reserve, None
        else:
            allowance = round(max(0.0, self.free_until - now), 1)
            remaining = round(max(0.0, self.deadline - now), 1)
            reserve = min(self.reserve, remaining) if self.deadline > self.free_until else self.reserve
        return {
            "running": remaining is not None,
            "allowance": allowance,
            "reserve": None if clock.move is None else round(reserve, 1),
            "remaining": remaining,
            "strikes": self.strikes,
            "moved": self.moved,
        }


def wind(
    clock: Clock,
    seats: Sequence[SeatClock],
    *,
    mover: int | None,
    to_act: Collection[int],
    answering: Collection[int],
    untimed: Collection[int],
    version: int,
    now: float,
) -> None:
    """After a move, or with no `mover` at the start: stop and start the clocks concerned."""
    answer_time = DAILY_ANSWER_SECONDS if clock.by_correspondence else ANSWER_SECONDS
    for number, seat in enumerate(seats):
        acts, answers = number in to_act, number in answering
        if number != mover and (acts, answers) == (seat.to_act, seat.answering):
            continue
        # By correspondence the allowance is for the whole turn.
        carried = seat.free_until if clock.by_correspondence and not seat.answering and seat.moved else None
        seat.stop(now)
        seat.since, seat.to_act, seat.answering = version, acts, answers
        if not acts or number in untimed:
            continue
        if answers:
            seat.free_until = seat.deadline = now + answer_time
        elif clock.move is not None and not seat.moved:
            first = max(clock.move, min(clock.move + seat.reserve, FIRST_MOVE_SECONDS))
            seat.free_until = seat.deadline = now + first
        elif clock.move is not None:
            # Whoever asks a question does not pay for the time that the answers may take.
            answered_by = now + (answer_time if answering else 0)
            seat.free_until = answered_by + clock.move if carried is None else max(carried, answered_by)
            seat.deadline = seat.free_until + seat.reserve
