"""The routes under `/api/v1/tournaments/`."""

from typing import Any, cast

from drf_spectacular.utils import extend_schema
from rest_framework.decorators import action
from rest_framework.pagination import CursorPagination
from rest_framework.request import Request
from rest_framework.response import Response
from rest_framework.viewsets import GenericViewSet

from accounts.models import User
from games.api.serializers import checked
from games.catalogue import find_game
from games.core.clocks import read_clock
from games.refusals import Malformed
from tournaments import chat, corrections, creation, entries, listing, organising, store
from tournaments.api import serializers as shapes
from tournaments.models import Status, Tournament
from tournaments.presentation import in_full, summary


class NewestTournaments(CursorPagination):
    ordering = "-created_at"
    page_size = 30


class TournamentViewSet(GenericViewSet[Tournament]):
    queryset = Tournament.objects.none()
    serializer_class = shapes.TournamentSerializer
    pagination_class = NewestTournaments
    lookup_value_regex = "[^/]+"

    @property
    def player(self) -> User:
        return cast(User, self.request.user)

    def show(self, pk: str, status: int = 200) -> Response:
        return Response(in_full(store.load(pk), self.player if self.request.user.pk else None), status)

    @extend_schema(
        parameters=[shapes.TournamentFilterSerializer],
        responses=shapes.TournamentSummarySerializer(many=True),
    )
    def list(self, request: Request) -> Response:
        """Tournaments that are open to all, the caller's own and their clubs', the newest first."""
        filters, user_id = (
            checked(shapes.TournamentFilterSerializer, request.query_params),
            request.user.pk or 0,
        )
        found = listing.visible_to(user_id)
        if statuses := set(filters.get("status", "").lower().replace(",", " ").split()):
            if not statuses <= set(Status.values):
                raise Malformed("A status is one of: %(statuses)s.", statuses=", ".join(Status.values))
            found = found.filter(status__in=statuses)
        if club := filters.get("club"):
            found = found.filter(club=club.lower())
        if filters["mine"]:
            found = found.filter(listing.own(user_id))
        page: Any = self.paginate_queryset(found)
        return self.get_paginated_response([summary(tournament, tournament.players) for tournament in page])

    @extend_schema(request=shapes.NewTournamentSerializer)
    def create(self, request: Request) -> Response:
        """Create a tournament. Its organiser does not play unless they join."""
        wish = checked(shapes.NewTournamentSerializer, request.data)
        wish["game"], wish["clock"] = find_game(wish["game"]), read_clock(wish["clock"])
        return self.show(creation.create(organiser=self.player, **wish).id, 201)

    def retrieve(self, request: Request, pk: str) -> Response:
        """A tournament with its rounds and standings. Anybody who has its id can read it."""
        return self.show(pk)

    @extend_schema(request=shapes.EditTournamentSerializer)
    def partial_update(self, request: Request, pk: str) -> Response:
        """As the organiser, change these settings."""
        changes = checked(shapes.EditTournamentSerializer, request.data)
        creation.edit(tournament_id=pk, user=self.player, changes=changes)
        return self.show(pk)

    @extend_schema(request=None)
    @action(["post"], detail=True)
    def join(self, request: Request, pk: str) -> Response:
        """Enter, or come back after a pause or a withdrawal. It counts from the next round."""
        entries.join(tournament_id=pk, user=self.player)
        return self.show(pk)

    @extend_schema(request=None)
    @action(["post"], detail=True)
    def withdraw(self, request: Request, pk: str) -> Response:
        """Play no further rounds. A running match goes on."""
        entries.withdraw(tournament_id=pk, user=self.player)
        return self.show(pk)

    @extend_schema(request=None)
    @action(["post"], detail=True)
    def start(self, request: Request, pk: str) -> Response:
        """As the organiser, begin. The first round follows within seconds."""
        organising.start(tournament_id=pk, user=self.player)
        return self.show(pk)

    @extend_schema(request=None)
    @action(["post"], detail=True, url_path="shorten-break")
    def shorten_break(self, request: Request, pk: str) -> Response:
        """As the organiser, cut the break to ten seconds."""
        organising.shorten_break(tournament_id=pk, user=self.player)
        return self.show(pk)

    @extend_schema(request=None)
    @action(["post"], detail=True)
    def pause(self, request: Request, pk: str) -> Response:
        """As the organiser, hold the next round back. Running matches go on."""
        organising.set_paused(tournament_id=pk, user=self.player, paused=True)
        return self.show(pk)

    @extend_schema(request=None)
    @action(["post"], detail=True)
    def resume(self, request: Request, pk: str) -> Response:
        """As the organiser, end the pause."""
        organising.set_paused(tournament_id=pk, user=self.player, paused=False)
        return self.show(pk)

    @extend_schema(request=shapes.AnnouncementSerializer)
    @action(["post"], detail=True)
    def announce(self, request: Request, pk: str) -> Response:
        """As the organiser, tell all players something."""
        wish = checked(shapes.AnnouncementSerializer, request.data)
        organising.announce(tournament_id=pk, user=self.player, **wish)
        return self.show(pk)

    @extend_schema(request=None)
    @action(["post"], detail=True, url_path="take-down")
    def take_down(self, request: Request, pk: str) -> Response:
        """As the organiser, stop showing the latest announcement. It stays in the log."""
        organising.take_down_announcement(tournament_id=pk, user=self.player)
        return self.show(pk)

    @extend_schema(request=shapes.AttendanceSerializer)
    @action(["post"], detail=True)
    def attendance(self, request: Request, pk: str) -> Response:
        """As the organiser, have a player sit out, or say for them that they are back."""
        wish = checked(shapes.AttendanceSerializer, request.data)
        organising.set_attendance(tournament_id=pk, user=self.player, **wish)
        return self.show(pk)

    @extend_schema(request=shapes.RemovalSerializer)
    @action(["post"], detail=True)
    def remove(self, request: Request, pk: str) -> Response:
        """As the organiser, remove a player. They are ranked last, and cannot enter again."""
        organising.remove(
            tournament_id=pk, user=self.player, **checked(shapes.RemovalSerializer, request.data)
        )
        return self.show(pk)

    @extend_schema(request=shapes.ReadmissionSerializer)
    @action(["post"], detail=True)
    def readmit(self, request: Request, pk: str) -> Response:
        """As the organiser, take a removal back."""
        wish = checked(shapes.ReadmissionSerializer, request.data)
        organising.readmit(tournament_id=pk, user=self.player, **wish)
        return self.show(pk)

    @extend_schema(request=shapes.CorrectionSerializer)
    @action(["post"], detail=True)
    def correct(self, request: Request, pk: str) -> Response:
        """As the organiser, correct a table's result. Its match and the ratings stay as they are."""
        wish = checked(shapes.CorrectionSerializer, request.data)
        where = {"round_number": wish.pop("round"), "table_number": wish.pop("table")}
        corrections.correct(tournament_id=pk, user=self.player, **where, **wish)
        return self.show(pk)

    @extend_schema(request=shapes.CancellationSerializer)
    @action(["post"], detail=True)
    def cancel(self, request: Request, pk: str) -> Response:
        """As the organiser, call the tournament off. Running matches go on."""
        wish = checked(shapes.CancellationSerializer, request.data)
        organising.cancel(tournament_id=pk, user=self.player, **wish)
        return self.show(pk)

    @extend_schema(
        methods=["GET"],
        parameters=[shapes.TournamentChatFilterSerializer],
        responses=shapes.TournamentChatSerializer,
    )
    @extend_schema(
        methods=["POST"],
        request=shapes.TournamentSaySerializer,
        responses={201: shapes.TournamentMessageSerializer},
    )
    @action(["get", "post"], detail=True)
    def chat(self, request: Request, pk: str) -> Response:
        """Read the tournament's chat, or add to it."""
        if request.method != "POST":
            after = checked(shapes.TournamentChatFilterSerializer, request.query_params)["after"]
            return Response({"messages": chat.transcript(store.load(pk), request.user.pk, after)})
        said = checked(shapes.TournamentSaySerializer, request.data)
        return Response(chat.say(tournament=store.load(pk), author=self.player, **said), 201)
