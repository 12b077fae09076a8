"""The next state of a match, worked out in memory. Nobody sees it until it has been stored."""

from operator import itemgetter
from random import SystemRandom
from typing import Any, TypeVar

import orjson
from django.db.models.base import ModelState
from django.utils import timezone

from games.chance import FairChance
from games.core.clocks import DAY, SeatClock, update_clocks
from games.matches import site_time
from games.matches.presentation import Happened
from games.matches.table_events import TableEvent
from games.models import Ending, Leaving, Match, NoShow, Seat, SeatOrder, Start, Status, pack_events
from games.rules import Event, Json, MoveKind, places_by
from games.storage.moves import MoveRow

IDLE_SECONDS = 30 * DAY
"""A match with no clock, or a paused one, is aborted when nobody has moved for this long."""
ORDER_DELAY_SECONDS = (1.0, 4.0)
"""Among people, a standing order that would reveal a secret waits for a random time in this range."""
MOVE_COLUMNS = ("position", "seat_clocks", "salts", "version", "revision", "deadline", "bot_called")
"""The columns of a match that a plain move changes."""

Row = TypeVar("Row", Match, Seat)

_COLUMNS = {model: [field.attname for field in model._meta.concrete_fields] for model in (Match, Seat)}
# These read a row's `__dict__`, which skips Django's slow descriptors.
_other_match_columns = itemgetter(*(name for name in _COLUMNS[Match] if name not in MOVE_COLUMNS))
_seat_columns = itemgetter(*_COLUMNS[Seat])


