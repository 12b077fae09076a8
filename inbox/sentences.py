"""The words of a notice, in the active language."""

from django.utils.translation import gettext as _

from games.catalogue import GAMES, ladders
from games.models import REMATCH, Ending, Leaving, Match
from inbox.models import Kind, Notice


def title_of(notice: Notice) -> str:
    """The game or the ladder that the notice is about."""
    if notice.match is None:
        return _ladder_title(notice.details["ladder"])
    game = GAMES.get(notice.match.game)
    return _(game.title) if game else notice.match.game


def sentence_of(notice: Notice) -> str:
    match = notice.match
    if match is None:
        return _about_ticket(notice)
    others = [seat.user.username for seat in match.seat_list if seat.user and seat.user_id != notice.user_id]
    host = next((seat.name for seat in match.seat_list if seat.user and seat.user_id == match.host_id), "")
    return _template(notice, match, has_opponents=bool(others)) % {
        "name": notice.actor or notice.subject,
        "subject": notice.subject,
        "host": host,
        "names": ", ".join(others),
        "game": title_of(notice),
    }


def _template(notice: Notice, match: Match, *, has_opponents: bool) -> str:
    is_rematch = match.source == REMATCH
    match Kind(notice.kind):
        case Kind.INVITED:
            return _("%(name)s offers a rematch.") if is_rematch else _("%(name)s challenges you.")
        case Kind.UNINVITED:
            return _uninvited(notice)
        case Kind.DECLINED:
            return (
                _("%(name)s declined the rematch.") if is_rematch else _("%(name)s declined the invitation.")
            )
        case Kind.JOINED:
            return _("%(name)s took a seat at your table.")
        case Kind.STOOD_UP:
            return _("%(name)s left the table.")
        case Kind.UNSEATED:
            return _own_seat_lost(notice) if notice.subject_id == notice.user_id else _other_seat_lost(notice)
        case Kind.CLOSED:
            return _closed(notice, is_rematch=is_rematch)
        case Kind.STARTED if match.source == "tournament":
            return _("Your tournament match with %(names)s has begun.")
        case Kind.STARTED if match.clock.by_correspondence and has_opponents:
            return _("Your correspondence match with %(names)s has begun.")
        case Kind.STARTED:
            return _("Your match of %(game)s has begun.")
        case Kind.ENDED if has_opponents:
            return _("Your match with %(names)s has ended.")
        case Kind.ENDED:
            return _("Your match of %(game)s has ended.")
        case Kind.LEFT if notice.reason == Ending.NO_SHOW and notice.subject_id == notice.user_id:
            return _("You made no first move in time, and a bot took your seat.")
        case Kind.LEFT if notice.reason == Ending.NO_SHOW:
            return _("%(name)s made no first move in time, and a bot took the seat.")
        case Kind.LEFT if notice.subject_id == notice.user_id:
            return _("You ran out of time too often, and a bot took your seat.")
        case Kind.LEFT if notice.reason == Leaving.TIMEOUT:
            return _("%(name)s ran out of time too often, and a bot took the seat.")
        case kind:
            return {
                Kind.LEFT: _("%(name)s resigned, and a bot took the seat."),
                Kind.RETURNED: _("%(name)s took the seat back from the bot."),
                Kind.PAUSE_ASKED: _("%(name)s asks for a pause."),
                Kind.PAUSE_WITHDRAWN: _("%(name)s no longer asks for a pause."),
                Kind.PAUSE_DECLINED: _("%(name)s declined the pause."),
                Kind.PAUSED: _("%(name)s paused the match."),
                Kind.RESUMED: _("%(name)s ended the pause. The clocks are running."),
                Kind.ANNULLED: _("A moderator annulled your match of %(game)s, so it no longer counts."),
                Kind.REINSTATED: _("A moderator reinstated your match of %(game)s, so it counts again."),
            }[kind]


def _uninvited(notice: Notice) -> str:
    if notice.actor_id is None:
        return _("Your seat at %(host)s’s table is no longer kept for you.")
    return {
        "bot": _("%(name)s gave your seat to a bot."),
        "started": _("%(name)s started the match without you."),
    }.get(notice.reason, _("%(name)s withdrew the invitation."))


def _own_seat_lost(notice: Notice) -> str:
    return {
        "away": _("You were away when %(host)s’s table was ready to begin, and lost your seat."),
        "asked_again": _("You were away when %(host)s’s table was ready to begin. Accept again to play."),
        "paired": _("You lost your seat at %(host)s’s table, because your ranked match began."),
        "time_out": _("You lost your seat at %(host)s’s rated table, because of your time-out."),
        "left_club": _("You lost your seat at %(host)s’s table, because you are no longer in the club."),
    }.get(notice.reason, _("%(host)s removed you from the table."))


def _other_seat_lost(notice: Notice) -> str:
    # A block or a time-out is not the other players' business.
    return {
        "away": _("%(subject)s was away and lost the seat, so the match has not begun."),
        "asked_again": _("%(subject)s is away and must accept again, so the match has not begun."),
        "paired": _("%(subject)s left the table to play a ranked match."),
    }.get(notice.reason, _("%(subject)s is no longer at the table."))


def _closed(notice: Notice, *, is_rematch: bool) -> str:
    if notice.actor_id:
        return (
            _("%(name)s withdrew the offer of a rematch.") if is_rematch else _("%(name)s closed the table.")
        )
    if notice.reason == Ending.EXPIRED:
        return _("%(host)s’s table was closed, because its seats were not filled in time.")
    if notice.reason == Ending.OPERATOR:
        return _("A moderator closed %(host)s’s table.")
    is_own = notice.subject_id == notice.user_id
    if notice.reason == "paired":
        own = _("Your open table was closed, because your ranked match began.")
        return own if is_own else _("%(host)s’s table was closed, because its host began a ranked match.")
    if notice.reason == "club_deleted":
        return _("The table was closed, because its club was deleted.")
    if is_own and notice.reason == "left_club":
        return _("Your open table was closed, because you are no longer in the club.")
    if is_own:
        return _("Your rated table was closed, because of your time-out.")
    return _("%(host)s’s table was closed.")


def _about_ticket(notice: Notice) -> str:
    details = notice.details
    words = {"search": _search_title(details["ladder"], details["clock"])}
    if notice.kind == Kind.TICKET_REPLACED:
        words["new"] = _search_title(details["new_ladder"], details["new_clock"])
        return _("Your search for %(new)s has replaced your search for %(search)s.") % words
    return {
        "away": _("Your search for %(search)s has ended, because you were away."),
        "time_out": _("Your search for %(search)s has ended, because of your time-out."),
        "operator": _("A moderator ended your search for %(search)s."),
    }[notice.reason] % words


def _search_title(ladder: str, clock: str) -> str:
    clocks = {"quick": _("Quick clock"), "standard": _("Standard clock"), "daily": _("Correspondence")}
    return f"{_ladder_title(ladder)} ({clocks.get(clock, clock)})"


def _ladder_title(name: str) -> str:
    known = ladders().get(name)
    return _(known[1].title) if known else name
