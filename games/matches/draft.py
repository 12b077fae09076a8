"""The next state of a match, worked out in memory. Nothing here is stored or seen until `store` saves it."""

import copy
from datetime import datetime
from typing import NamedTuple

import orjson
from django.utils import timezone

from games.chance import FairChance
from games.core.clocks import DAY, SeatClock, wind
from games.matches import site_time
from games.matches.presentation import Happened
from games.models import Ending, Leaving, Match, Seat, Status, pack_events
from games.rules import Event, MoveKind, places_by

IDLE_SECONDS = 30 * DAY
"""A match with no clock is aborted when nobody has moved for this long."""


class MoveRow(NamedTuple):
    number: int
    seat: int
    text: str
    outcomes: str
    salt: str
    events: str
    by_default: bool
    played_at: datetime


class Draft:
    def __init__(self, stored: Match) -> None:
        self.stored = stored
        self.match = _next_revision(stored)
        self.now = site_time.now()
        self.moves: list[MoveRow] = []
        self.earlier_steps: list[tuple[Match, Happened]] = []
        self.happened: Happened = ()
        self.only_moves = True

    @property
    def is_ordinary_move(self) -> bool:
        return self.only_moves and len(self.moves) == 1

    def seats(self) -> list[Seat]:
        """Call this before changing anything but the play: it gives seats that may be written to."""
        if self.only_moves:
            self.only_moves = False
            self.match.seat_list = [copy.copy(seat) for seat in self.match.seat_list]
        return self.match.seat_list

    def begin(self, last_loser: Seat | None = None) -> None:
        match, waiting = self.match, self.seats()
        chance = FairChance(bytes.fromhex(match.secret), (), 0)
        match.seat_list = [waiting[index] for index in chance.order(len(waiting))]
        for number, seat in enumerate(match.seat_list):
            seat.number = number
        match.first = last_loser.number if last_loser else None
        match.state = match.rules.start(len(waiting), match.options, chance, match.first)
        match.start_position = match.position = orjson.dumps(match.rules.write_position(match.state)).decode()
        match.rules_version = match.rules.version
        match.status, match.started_at = Status.RUNNING, timezone.now()
        match.clocks = [SeatClock(match.clock_reserve or 0, turns=0) for _ in waiting]
        self.wind_clocks(None)

    def play(self, seat: int, move: object, *, salt: str = "", out_of_time: bool = False) -> None:
        if self.happened:
            self.earlier_steps.append((self.match, self.happened))
            self.match = _next_revision(self.match)
        match, rules = self.match, self.match.rules
        salts = match.salts.split() + salt.split()
        chance = FairChance(bytes.fromhex(match.secret), salts, match.version + 1)
        events = [Event("out_of_time", {"seat": seat})] if out_of_time and not self.moves else []
        state = rules.copy(match.state)
        rules.apply(state, seat, move, chance, events)

        match.state, match.salts = state, " ".join(salts)
        match.position = orjson.dumps(rules.write_position(state)).decode()
        match.version += 1
        self.happened = [(match.version, events)]
        text, outcomes = rules.write_move(move), " ".join(chance.outcomes)
        self.moves.append(
            MoveRow(
                match.version, seat, text, outcomes, salt, pack_events(events), out_of_time, timezone.now()
            )
        )
        clock = match.clocks[seat]
        if not clock.moved:
            clock.stop(self.now)
            clock.moved = True
        if not out_of_time:
            clock.strikes, clock.struck = 0, False
        if (places := rules.places(state)) is not None:
            self.finish(Ending.PLAYED, places)
        elif match.version >= rules.move_limit:
            self.finish(Ending.MOVE_LIMIT, rules.standing(state))
        else:
            self.wind_clocks(seat, rules.kind_of(move))

    def leave(self, number: int, how: Leaving) -> None:
        match, seats, aborts = self.match, self.seats(), self.leaving_aborts(number)
        seats[number].left, seats[number].left_at = how, match.revision
        if aborts:
            self.abort(Ending.NO_SHOW)
        elif self._goes_on_without(number):
            seats[number].level = "normal"
            match.clocks[number].stop(self.now)
            self.wind_clocks(None)
        else:
            self.finish(Ending(how), match.rules.standing(match.state))

    def leaving_aborts(self, number: int) -> bool:
        """Whether the match would not count if this seat left it now."""
        people = [seat.number for seat in self.match.seat_list if seat.user_id]
        waited_for = [number] if self._goes_on_without(number) else people
        return not all(self.match.clocks[seat].moved for seat in waited_for)

    def vacate(self, number: int) -> None:
        """Make a seat at an open table free."""
        self.seats()[number] = Seat(match_id=self.match.id, number=number)

    def finish(self, ending: Ending, places: list[int]) -> None:
        seats = self.seats()
        # Leavers come last whatever their seats achieved, and the first to go comes last of all.
        scores = [(0, seat.left_at) if seat.left else (1, -places[seat.number]) for seat in seats]
        for seat, place in zip(seats, places_by(scores), strict=True):
            seat.place = place
        self._end(Status.OVER, ending)

    def abort(self, ending: Ending) -> None:
        self._end(Status.ABORTED, ending)

    def wind_clocks(self, mover: int | None, kind: MoveKind = "progress") -> None:
        match, rules = self.match, self.match.rules
        to_act = rules.to_act(match.state)
        answering = [seat for seat in to_act if rules.is_answering(match.state, seat)]
        bots = [seat.number for seat in match.seat_list if seat.level]
        wind(
            match.clock,
            match.clocks,
            mover=mover,
            to_act=to_act,
            answering=answering,
            untimed=bots,
            version=match.version,
            now=self.now,
            turn=rules.whose_turn(match.state),
            kind=kind,
        )
        deadlines = [clock.deadline for clock in match.clocks if clock.deadline is not None]
        match.deadline = min(deadlines, default=self.now + IDLE_SECONDS)
        match.bot_called = self.now if any(seat in bots for seat in answering or to_act) else None

    def _goes_on_without(self, number: int) -> bool:
        staying = [seat for seat in self.match.seat_list if not seat.left and seat.number != number]
        return len(staying) > 1 and any(seat.user_id for seat in staying)

    def _end(self, status: Status, ending: Ending) -> None:
        match = self.match
        for seat in self.seats():
            seat.active = False
        for clock in match.clocks:
            clock.stop(self.now)
        match.status, match.ending, match.ended_at = status, ending, timezone.now()
        match.deadline = match.bot_called = None


def twin_of(match: Match) -> Match:
    """Far quicker than `copy.copy`, which goes through pickling."""
    twin = Match.__new__(Match)
    twin.__dict__.update(match.__dict__)
    return twin


def _next_revision(match: Match) -> Match:
    following = twin_of(match)
    following.clocks = [clock.copy() for clock in match.clocks]
    following.revision += 1
    return following
