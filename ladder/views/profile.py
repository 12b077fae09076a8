from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import render
from django.utils.translation import gettext
from django.views.decorators.http import require_safe

from accounts.names import find_user
from accounts.presence import is_online
from games.catalogue import GAMES
from ladder.catalogue import all_ladders
from ladder.profiles import history, players
from ladder.profiles.chart import chart_of, history_of
from ladder.views.parameters import number_in

SHOWN_BADGES = 3


@require_safe
def profile(request: HttpRequest, name: str) -> HttpResponse:
    person = find_user(name)
    if person is None:
        raise Http404
    if not person.is_active:
        return render(request, "ladder/closed.html", {"person": person})
    ladders, before, viewer_id = all_ladders(), number_in(request, "before"), request.user.pk
    placings = [placing for placing in players.placings_of(person) if placing.ladder in ladders]
    context = {
        "person": person,
        "online": is_online(person),
        "cards": [
            {
                "ladder": ladders[name],
                "line": line,
                "chart": chart_of(history_of(line.rating)) if line.rating.games else None,
            }
            for name, line in players.standings_of(person).items()
        ],
        "totals": [(gettext(GAMES[total.game].title), total) for total in players.totals_of(person)],
        "rivals": players.rivals_of(person),
        "versus": viewer_id and viewer_id != person.pk and players.rivalry_between(person, viewer_id),
        "placings": [(ladders[placing.ladder], placing) for placing in placings],
        "best_ranks": sorted(placing.rank for placing in placings)[:SHOWN_BADGES],
        "running": history.watchable(person),
        "past": history.finished(person, before),
        "before": before,
    }
    return render(request, "ladder/profile.html", context)
