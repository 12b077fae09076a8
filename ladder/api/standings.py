from drf_spectacular.utils import extend_schema
from rest_framework.request import Request
from rest_framework.response import Response
from rest_framework.utils.urls import replace_query_param
from rest_framework.views import APIView

from accounts.models import User
from games.api.serializers import checked
from games.catalogue import GAMES
from games.rules import Json
from ladder.api import serializers as shapes
from ladder.catalogue import all_ladders, find_ladder
from ladder.matchmaking import queue
from ladder.profiles import players
from ladder.standings import seasons
from ladder.standings.ranking import Standing, Standings


class LaddersView(APIView):
    @extend_schema(operation_id="ladders_list", responses=shapes.LaddersSerializer)
    def get(self, request: Request) -> Response:
        """The ladders, and the present season."""
        season, waiting = seasons.current(), queue.lengths()
        return Response(
            {
                "season": {"name": season.slug, "first_day": season.starts_on, "last_day": season.last_day},
                "results": [
                    {
                        "name": name,
                        "title": ladder.title,
                        "game": ladder.game.name,
                        "options": ladder.game.rules.check_options(ladder.settings.options),
                        "seat_counts": list(ladder.seat_counts),
                        "bots": ladder.for_bots,
                        "waiting": waiting[name],
                    }
                    for name, ladder in all_ladders().items()
                ],
            }
        )


class StandingsView(APIView):
    @extend_schema(parameters=[shapes.PageSerializer], responses=shapes.StandingsSerializer)
    def get(self, request: Request, ladder: str) -> Response:
        """The ranked players, and after them the provisional ones."""
        asked = checked(shapes.PageSerializer, request.query_params)
        chosen, page = find_ladder(ladder), asked["page"]
        standings = Standings(chosen.name, asked["page_size"])
        own = players.standing_of(request.user, chosen) if isinstance(request.user, User) else None

        def link(number: int) -> str | None:
            exists = 1 <= number <= standings.pages
            return replace_query_param(request.build_absolute_uri(), "page", number) if exists else None

        return Response(
            {
                "ladder": standings.ladder,
                "count": standings.count,
                "ranked": standings.ranked,
                "next": link(page + 1),
                "previous": link(page - 1),
                "results": [_standing(line) for line in standings.page(page)],
                "you": own and _standing(own),
            }
        )


class PlayerView(APIView):
    @extend_schema(responses=shapes.PlayerProfileSerializer)
    def get(self, request: Request, name: str) -> Response:
        """A player's ratings, record and past seasons. A house bot is `bot:easy` and so on."""
        prefix, _, level = name.strip().lower().partition(":")
        if prefix == "bot" and any(level in game.levels for game in GAMES.values()):
            return Response(_house_bot(level))
        return Response(describe(players.find_player(name)))


def describe(user: User) -> Json:
    return {
        "name": user.username,
        "kind": user.kind,
        "closed": not user.is_active,
        "ratings": {ladder: _rating(line) for ladder, line in players.standings_of(user).items()},
        "record": {
            total.game: {"played": total.played, "won": total.won, "drawn": total.drawn, "lost": total.lost}
            for total in players.totals_of(user)
        },
        "seasons": [
            {"season": past.season.slug, "ladder": past.ladder, "rank": past.rank, "rating": past.value}
            for past in players.placings_of(user)
        ],
    }


def _house_bot(level: str) -> Json:
    ratings = {ladder: _rating(line) for ladder, line in players.standings_of_house_bot(level).items()}
    nothing: Json = {"closed": False, "record": {}, "seasons": []}
    return {"name": f"bot:{level}", "kind": "house", "ratings": ratings, **nothing}


def _rating(line: Standing) -> Json:
    rating = line.rating
    return {
        "rating": rating.value,
        "games": rating.games,
        "wins": rating.wins,
        "provisional": rating.provisional,
        "rank": line.rank,
    }


def _standing(line: Standing) -> Json:
    return {"name": line.rating.name, **_rating(line)}
