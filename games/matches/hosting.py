"""What a host can do with the seats that are not taken: open them, invite, add bots, or start without."""

from copy import copy

from accounts.models import User
from games import signals
from games.catalogue import Game, find_game
from games.matches import deadlines, leaving, seating, store
from games.matches.characters import assign_characters
from games.matches.creation import begin_if_full
from games.matches.draft import Draft
from games.matches.store import NothingToDo
from games.models import Match, Seat, Status
from games.refusals import Conflict, Forbidden, NotFound
from games.rules import BadOptions


def fill_with_bots(*, match_id: str, user: User, level: str, keep_invited: bool = False) -> Match:
    """An invited friend keeps their seat while there is an empty one to fill, or with `keep_invited`."""
    level = seating.read_level(level, _game_of(match_id))

    def edit(draft: Draft) -> None:
        deadlines.check(draft)
        match = draft.match
        if match.host_id != user.pk:
            raise Forbidden("Only the host can fill the table with bots.")
        empty = [seat for seat in match.seat_list if not seat.name]
        if match.status != Status.OPEN or (keep_invited and not empty):
            raise Conflict("There is no free seat at this table.")
        _check_bots_may_sit(match, user)
        for seat in empty or [seat for seat in match.seat_list if seat.invited]:
            _replace(draft, seat, Seat(level=level))
        leaving.unseat_absent_players(draft, user)
        begin_if_full(draft, user.pk)

    return deadlines.change(match_id, edit)


def reassign_seat(*, match_id: str, user: User, number: int, word: str) -> Match:
    """Make a seat that is not taken "open", or give it to "@name", "bot:level" or "bot:character"."""
    wanted = seating.read_seat(word, user, _game_of(match_id))
    if wanted.invited:
        seating.NEW_TABLES.spend(user.pk)

    def edit(draft: Draft) -> None:
        match = _hosted_table(draft, user)
        if not 0 <= number < len(match.seat_list):
            raise NotFound("There is no such seat.")
        seat = match.seat_list[number]
        if seat.name == wanted.name and wanted.character in ("", seat.character) and not seat.is_held:
            raise NothingToDo
        if seat.taken:
            raise Conflict("%(name)s has taken this seat.", name=seat.title)
        if match.seat_of(wanted.user_id):
            raise BadOptions("Nobody can have two seats.")
        if wanted.user:
            signals.seat_wanted.send(Match, match=match, user=wanted.user, asker=user)
        if wanted.level:
            _check_bots_may_sit(match, user)
        _replace(draft, seat, copy(wanted))
        if match.ladder:
            if wanted.user:
                seating.check_rated_player(wanted.user, among_bots=user.is_bot)
            signals.rated_seat_wanted.send(Match, user=user, others=[wanted], invited_by=None)
        leaving.unseat_absent_players(draft, user)
        begin_if_full(draft, user.pk)

    return deadlines.change(match_id, edit)


def start_early(*, match_id: str, user: User, resize: bool = False) -> Match:
    """Begin with the seats that are taken. If a player is away, they lose their seat and nothing begins.

    With `resize`, the options that follow the seats change if they must.
    """

    def edit(draft: Draft) -> None:
        if draft.match.started_at and draft.match.host_id == user.pk:
            raise NothingToDo
        match = _hosted_table(draft, user)
        taken = sum(seat.taken for seat in match.seat_list)
        options = match.options_to_start_with(taken)
        if options is None:
            raise Conflict("This table cannot start with only %(count)d of its seats filled.", count=taken)
        needs_resize = not match.can_start_early
        if needs_resize and not resize:
            raise Conflict(
                "This board is too large for %(count)d players. Start with “resize” for a smaller one.",
                count=taken,
            )
        if leaving.unseat_absent_players(draft, user, starting=True):
            return
        if needs_resize:
            match.options = options
        for seat in match.seat_list:
            if seat.invited:
                draft.tell("uninvited", actor=user.pk, subject=seat.user_id, reason="started")
        match.seat_list = [seat for seat in match.seat_list if seat.taken]
        begin_if_full(draft, user.pk)

    return deadlines.change(match_id, edit)


def _game_of(match_id: str) -> Game:
    return find_game(store.load(match_id).game)


def _hosted_table(draft: Draft, user: User) -> Match:
    deadlines.check(draft)
    match = draft.match
    if match.host_id != user.pk:
        raise Forbidden("Only the host can do this.")
    if match.started_at:
        raise Conflict("Too late: the match has already begun.")
    if match.has_ended:
        raise Conflict("This table is closed.")
    return match


def _check_bots_may_sit(match: Match, host: User) -> None:
    if match.ladder and not host.is_bot:
        raise BadOptions("People and bots cannot share a rated table.")


def _replace(draft: Draft, old: Seat, new: Seat) -> None:
    match = draft.match
    new.match_id, new.number = match.id, old.number
    match.seat_list[old.number] = new
    assign_characters(match.seat_list, new)
    if old.invited:
        draft.tell("uninvited", actor=match.host_id, subject=old.user_id, reason="bot" if new.level else "")
    if new.invited:
        draft.tell("invited", actor=match.host_id, subject=new.user_id)
