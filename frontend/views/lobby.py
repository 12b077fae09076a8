"""The front page, and the form for a new table."""

from datetime import datetime
from typing import Any

import orjson
from django.contrib.auth.views import redirect_to_login
from django.db.models import Case, QuerySet, When
from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_safe

from accounts import site_settings
from accounts.compiled_queries import compiled_query
from accounts.models import Relation, User
from accounts.presence import online_since, online_users
from accounts.relations import kept_apart_from
from frontend import matches_to_watch
from frontend.game_data import games_for_script
from frontend.quick_start import quick_start_cards
from games.catalogue import ladders
from games.core import clocks
from games.matches.listing import find_matches, with_seats
from games.matches.presentation import summary
from games.models import Seat
from ladder.matchmaking import matchmaker
from ladder.standings.ranking import Standing, Standings

MAX_PEOPLE = 24
MAX_TABLES = 30
LEADERS_PER_LADDER = 3


@never_cache
@require_safe
def home(request: HttpRequest) -> HttpResponse:
    cards = quick_start_cards()
    newcomer = not (request.user.pk and Seat.objects.filter(user=request.user.pk).exists())
    leaders = [(card, _leaders(card["ladder"])) for card in cards]
    context = {
        "cards": cards,
        "newcomer": newcomer,
        "leaders": [(card, lines) for card, lines in leaders if lines],
        "page": {"games": games_for_script(), "cards": cards},
    }
    return render(request, "frontend/home.html", context)


@require_safe
def new_table(request: HttpRequest) -> HttpResponse:
    if not (site_settings.current().guests_allowed or request.user.is_authenticated):
        return redirect_to_login(request.get_full_path())
    context = {
        "games": games_for_script(),
        "clocks": clocks.PRESETS,
        "min_seconds": clocks.MIN_MOVE_SECONDS,
        "max_seconds": clocks.MAX_SECONDS,
        "max_minutes": clocks.MAX_SECONDS // 60,
    }
    return render(request, "frontend/new_table.html", context)


@never_cache
@require_safe
def lobby(request: HttpRequest) -> HttpResponse:
    """The front page's lists as JSON: people online, queues, open tables and matches to watch."""
    viewer = request.user.pk
    hidden = kept_apart_from(viewer)
    people = {
        pk: {"name": name, "guest": is_guest, "bot": is_bot}
        for pk, name, is_guest, is_bot in _people(online_since(), viewer or 0, list(hidden))
    }
    tables = list(find_matches(viewer_id=viewer, lobby=True).order_by("-recency")[:MAX_TABLES])
    watchable = matches_to_watch.choose(list(people), viewer, hidden)
    with_seats([*tables, *watchable])
    queues = matchmaker.queue_lengths(online_since(), [viewer or 0, *hidden])
    answer = {
        "online": online_users().count(),
        "people": list(people.values()),
        "queues": [queue for queue in queues if queue["ladder"] in ladders()],
        "tables": [summary(match, viewer) for match in tables],
        "watch": [summary(match, viewer) for match in watchable],
    }
    return HttpResponse(orjson.dumps(answer), content_type="application/json")


@compiled_query
def _people(seen_since: datetime, viewer_id: int, hidden: list[int]) -> QuerySet[User, Any]:
    online = User.objects.filter(seen_at__gte=seen_since, is_active=True).exclude(pk__in=hidden)
    followed = Relation.objects.filter(user=viewer_id, kind=Relation.Kind.FOLLOW).values("other")
    order = Case(When(pk__in=followed, then=0), default=1), "is_guest", "username"
    return online.order_by(*order).values_list("pk", "username", "is_guest", "is_bot")[:MAX_PEOPLE]


def _leaders(ladder: str) -> list[Standing]:
    return [line for line in Standings(ladder, LEADERS_PER_LADDER).page(1) if line.rank]
