from django.core.exceptions import PermissionDenied
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.utils.translation import gettext
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_safe

from accounts.relations import kept_apart_from
from frontend.game_data import cast_for_script, orders_for_script
from frontend.link_previews import match_preview
from frontend.titles import differences, table_title
from games import chat
from games.catalogue import GAMES
from games.core.notation import MAX_DOCUMENT_BYTES
from games.matches import store
from games.matches.presentation import check_may_watch
from games.models import Match, Status
from games.refusals import Forbidden, NotFound
from games.rules import Json
from games.storage import pruning
from tournaments.models import SOURCE, Access, Table, Tournament


def _find(request: HttpRequest, match_id: str) -> Match | None:
    try:
        match = store.load(match_id)
        check_may_watch(match, request.user.pk)
    except NotFound:
        return None
    except Forbidden as refusal:
        raise PermissionDenied(refusal.sentence(gettext)) from None
    return match


def _no_such_table(request: HttpRequest) -> HttpResponse:
    return render(request, "frontend/no_such_table.html", {"days": pruning.KEPT_FOR.days}, status=404)


def _resized_starts(match: Match) -> dict[int, str]:
    """For each smaller number of players that needs other options, what would change."""
    game = GAMES[match.game]
    found = {
        count: [change.label for change in differences(game, options, match.options)]
        for count in range(1, len(match.seat_list))
        if (options := match.options_to_start_with(count)) is not None
    }
    return {count: " · ".join(labels) for count, labels in found.items() if labels}


def _blocked_names(request: HttpRequest, match: Match) -> list[str | None]:
    """The players who block the visitor or are blocked by them, which rules out a seat and a rematch."""
    apart = kept_apart_from(request.user.pk)
    return [seat.name for seat in match.seat_list if seat.user_id in apart]


def _may_seat_house_bots(match: Match) -> bool:
    return match.status == Status.OPEN or any(seat.character for seat in match.seat_list)


def _may_learn_of(request: HttpRequest, tournament: Tournament, match: Match) -> bool:
    """Whoever has the link can join, so a match that strangers can find must not give it away."""
    if tournament.access != Access.LINK or tournament.has_ended or not (match.listed or match.has_ended):
        return True
    user_id = request.user.pk
    return user_id is not None and (
        user_id == tournament.organiser_id or tournament.entries.filter(user=user_id).exists()
    )


def _place_in_tournament(request: HttpRequest, match: Match) -> Json | None:
    if match.source != SOURCE:
        return None
    table = Table.objects.filter(match=match.id).select_related("round__tournament").first()
    if table is None or not _may_learn_of(request, table.round.tournament, match):
        return None
    return {
        "name": table.round.tournament.name,
        "url": table.round.tournament.get_absolute_url(),
        "round": table.round.number,
        "table": table.number,
        "final": table.round.is_final,
    }


@never_cache
@require_safe
def match_page(request: HttpRequest, match_id: str) -> HttpResponse:
    """Render the match shell. The position is not in the page; it arrives over the socket."""
    if (match := _find(request, match_id)) is None:
        return _no_such_table(request)
    game = GAMES[match.game]
    title = table_title(game, match.options, len(match.seat_list))
    different = differences(game, match.options)
    context = {
        "match": match,
        "heading": title,
        "preview": match_preview(match, title, [difference.label for difference in different]),
        "differences": different,
        "boards": [game.name],
        "cast": cast_for_script() if _may_seat_house_bots(match) else None,
        "chat_length": chat.MAX_LENGTH,
        "page": {
            "id": match.id,
            "game": game.name,
            "blocked": _blocked_names(request, match),
            "orders": orders_for_script(game, match.options),
            "options": match.options,
            "resized_starts": _resized_starts(match),
            "tournament": _place_in_tournament(request, match),
        },
    }
    return render(request, "frontend/match.html", context)


@require_safe
def replay_page(request: HttpRequest, match_id: str) -> HttpResponse:
    if (match := _find(request, match_id)) is None:
        return _no_such_table(request)
    if not (match.has_ended and match.started_at):
        return redirect(match)
    game = GAMES[match.game]
    title = table_title(game, match.options, len(match.seat_list))
    context = {
        "heading": gettext("Replay: %(game)s") % {"game": title},
        "differences": differences(game, match.options),
        "boards": [game.name],
        "tournament": _place_in_tournament(request, match),
        "page": {"id": match.id, "reviewed": game.analyst is not None},
    }
    return render(request, "frontend/replay.html", context)


@require_safe
def open_record(request: HttpRequest) -> HttpResponse:
    context = {
        "heading": gettext("Open a record"),
        "page": {"id": None, "reviewed": False, "max_bytes": MAX_DOCUMENT_BYTES},
    }
    return render(request, "frontend/replay.html", context)
