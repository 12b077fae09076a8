"""What a messenger shows for a link to the site. A preview says nothing that the page does not."""

from collections.abc import Sequence
from typing import NamedTuple

from django.utils.translation import gettext as _
from django.utils.translation import ngettext

from accounts import site_settings
from clubs import tables
from games.models import Match, Status


class Preview(NamedTuple):
    title: str
    description: str


def site_description() -> str:
    return _(
        "Play board games in your browser: live or by correspondence, with friends, against bots and on "
        "ranked ladders."
    )


def site_preview() -> Preview:
    return Preview(f"{site_settings.current().name} · {_('Board games by the fire')}", site_description())


def match_preview(match: Match, game_title: str, differences: Sequence[str]) -> Preview:
    title, description = _table_preview(match, game_title)
    return Preview(title, f"{description} {' · '.join(differences)}".strip())


def _table_preview(match: Match, game_title: str) -> Preview:
    if match.status == Status.RUNNING:
        return Preview(game_title, _("This match is being played now."))
    if match.status != Status.OPEN:
        return Preview(
            game_title, _("This match has ended.") if match.started_at else _("This table is closed.")
        )
    host = next((seat.name for seat in match.seat_list if seat.user and seat.user_id == match.host_id), None)
    title = _("%(name)s invites you to play %(game)s") % {"name": host, "game": game_title}
    free = sum(seat.is_open for seat in match.seat_list)
    if not free:
        return Preview(title if host else game_title, _("The empty seats are kept for invited players."))
    seats = ngettext("%(count)s seat is free.", "%(count)s seats are free.", free) % {"count": free}
    return Preview(title if host else game_title, f"{seats} {_what_a_seat_needs(match)}")


def _what_a_seat_needs(match: Match) -> str:
    if match.source == tables.SOURCE:
        return tables.members_only_sentence()
    if match.ladder:
        return _("A rated table needs an account.")
    if site_settings.current().guests_allowed:
        return _("Play in your browser, with no account.")
    return _("Log in to play.")