class Draft:
    """`match` is a copy of `stored`. An edit may change any of its columns, its clocks and its seats."""

    def __init__(self, stored: Match) -> None:
        self.stored = stored
        self.match = _next_revision(stored)
        self.now = site_time.now() if stored.paused_at is None else stored.paused_at
        """The time on the match's clocks, which stands still in a pause."""
        self.calls_bot = True
        self.table_events: list[TableEvent] = []
        self.moves: list[MoveRow] = []
        self.happened: Happened = ()
        self.earlier_steps: list[tuple[Match, Happened]] = []
        """With several moves, the match after each but the last. They are announced one by one."""

    def changed_columns(self) -> dict[str, Any]:
        self.pack_clocks()
        return changed_columns(self.stored, self.match)

    def changes_only_move_columns(self) -> bool:
        before, after = self.stored, self.match
        if _other_match_columns(vars(before)) != _other_match_columns(vars(after)):
            return False
        return _seat_rows(before) == _seat_rows(after)

    def pack_clocks(self) -> None:
        self.match.seat_clocks = orjson.dumps(self.match.clocks).decode()

    def tell(
        self, kind: str, *, actor: int | None = None, subject: int | None = None, reason: str = ""
    ) -> None:
        self.table_events.append(TableEvent(kind, actor, subject, reason))

    def begin(self, last_loser: Seat | None = None) -> None:
        match, rules = self.match, self.match.rules
        chance = FairChance(bytes.fromhex(match.secret), (), 0)
        if match.seating == SeatOrder.SHUFFLED:
            match.seat_list = [match.seat_list[index] for index in chance.order(len(match.seat_list))]
        for number, seat in enumerate(match.seat_list):
            seat.number = number
        if match.start == Start.GIVEN:
            self._set_state(rules.read_position(orjson.loads(match.start_position)))
        else:
            if last_loser:
                match.first = last_loser.number
            elif match.first not in range(len(match.seat_list)):  # A table can start with fewer seats.
                match.first = None
            self._set_state(rules.start(len(match.seat_list), match.options, chance, match.first))
        match.start_position = match.position
        match.status, match.started_at = Status.RUNNING, timezone.now()
        match.clocks = [SeatClock(match.clock_reserve or 0, turns=0) for _ in match.seat_list]
        self.update_clocks(None)

    def play(
        self, seat: int, move: object, *, salt: str = "", out_of_time: bool = False, ordered: bool = False
    ) -> None:
        if self.happened:
            self.earlier_steps.append((self.match, self.happened))
            self.match = _next_revision(self.match)
        match, rules = self.match, self.match.rules
        salts = match.salts.split() + salt.split()
        chance = FairChance(bytes.fromhex(match.secret), salts, match.version + 1)
        events = [Event("out_of_time", {"seat": seat})] if out_of_time and not self.moves else []
        is_last_round = match.time_limit_at is not None and match.time_limit_at <= self.now
        last_round = self._round() if is_last_round else None
        state = rules.copy(match.state)
        rules.apply(state, seat, move, chance, events)

        self._set_state(state)
        match.salts = " ".join(salts)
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
        if not (out_of_time or ordered):  # Neither shows that the player is there.
            clock.strikes, clock.struck = 0, False
        if (places := rules.places(state)) is not None:
            self.finish(Ending.PLAYED, places)
        elif match.version >= rules.move_limit:
            self.finish(Ending.MOVE_LIMIT, rules.standing(state))
        else:
            self.update_clocks(seat, rules.kind_of(move))
            if last_round is not None and self._round() > last_round:
                self.finish(Ending.TIME_LIMIT, rules.standing(state))

    def follow_orders(self) -> None:
        """Make the moves of the standing orders that are due."""
        while not self.match.is_paused:
            match = self.match
            due = (n for n, clock in enumerate(match.clocks) if clock.order_at and clock.order_at <= self.now)
            if (seat := next(due, None)) is None:
                return
            order = match.rules.ordered_move(match.state, seat, match.seat_list[seat].orders or ())
            if order:
                self.play(seat, order.move, ordered=True)
            else:  # The game has been upgraded since the order was scheduled.
                self.update_clocks(None)

    def leave(self, number: int, how: Leaving) -> None:
        match, seats, aborts = self.match, self.match.seat_list, self.leaving_aborts(number)
        self.mark_as_left(number, how)
        if aborts:
            self.abort(Ending.NO_SHOW)
        elif self._goes_on_without(number):
            seats[number].level = "normal"
            match.clocks[number].stop(self.now)
            self.forget_pause_requests()
            self.update_clocks(None)
            user_id, reason = seats[number].user_id, Ending.NO_SHOW if seats[number].is_no_show else how
            actor = user_id if how == Leaving.RESIGNED else None
            self.tell("left", actor=actor, subject=user_id, reason=reason)
        else:
            self.finish(Ending(how), match.rules.standing(match.state))

    def mark_as_left(self, number: int, how: Leaving) -> None:
        seat = self.match.seat_list[number]
        seat.left, seat.left_at = how, self.match.revision
        absence: Json = {"how": str(how), "after": self.match.version, "until": None}
        # The clock cannot tell this later, because a bot that takes the seat makes its first move.
        if how == Leaving.TIMEOUT and not self.match.clocks[number].moved:
            absence["no_show"] = True
        seat.absences = [*seat.absences, absence]

    def forget_pause_requests(self) -> None:
        for seat in self.match.seat_list:
            seat.wants_pause = False

    def leaving_aborts(self, number: int) -> bool:
        """Whether the match would not count if this seat left it now."""
        if self.match.no_show == NoShow.FORFEIT:
            return False
        people = [seat.number for seat in self.match.seat_list if seat.user_id]
        waited_for = [number] if self._goes_on_without(number) else people
        return not all(self.match.clocks[seat].moved for seat in waited_for)

    def vacate(self, number: int) -> None:
        """Make a seat at an open table free."""
        self.match.seat_list[number] = Seat(match_id=self.match.id, number=number)

    def finish(self, ending: Ending, places: list[int]) -> None:
        seats = self.match.seat_list
        # Leavers are placed last, whatever their seats achieved. Among them, the first to leave is lowest.
        scores = [(0, seat.left_at) if seat.left else (1, -places[seat.number]) for seat in seats]
        for seat, place in zip(seats, places_by(scores), strict=True):
            seat.place = place
        self._end(Status.OVER, ending)

    def abort(self, ending: Ending) -> None:
        self._end(Status.ABORTED, ending)

    def update_clocks(self, mover: int | None, kind: MoveKind = "progress") -> None:
        match, rules = self.match, self.match.rules
        to_act = rules.to_act(match.state)
        answering = [seat for seat in to_act if rules.is_answering(match.state, seat)]
        bots = [seat.number for seat in match.seat_list if seat.level]
        is_alone = len(match.seat_list) - len(bots) == 1
        update_clocks(
            match.clock,
            match.clocks,
            mover=mover,
            to_act=to_act,
            answering=answering,
            untimed=range(len(match.clocks)) if is_alone and match.clock_move is None else bots,
            version=match.version,
            now=self.now,
            turn=rules.whose_turn(match.state),
            kind=kind,
        )
        for seat in match.seat_list:
            if seat.orders is not None:
                self._schedule_order(seat, is_alone=is_alone)
        if match.is_paused:
            match.deadline, match.bot_called = self.now + IDLE_SECONDS, None
            return
        deadlines = [due for clock in match.clocks if (due := clock.order_at or clock.deadline) is not None]
        match.deadline = min(deadlines, default=self.now + IDLE_SECONDS)
        match.bot_called = self.now if any(seat in bots for seat in answering or to_act) else None

    def _schedule_order(self, seat: Seat, *, is_alone: bool) -> None:
        match, clock, order = self.match, self.match.clocks[seat.number], None
        # A first move is the player's own: it shows that they have come, and carries their salt.
        if seat.orders and seat.player_id and clock.to_act and clock.moved:
            order = match.rules.ordered_move(match.state, seat.number, seat.orders)
        if order is None:
            clock.order_at = None
        elif clock.order_at is None:
            delay = SystemRandom().uniform(*ORDER_DELAY_SECONDS) if order.revealing and not is_alone else 0
            clock.order_at = min(self.now + delay, clock.deadline or self.now + delay)

    def _round(self) -> int:
        number = self.match.rules.round_of(self.match.state)
        return 1 + min(clock.turns or 0 for clock in self.match.clocks) if number is None else number

    def _set_state(self, state: object) -> None:
        self.match.state = state
        self.match.position = orjson.dumps(self.match.rules.write_position(state)).decode()

    def _goes_on_without(self, number: int) -> bool:
        staying = [seat for seat in self.match.seat_list if not seat.left and seat.number != number]
        return len(staying) > 1 and any(seat.user_id for seat in staying)

    def _end(self, status: Status, ending: Ending) -> None:
        match = self.match
        for seat in self.match.seat_list:
            seat.active = False
        for clock in match.clocks:
            clock.stop(self.now)
        match.status, match.ending, match.ended_at = status, ending, timezone.now()
        match.deadline = match.bot_called = match.paused_at = None
        self.forget_pause_requests()
        if match.started_at:
            # A leaver whom no bot replaced is the one who ended the match.
            leaver = next((seat for seat in match.seat_list if seat.left and not seat.level), None)
            subject = leaver.user_id if leaver else None
            resigned = leaver is not None and leaver.left == Leaving.RESIGNED
            self.tell("ended", actor=subject if resigned else None, subject=subject, reason=ending)
        elif ending != Ending.CANCELLED:  # Whoever cancels a table says who did it, and why.
            self.tell("closed", reason=ending)


def changed_columns(before: Row, after: Row) -> dict[str, Any]:
    values = {name: getattr(after, name) for name in _COLUMNS[type(after)]}
    return {name: value for name, value in values.items() if value != getattr(before, name)}


def copy_row(row: Row) -> Row:
    """Does what `copy.copy` does for a model, many times faster."""
    copy, state = object.__new__(type(row)), ModelState()
    state.db, state.adding, state.fields_cache = (
        row._state.db,
        row._state.adding,
        row._state.fields_cache.copy(),
    )
    copy.__dict__ = row.__dict__.copy()
    copy._state = state
    return copy


def _seat_rows(match: Match) -> list[tuple[Any, ...]]:
    return [_seat_columns(vars(seat)) for seat in match.seat_list]


def _next_revision(match: Match) -> Match:
    following = copy_row(match)
    following.options = orjson.loads(orjson.dumps(match.options))
    following.seat_list = [copy_row(seat) for seat in match.seat_list]
    following.clocks = [clock.copy() for clock in match.clocks]
    following.revision += 1
    return following
