"""What can happen to a running match: a move, a timeout, a resignation, an operator's ruling."""

import re
from typing import Any

from games import site_time, store
from games.clocks import STRIKES_TO_LOSE
from games.draft import Draft
from games.metrics import MOVE_SECONDS
from games.models import Ending, Leaving, Match, Seat, Status
from games.notation import MAX_MOVE_LENGTH
from games.refusals import Conflict, Malformed, NotSeated, Stale
from games.rules import IllegalMove, Json, UnreadableMove
from games.store import NothingToDo

SALT = re.compile(r"[A-Za-z0-9_.+/=-]{1,64}")


def make_move(*, match_id: str, user_id: int | None, request: Json) -> Match:
    """Play `{"move", "version", "salt"?}` for a user. When this returns, the move is stored."""
    change = asked_move(match_id=match_id, user_id=user_id, request=request)
    with MOVE_SECONDS.time():
        return store.change(*change)


def asked_move(*, match_id: str, user_id: int | None, request: Json) -> store.Change:
    text, version, salt = _read(request)

    def edit(draft: Draft) -> None:
        seat = draft.match.playing_seat(user_id)
        if seat is None:
            raise NotSeated("You have no seat in this match.")
        move = _checked_move(draft.match, seat, text, version)
        # A later salt would let a player who had learnt the secret steer an outcome.
        draft.play(seat, move, salt="" if draft.match.clocks[seat].moved else salt)

    return store.Change(match_id, edit, version)


def make_bot_move(*, match_id: str, seat: int, text: str, version: int) -> Match:
    def edit(draft: Draft) -> None:
        draft.play(seat, _checked_move(draft.match, seat, text, version))

    return store.change(match_id, edit, known_version=version)


def enforce_deadline(*, match_id: str) -> Match:
    known_up = site_time.last_known_up()

    def edit(draft: Draft) -> None:
        match = draft.match
        if match.deadline is None or match.deadline > known_up:
            raise NothingToDo
        late = [number for number, clock in enumerate(match.clocks) if clock.deadline == match.deadline]
        if late:
            _time_out(draft, late)
        else:
            draft.abort(Ending.EXPIRED)

    return store.change(match_id, edit)


def resign(*, match_id: str, user_id: int) -> Match:
    """Give up a running match; at an open table, stand up, decline, or as its host close it."""

    def edit(draft: Draft) -> None:
        match, seat = draft.match, draft.match.seat_of(user_id)
        if seat is None:
            raise NotSeated("You have no seat in this match.")
        if match.has_ended or seat.left:
            raise Conflict("This match is already over for you.")
        if match.status == Status.RUNNING:
            draft.leave(seat.number, Leaving.RESIGNED)
        elif user_id == match.host_id or (seat.invited and len(match.seat_list) == 2):
            draft.abort(Ending.CANCELLED)
        else:
            draft.seats()[seat.number] = Seat(match_id=match.id, number=seat.number)

    return store.change(match_id, edit)


def resign_all(*, user_id: int) -> None:
    """For a ban or a deleted account."""
    for match_id in Seat.objects.filter(user=user_id, active=True, left="").values_list("match", flat=True):
        try:
            resign(match_id=match_id, user_id=user_id)
        except (Conflict, NotSeated):
            continue


def abort(*, match_id: str) -> Match:
    def edit(draft: Draft) -> None:
        if draft.match.has_ended:
            raise Conflict("This match has already ended.")
        draft.abort(Ending.OPERATOR)

    return store.change(match_id, edit)


def annul(*, match_id: str) -> Match:
    """Keep a finished match's record, but take back what its result did."""

    def edit(draft: Draft) -> None:
        if draft.match.status != Status.OVER:
            raise Conflict("Only a match that is over can be annulled.")
        if draft.match.annulled:
            raise Conflict("This match has already been annulled.")
        draft.seats()
        draft.match.annulled = True

    return store.change(match_id, edit)


def reinstate(*, match_id: str) -> Match:
    """Take an annulment back, so that the result counts as it first did."""

    def edit(draft: Draft) -> None:
        if not draft.match.annulled:
            raise Conflict("This match has not been annulled.")
        draft.seats()
        draft.match.annulled = False

    return store.change(match_id, edit)


def _read(request: Json) -> tuple[str, int, str]:
    text, version, salt = request.get("move"), request.get("version"), request.get("salt")
    if not isinstance(text, str):
        raise UnreadableMove("“move” must be the text of a move.")
    if len(text) > MAX_MOVE_LENGTH:
        raise UnreadableMove("A move has at most %(limit)d characters.", limit=MAX_MOVE_LENGTH)
    if "=" in text or "outcomes" in request:
        raise UnreadableMove("A move cannot name its outcomes: the site draws them.")
    if type(version) is not int or version < 0:
        raise Malformed("“version” must be the number of moves that the match had when you decided.")
    if salt not in (None, "") and not (isinstance(salt, str) and SALT.fullmatch(salt)):
        raise Malformed("A salt is up to 64 letters and digits.")
    return text, version, salt or ""


def _checked_move(match: Match, seat: int, text: str, version: int) -> Any:
    move = match.rules.read_move(text)
    if not match.started_at:
        raise IllegalMove("The match has not begun.")
    clock = match.clocks[seat]
    if not (clock.since if clock.to_act else match.version) <= version <= match.version:
        raise Stale("The match has moved on since you chose this move.")
    if match.has_ended:
        raise IllegalMove("The game is over.")
    if not clock.to_act:
        raise IllegalMove("It is not your turn.")
    return move


def _time_out(draft: Draft, late: list[int]) -> None:
    seat = late[0]
    clock = draft.match.clocks[seat]
    if not clock.moved:
        for number in late:
            draft.seats()[number].left = Leaving.TIMEOUT
        draft.abort(Ending.NO_SHOW)
        return
    if not clock.answering:
        clock.strikes += 1
    if clock.strikes >= STRIKES_TO_LOSE:
        draft.leave(seat, Leaving.TIMEOUT)
        return
    rules, answering = draft.match.rules, clock.answering
    while draft.match.clocks[seat].to_act and draft.match.clocks[seat].answering == answering:
        draft.play(seat, rules.default_move(draft.match.state, seat), out_of_time=True)
