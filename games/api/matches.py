"""The routes under `/api/v1/matches/`."""

from typing import cast

from django.http import HttpResponseBase
from drf_spectacular.utils import extend_schema
from rest_framework.decorators import action
from rest_framework.pagination import CursorPagination
from rest_framework.permissions import AllowAny
from rest_framework.request import Request
from rest_framework.response import Response
from rest_framework.viewsets import GenericViewSet

from accounts.models import User
from games import chat
from games.api import serializers as shapes
from games.api.records import replay_response, verdict_response
from games.api.serializers import checked
from games.api.throttling import caller_of
from games.bots import hints
from games.catalogue import find_game
from games.core.clocks import read_clock
from games.matches import actions, archive, hosting, leaving, rematches, seating, store
from games.matches.listing import find_matches, from_summary_rows, summary_rows
from games.matches.presentation import check_may_watch, in_full, summary
from games.models import Match


class Newest(CursorPagination):
    ordering = "-recency"
    page_size = 30
    page_size_query_param = "page_size"
    max_page_size = 200


class MatchViewSet(GenericViewSet[Match]):
    queryset = Match.objects.none()
    serializer_class = shapes.MatchSerializer
    pagination_class = Newest
    lookup_value_regex = "[^/]+"

    @property
    def player(self) -> User:
        return cast(User, self.request.user)

    def show(self, match: Match, status: int = 200) -> Response:
        return Response(in_full(match, self.request.user.pk), status)

    @extend_schema(
        parameters=[shapes.MatchFilterSerializer], responses=shapes.MatchSummarySerializer(many=True)
    )
    def list(self, request: Request) -> Response:
        """Matches, newest first."""
        filters = checked(shapes.MatchFilterSerializer, request.query_params)
        rows = summary_rows(find_matches(viewer_id=request.user.pk, **filters))
        page = from_summary_rows(self.paginate_queryset(rows) or [])
        return self.get_paginated_response([summary(match, request.user.pk) for match in page])

    @extend_schema(request=shapes.NewTableSerializer)
    def create(self, request: Request) -> Response:
        """Open a table. It starts when all seats are taken, in random order."""
        table = checked(shapes.NewTableSerializer, request.data)
        table["game"] = find_game(table["game"])
        clock = "standard" if table.get("clock") is None else table["clock"]
        table["clock"], table["options"] = read_clock(clock), table["options"] or {}
        return self.show(seating.open_table(host=self.player, **table), 201)

    def retrieve(self, request: Request, pk: str) -> Response:
        """A match as the caller may see it."""
        match = store.load(pk)
        check_may_watch(match, request.user.pk)
        return self.show(match)

    @extend_schema(request=None)
    @action(["post"], detail=True)
    def join(self, request: Request, pk: str) -> Response:
        """Take an open seat, or accept a challenge."""
        return self.show(seating.join(match_id=pk, user=self.player))

    @extend_schema(request=None)
    @action(["post"], detail=True)
    def resign(self, request: Request, pk: str) -> Response:
        """Give up a match. At an open table: stand up, decline the challenge, or as its host close it."""
        return self.show(actions.resign(match_id=pk, user_id=self.player.pk))

    @extend_schema(request=None)
    @action(["post"], detail=True)
    def abort(self, request: Request, pk: str) -> Response:
        """Give up a running match, but only while it would not count."""
        return self.show(actions.abort_as_player(match_id=pk, user_id=self.player.pk))

    @extend_schema(request=None)
    @action(["post"], detail=True)
    def leave(self, request: Request, pk: str) -> Response:
        """Stand up, decline the challenge or close the table, but only while the match has not begun."""
        return self.show(leaving.leave(match_id=pk, user_id=self.player.pk))

    @extend_schema(request=shapes.MoveSerializer)
    @action(["post"], detail=True)
    def moves(self, request: Request, pk: str) -> Response:
        """Make a move. It is stored before this answers."""
        return self.show(actions.make_move(match_id=pk, user_id=self.player.pk, request=request.data))

    @extend_schema(request=shapes.LevelSerializer)
    @action(["post"], detail=True)
    def bots(self, request: Request, pk: str) -> Response:
        """As the host, give the empty seats to house bots."""
        wish = checked(shapes.LevelSerializer, request.data)
        return self.show(hosting.fill_with_bots(match_id=pk, user=self.player, **wish))

    @extend_schema(request=shapes.ReassignSeatSerializer)
    @action(["post"], detail=True)
    def seats(self, request: Request, pk: str) -> Response:
        """As the host, open a seat that is not taken, invite somebody to it, or give it to a house bot."""
        wish = checked(shapes.ReassignSeatSerializer, request.data)
        return self.show(
            hosting.reassign_seat(match_id=pk, user=self.player, number=wish["number"], word=wish["seat"])
        )

    @extend_schema(request=shapes.StartSerializer)
    @action(["post"], detail=True)
    def start(self, request: Request, pk: str) -> Response:
        """As the host, begin with the seats that are taken."""
        wish = checked(shapes.StartSerializer, request.data)
        return self.show(hosting.start_early(match_id=pk, user=self.player, **wish))

    @extend_schema(request=None)
    @action(["post"], detail=True)
    def rematch(self, request: Request, pk: str) -> Response:
        """Offer or accept a rematch. Answers with the new table."""
        return self.show(rematches.offer_or_accept(match_id=pk, user=self.player))

    @extend_schema(request=None, responses=shapes.HintSerializer)
    @action(["post"], detail=True)
    def hint(self, request: Request, pk: str) -> Response:
        """What the game's strongest bot would play in the caller's seat. For unranked games against bots."""
        return Response(hints.give_hint(match_id=pk, user_id=self.player.pk))

    @extend_schema(methods=["GET"], responses=shapes.TranscriptSerializer)
    @extend_schema(
        methods=["POST"], request=shapes.SaySerializer, responses={201: shapes.ChatMessageSerializer}
    )
    @action(["get", "post"], detail=True)
    def chat(self, request: Request, pk: str) -> Response:
        """Read the table's chat, or add to it."""
        if request.method != "POST":
            return Response({"messages": chat.transcript(store.load(pk), request.user.pk)})
        said = {key: value or "" for key, value in checked(shapes.SaySerializer, request.data).items()}
        return Response(chat.say(match=store.load(pk), author=self.player, **said), 201)

    @extend_schema(responses=shapes.RecordSerializer)
    @action(["get"], detail=True)
    def record(self, request: Request, pk: str) -> Response:
        """The record of a match that has ended. It is valid as a request to the referee."""
        return Response(archive.record_of(store.load(pk)))

    @extend_schema(parameters=[shapes.ReplayPartSerializer], responses=shapes.ReplaySerializer)
    @action(["get"], detail=True)
    def replay(self, request: Request, pk: str) -> HttpResponseBase:
        """Every step of a match that has ended, with all hands shown."""
        return replay_response(request, archive.record_of(store.load(pk)))

    @extend_schema(responses=shapes.VerdictSerializer)
    @action(["get"], detail=True)
    def verify(self, request: Request, pk: str) -> Response:
        """Draw every outcome of a match that has ended again from its secret and salts."""
        return verdict_response(request, archive.record_of(store.load(pk)))

    @extend_schema(request=None, responses=shapes.ReviewSerializer)
    @action(["get", "post"], detail=True, permission_classes=[AllowAny])
    def review(self, request: Request, pk: str) -> Response:
        """Winning chances and the costliest decisions of a match that has ended. POST has them worked out."""
        if request.method != "POST":
            return Response(archive.review_of(store.load(pk)))
        return Response(archive.ask_for_review(match=store.load(pk), asker=caller_of(request)))
