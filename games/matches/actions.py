"""What can happen to a running match: a move, a timeout, giving up, an operator's ruling."""

import re
from typing import Any

from games.core.clocks import EXTENSION_SECONDS
from games.core.notation import MAX_MOVE_LENGTH
from games.matches import deadlines, fast_path, store
from games.matches.draft import Draft
from games.matches.fast_path import PendingMove
from games.matches.leaving import give_up_seat
from games.matches.presentation import LOG_MOVES
from games.matches.store import NothingToDo
from games.metrics import MOVE_SECONDS
from games.models import Ending, Leaving, Match, NoShow, Seat, Status
from games.refusals import AlreadyPlayed, Conflict, Malformed, NotSeated, Stale
from games.rules import IllegalMove, Json, UnknownRulesVersion, UnreadableMove
from games.storage.moves import moves_of

SALT = re.compile(r"[A-Za-z0-9_.+/=-]{1,64}")


def make_move(*, match_id: str, user_id: int | None, request: Json) -> Match:
    """Play `{"move", "version", "salt"?}` for a user. When this returns, the move is stored."""
    move = read_move_request(match_id=match_id, user_id=user_id, request=request)
    with MOVE_SECONDS.time():
        return store_move(move)


def store_move(move: PendingMove) -> Match:
    return fast_path.try_moves([move])[0] or deadlines.change(move.match_id, move.edit)


def read_move_request(*, match_id: str, user_id: int | None, request: Json) -> PendingMove:
    """Checks the request's form. The move itself is judged when it is stored."""
    text, version, salt = _read(request)

    def edit(draft: Draft) -> None:
        deadlines.check(draft)
        seat = draft.match.playing_seat(user_id)
        if seat is None:
            raise NotSeated("You have no seat in this match.")
        try:
            move = _checked_move(draft.match, seat, text, version)
        except Stale:
            rules = draft.match.rules
            own = [row for row in moves_of(draft.match, version, version + LOG_MOVES) if row.seat == seat]
            if (
                own
                and not own[0].by_default
                and own[0].text == rules.write_move(rules.read_move_for(draft.match.state, text))
            ):
                raise AlreadyPlayed(own[0].number) from None
            if any(row.by_default for row in own):
                raise Stale("Your time ran out before this move arrived.") from None
            raise
        # Only a first move may bring a salt. Later, a player who had learnt the secret could steer outcomes.
        draft.play(seat, move, salt="" if draft.match.clocks[seat].moved else salt)
        draft.follow_orders()

    return PendingMove(match_id, edit, version)


def make_bot_move(*, match_id: str, seat: int, text: str, version: int) -> Match:
    """If a bot is to move next, it is up to the caller to move for it or to call it."""

    def edit(draft: Draft) -> None:
        if draft.match.is_paused or not draft.match.seat_list[seat].level:
            raise Stale("The match has moved on since you chose this move.")
        draft.calls_bot = False
        draft.play(seat, _checked_move(draft.match, seat, text, version))
        draft.follow_orders()

    return store_move(PendingMove(match_id, edit, version))


def extend_answer(*, match_id: str, user_id: int) -> Match:
    """Give the user time to write a counter-offer. If there is nothing to extend, nothing happens."""

    def edit(draft: Draft) -> None:
        seat = deadlines.running_seat(draft, user_id)
        clock = draft.match.clocks[seat.number]
        if not clock.answering or clock.deadline is None or clock.extended:
            raise NothingToDo
        clock.extended = True
        clock.postpone(EXTENSION_SECONDS)
        draft.update_clocks(None)

    return deadlines.change(match_id, edit)


def resign(*, match_id: str, user_id: int) -> Match:
    """Give up, in whatever way the match allows now. At an open table this is `leaving.leave`."""

    def edit(draft: Draft) -> None:
        seat = _seat_to_give_up(draft, user_id)
        if draft.match.status == Status.RUNNING:
            draft.leave(seat.number, Leaving.RESIGNED)
        else:
            give_up_seat(draft, seat)

    return deadlines.change(match_id, edit)


def abort_as_player(*, match_id: str, user_id: int) -> Match:
    """Give up a running match only if it would then not count."""

    def edit(draft: Draft) -> None:
        seat = _seat_to_give_up(draft, user_id)
        if draft.match.status != Status.RUNNING:
            raise Conflict("The match has not begun.")
        if draft.match.no_show == NoShow.FORFEIT:
            raise Conflict("This match counts from its start, so it cannot be aborted.")
        if not draft.leaving_aborts(seat.number):
            raise Conflict("The match counts by now, so it can no longer be aborted.")
        draft.leave(seat.number, Leaving.RESIGNED)

    return deadlines.change(match_id, edit)


def resign_all(*, user_id: int) -> None:
    """Give up all of a user's matches, after a ban or when the account is deleted."""
    for match_id in Seat.objects.filter(user=user_id, active=True, left="").values_list("match", flat=True):
        try:
            resign(match_id=match_id, user_id=user_id)
        except (Conflict, NotSeated, UnknownRulesVersion):
            continue


def abort(*, match_id: str) -> Match:
    return store.change(match_id, abort_edit)


def annul(*, match_id: str) -> Match:
    return store.change(match_id, annul_edit)


def reinstate(*, match_id: str) -> Match:
    return store.change(match_id, reinstate_edit)


def abort_edit(draft: Draft) -> None:
    if draft.match.has_ended:
        raise Conflict("This match has already ended.")
    draft.abort(Ending.OPERATOR)


def annul_edit(draft: Draft) -> None:
    """Keep a finished match's record, but take back what its result did."""
    if draft.match.status != Status.OVER:
        raise Conflict("Only a match that is over can be annulled.")
    if draft.match.annulled:
        raise Conflict("This match has already been annulled.")
    draft.match.annulled = True


def reinstate_edit(draft: Draft) -> None:
    """Take an annulment back, so that the result counts as it first did."""
    if not draft.match.annulled:
        raise Conflict("This match has not been annulled.")
    draft.match.annulled = False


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
    if not match.started_at:
        raise IllegalMove("The match has not begun.")
    move = match.rules.read_move_for(match.state, text)
    clock = match.clocks[seat]
    if not (clock.since if clock.to_act else match.version) <= version <= match.version:
        raise Stale("The match has moved on since you chose this move.")
    if match.has_ended:
        raise IllegalMove("The game is over.")
    if match.is_paused:
        raise Conflict("The match is paused.")
    if not clock.to_act:
        raise IllegalMove("It is not your turn.")
    return move


def _seat_to_give_up(draft: Draft, user_id: int) -> Seat:
    deadlines.check(draft)
    seat = draft.match.seat_of(user_id)
    if seat is None:
        raise NotSeated("You have no seat in this match.")
    if draft.match.has_ended or seat.left:
        raise Conflict("This match is already over for you.")
    return seat
