import math

from django.db.models import Max
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import render
from django.views.decorators.http import require_safe

from accounts.models import User
from ladder.catalogue import ladders_for
from ladder.matchmaking import penalties
from ladder.profiles import players
from ladder.ratings import elo, results
from ladder.ratings.storage import ACTIVE_FOR
from ladder.standings import seasons
from ladder.standings.ranking import PAGE_SIZE, Standings
from ladder.views.parameters import ladder_or_404, page_in

LEADERS = 5
RULES = {
    "start": elo.START,
    "provisional_games": elo.PROVISIONAL_GAMES,
    "active_days": ACTIVE_FOR.days,
    "paying_wins": results.PAYING_WINS,
    "first_turns": results.FIRST_TURNS,
}


@require_safe
def overview(request: HttpRequest) -> HttpResponse:
    own = players.standings_of(request.user) if isinstance(request.user, User) else {}
    cards = [
        {"ladder": ladder, "leaders": Standings(ladder.name, LEADERS).page(1), "own": own.get(ladder.name)}
        for ladder in ladders_for(bots=False)
    ]
    context = {"cards": cards, "bot_ladders": ladders_for(bots=True), "season": seasons.current(), **RULES}
    return render(request, "ladder/overview.html", context)


@require_safe
def standings(request: HttpRequest, name: str) -> HttpResponse:
    ladder = ladder_or_404(name)
    listing = Standings(ladder.name)
    own = players.standing_of(request.user, ladder) if isinstance(request.user, User) else None
    to_own = own and request.GET.get("page") == "mine"
    page = listing.page_of(own.rating) if own and to_own else page_in(request, listing.pages)
    lines = listing.page(page)
    context = {
        "ladder": ladder,
        "tabs": ladders_for(bots=ladder.for_bots),
        "listing": listing,
        "page": page,
        "pages": listing.pages,
        "ranked": [line for line in lines if line.rank],
        "provisional": [line for line in lines if not line.rank],
        "own": own,
        "penalty": penalties.penalty_of(request.user.pk) if own and request.user.pk else None,
        "season": seasons.current(),
        "past_seasons": seasons.archived(),
        **RULES,
    }
    return render(request, "ladder/standings.html", context)


@require_safe
def past_season(request: HttpRequest, name: str, slug: str) -> HttpResponse:
    ladder, past = ladder_or_404(name), list(seasons.archived())
    season = next((season for season in past if season.slug == slug), None)
    if season is None:
        raise Http404
    placings = season.placings.filter(ladder=ladder.name)
    pages = math.ceil(placings.aggregate(last=Max("line", default=1))["last"] / PAGE_SIZE)
    page = page_in(request, pages)
    on_page = placings.filter(line__gt=(page - 1) * PAGE_SIZE, line__lte=page * PAGE_SIZE).order_by("line")
    context = {
        "ladder": ladder,
        "tabs": ladders_for(bots=ladder.for_bots),
        "season": season,
        "past_seasons": past,
        "page": page,
        "pages": pages,
        "placings": [
            placing
            for placing in on_page.select_related("rating__user")
            if placing.rating.user is None or placing.rating.user.is_active
        ],
        "own": request.user.pk and placings.filter(rating__user=request.user.pk).first(),
    }
    return render(request, "ladder/season.html", context)
