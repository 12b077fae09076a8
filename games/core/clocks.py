"""An allowance for each decision plus a reserve for the match. Pure Python: the time is passed in."""

from collections.abc import Collection, Sequence
from dataclasses import dataclass, fields
from operator import attrgetter
from typing import NamedTuple

from games.rules import BadOptions, Json, MoveKind

DAY = 86400
STRIKES_TO_LOSE = 3
TIMEOUTS_TO_LOSE = 5
ANSWER_SECONDS = 15
EXTENSION_SECONDS = 30
ANIMATION_SECONDS = 2
"""About how long a page takes to show somebody else's move."""
MAX_BACKLOG_SECONDS = 10
"""A page that has fallen further behind than this speeds its animations up."""
DAILY_ANSWER_SECONDS = 8 * 3600
FIRST_MOVE_SECONDS = 90
MIN_MOVE_SECONDS = 2
MAX_SECONDS = 14 * DAY
LIVE_BELOW_SECONDS = 3600


class Clock(NamedTuple):
    name: str
    move: int | None
    reserve: int | None

    @property
    def by_correspondence(self) -> bool:
        return (self.move or 0) >= DAY

    @property
    def is_live(self) -> bool:
        """Whether the players have to stay at the table."""
        return self.move is not None and self.move < LIVE_BELOW_SECONDS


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
    """Timeouts in a row."""
    moved: bool = False
    timeouts: int = 0
    """Timeouts in the whole match."""
    in_turn: bool = False
    turns: int | None = None
    """The number of finished turns; `None` in a match that was stored without this count."""
    unused: float | None = None
    """What was left of the allowance when the clock last stopped in this turn."""
    spare: float = 0
    """What is left of the turn's second allowance, from which routine moves renew the first."""
    struck: bool = False
    """The seat has had its strike for this turn."""
    shown_until: float = 0
    """When the player's page will probably have finished showing the others' moves so far."""
    extended: bool = False
    """The time for the present answer has been extended."""
    order_at: float | None = None
    """When a standing order will move for the seat. This is the seat's secret."""

    def __post_init__(self) -> None:
        # A match may have been stored with strikes but without their total.
        if self.timeouts < self.strikes:
            self.timeouts = self.strikes

    def copy(self) -> "SeatClock":
        return SeatClock(*_FIELDS(self))

    @property
    def has_forfeited(self) -> bool:
        return self.strikes >= STRIKES_TO_LOSE or self.timeouts >= TIMEOUTS_TO_LOSE

    def strike(self) -> None:
        """Count a timeout. A turn that waited for others can resume with no time left, but counts once."""
        if not (self.struck or self.answering):
            self.strikes, self.timeouts, self.struck = self.strikes + 1, self.timeouts + 1, True

    def stop(self, now: float) -> None:
        self.pause(now)
        self.to_act = self.answering = self.extended = False
        self.order_at = None

    def postpone(self, seconds: float) -> None:
        if self.free_until is not None and self.deadline is not None:
            self.free_until, self.deadline = self.free_until + seconds, self.deadline + seconds

    def start_afresh(self, now: float) -> None:
        """For a player who comes back: no strikes, and a whole allowance for whatever is asked of them."""
        self.stop(now)
        self.strikes, self.timeouts, self.struck, self.unused = 0, 0, False, None

    def pause(self, now: float) -> None:
        if self.free_until is not None and self.moved and not self.answering:
            self.unused = max(0.0, self.free_until - now)
            self.reserve = max(0.0, self.reserve - max(0.0, now - self.free_until))
        self.free_until = self.deadline = None

    def renew(self, allowance: float, *, in_full: bool) -> None:
        if in_full or self.unused is None:
            self.unused = self.spare = allowance
        else:
            taken = min(self.spare, max(0.0, allowance - self.unused))
            self.unused, self.spare = self.unused + taken, self.spare - taken

    def shown(self, clock: Clock, now: float, *, paused: bool = False) -> Json:
        if self.free_until is None or self.deadline is None:
            allowance = round(self.unused, 1) if self.in_turn and self.unused is not None else clock.move
            reserve, remaining = self.reserve, None
        else:
            allowance = round(max(0.0, self.free_until - now), 1)
            remaining = round(max(0.0, self.deadline - now), 1)
            reserve = min(self.reserve, remaining) if self.deadline > self.free_until else self.reserve
        return {
            "running": remaining is not None and not paused,
            "allowance": allowance,
            "reserve": None if clock.move is None else round(reserve, 1),
            "remaining": None if paused else remaining,
            "strikes": self.strikes,
            "timeouts": self.timeouts,
            "moved": self.moved,
        }


_FIELDS = attrgetter(*(field.name for field in fields(SeatClock)))


def update_clocks(
    clock: Clock,
    seats: Sequence[SeatClock],
    *,
    mover: int | None,
    to_act: Collection[int],
    answering: Collection[int],
    untimed: Collection[int],
    version: int,
    now: float,
    turn: int | None = None,
    kind: MoveKind = "progress",
) -> None:
    """Stop and start the clocks after a move of this `kind`. With no `mover`, no move earns time."""
    for number, seat in enumerate(seats):
        acts, answers, in_turn = number in to_act, number in answering, number == turn
        arrives = acts and not seat.to_act
        if number == mover or (acts, answers) != (seat.to_act, seat.answering):
            seat.stop(now)
            seat.since, seat.to_act, seat.answering = version, acts, answers
        if in_turn != seat.in_turn or not (acts or in_turn):
            if seat.in_turn and seat.turns is not None:
                seat.turns += 1
            seat.in_turn, seat.unused, seat.struck = in_turn, None, False
        if number in untimed:
            continue
        backlog = 0 if number == mover or seat.shown_until < now else seat.shown_until - now
        if number == mover:
            seat.shown_until = 0
        elif mover is not None:
            seat.shown_until = now + min(MAX_BACKLOG_SECONDS, backlog + ANIMATION_SECONDS)
        if not acts:
            continue
        if answers:
            if seat.deadline is None:
                seconds = DAILY_ANSWER_SECONDS if clock.by_correspondence else ANSWER_SECONDS + backlog
                seat.free_until = seat.deadline = now + seconds
        elif clock.move is None:
            continue
        elif not seat.moved:
            if seat.deadline is None:
                first = max(clock.move, min(clock.move + seat.reserve, FIRST_MOVE_SECONDS))
                seat.free_until = seat.deadline = now + first
        else:
            # By correspondence the allowance is for the whole turn.
            earned = kind if number == mover and not clock.by_correspondence else "negotiation"
            _run(seat, clock.move, "routine" if arrives else earned, now, waiting=bool(answering))


def _run(seat: SeatClock, allowance: int, earned: MoveKind, now: float, *, waiting: bool) -> None:
    """Start a clock. That of a seat which is `waiting` for answers to its offer stays paused."""
    if seat.deadline is not None:
        if waiting:
            seat.pause(now)
        return
    if seat.unused is None or earned != "negotiation":
        seat.renew(allowance, in_full=earned == "progress")
    if not waiting:
        seat.free_until = now + (seat.unused or 0)
        seat.deadline = seat.free_until + seat.reserve
