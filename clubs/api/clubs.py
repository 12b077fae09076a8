"""The routes under `/api/v1/clubs/`."""

from typing import Any, cast

from drf_spectacular.utils import extend_schema
from rest_framework.decorators import action
from rest_framework.pagination import PageNumberPagination
from rest_framework.request import Request
from rest_framework.response import Response
from rest_framework.viewsets import GenericViewSet

from accounts.models import User
from accounts.presence import is_online
from accounts.relations import kept_apart_from
from clubs import decisions, editing, joining, listing, roles, standings, store, tables
from clubs.api import serializers as shapes
from clubs.models import Club, Role
from games.api.serializers import MatchSerializer, checked
from games.catalogue import find_game
from games.core.clocks import read_clock
from games.matches.presentation import in_full, summary
from games.refusals import Malformed
from games.rules import Json
from ladder.catalogue import find_ladder
from ladder.standings.ranking import with_ranks


class Pages(PageNumberPagination):
    page_size = 50
    page_size_query_param = "page_size"
    max_page_size = 200


class ClubViewSet(GenericViewSet[Any]):
    queryset = Club.objects.none()
    serializer_class = shapes.ClubSerializer
    pagination_class = Pages
    lookup_value_regex = "[^/]+"

    @property
    def player(self) -> User:
        return cast(User, self.request.user)

    def show(self, club: Club, status: int = 200) -> Response:
        role = roles.role_of(club.id, self.request.user.pk)
        count = roles.active_memberships(club.id, *roles.MEMBER_ROLES).count()
        organises = role == Role.ORGANISER
        shown = {
            **_summary(club, count, role),
            "organisers": [person.user.username for person in listing.people_of(club, Role.ORGANISER)],
            "key": club.key if organises else None,
            "link": self.request.build_absolute_uri(club.invitation_path) if organises else None,
        }
        return Response(shown, status)

    @extend_schema(
        parameters=[shapes.ClubFilterSerializer], responses=shapes.ClubSummarySerializer(many=True)
    )
    def list(self, request: Request) -> Response:
        """Clubs, the largest first."""
        wish = checked(shapes.ClubFilterSerializer, request.query_params)
        clubs = listing.find_clubs(viewer_id=request.user.pk, query=wish["q"], mine=wish["mine"])
        page = self.paginate_queryset(clubs) or []
        return self.get_paginated_response([_summary(club, club.member_count, club.role) for club in page])

    @extend_schema(request=shapes.ClubTextSerializer)
    def create(self, request: Request) -> Response:
        """Create a club, with the caller as its organiser."""
        text = checked(shapes.ClubTextSerializer, request.data)
        return self.show(editing.create_club(user=self.player, **text), 201)

    def retrieve(self, request: Request, pk: str) -> Response:
        """A club as the caller may see it."""
        return self.show(store.load(pk))

    @extend_schema(request=shapes.ClubTextSerializer)
    def partial_update(self, request: Request, pk: str) -> Response:
        """As an organiser, change the name or the description."""
        text = shapes.ClubTextSerializer(data=request.data, partial=True)
        text.is_valid(raise_exception=True)
        return self.show(editing.edit_club(club_id=pk, user=self.player, **text.validated_data))

    @extend_schema(responses={200: shapes.DeletedClubSerializer})
    def destroy(self, request: Request, pk: str) -> Response:
        """As an organiser, delete the club. Its open tables close."""
        editing.delete_as_organiser(club_id=pk, user=self.player)
        return Response({"id": pk})

    @extend_schema(request=shapes.JoinClubSerializer)
    @action(["post"], detail=True)
    def join(self, request: Request, pk: str) -> Response:
        """Join with the key of the invitation link, or apply without one."""
        key = checked(shapes.JoinClubSerializer, request.data)["key"]
        return self.show(joining.join(club_id=pk, user=self.player, key=key))

    @extend_schema(request=None)
    @action(["post"], detail=True)
    def leave(self, request: Request, pk: str) -> Response:
        """Leave the club, or withdraw an application."""
        return self.show(joining.leave(club_id=pk, user=self.player))

    @extend_schema(request=None)
    @action(["post"], detail=True)
    def link(self, request: Request, pk: str) -> Response:
        """As an organiser, replace the invitation link. The old one stops working."""
        return self.show(editing.renew_link(club_id=pk, user=self.player))

    @extend_schema(
        parameters=[shapes.ClubMemberFilterSerializer], responses=shapes.ClubMemberSerializer(many=True)
    )
    @action(["get"], detail=True)
    def members(self, request: Request, pk: str) -> Response:
        """The club's organisers, and then its members."""
        club = store.load(pk)
        role = checked(shapes.ClubMemberFilterSerializer, request.query_params)["role"].lower()
        if role and role not in Role.values:
            raise Malformed("A role is one of: %(roles)s.", roles=shapes.ROLES)
        if role and role not in roles.MEMBER_ROLES:
            store.check_organiser(club, request.user.pk)
        page = self.paginate_queryset(listing.people_of(club, *([role] if role else roles.MEMBER_ROLES)))
        apart = kept_apart_from(request.user.pk)
        people = [
            {
                "name": person.user.username,
                "role": person.role,
                "since": person.since,
                "online": is_online(person.user) and person.user_id not in apart,
            }
            for person in page or []
        ]
        return self.get_paginated_response(people)

    @extend_schema(request=shapes.ClubDecisionSerializer)
    @members.mapping.post
    def decide(self, request: Request, pk: str) -> Response:
        """As an organiser, answer an application, change a member's role, remove them or allow them back."""
        decision = checked(shapes.ClubDecisionSerializer, request.data)
        return self.show(decisions.decide(club_id=pk, user=self.player, **decision))

    @extend_schema(responses=shapes.ClubTablesSerializer)
    @action(["get"], detail=True, url_path="tables")
    def list_tables(self, request: Request, pk: str) -> Response:
        """As a member, the club's open tables and running matches."""
        found = tables.tables_for(store.load(pk), request.user.pk)
        return Response({"results": [summary(match, request.user.pk) for match in found]})

    @extend_schema(request=shapes.NewClubTableSerializer, responses={201: MatchSerializer})
    @list_tables.mapping.post
    def open_table(self, request: Request, pk: str) -> Response:
        """Open a table that only members can join. From then on it is a match like any other."""
        table = checked(shapes.NewClubTableSerializer, request.data)
        table["game"], table["options"] = find_game(table["game"]), table["options"] or {}
        table["clock"] = read_clock("standard" if table.get("clock") is None else table["clock"])
        match = tables.open_table(club_id=pk, host=self.player, **table)
        return Response(in_full(match, request.user.pk), 201)

    @extend_schema(
        parameters=[shapes.ClubLadderSerializer], responses=shapes.ClubStandingSerializer(many=True)
    )
    @action(["get"], detail=True, url_path="standings")
    def list_standings(self, request: Request, pk: str) -> Response:
        """The members who are listed on a ladder, the best first."""
        ladder = find_ladder(checked(shapes.ClubLadderSerializer, request.query_params)["ladder"])
        page = self.paginate_queryset(standings.ratings_of(store.load(pk), ladder.name)) or []
        lines = [
            {"place": one.place, "rank": line.rank, "name": one.name, "rating": one.value, "games": one.games}
            for one, line in zip(page, with_ranks(page), strict=True)
        ]
        return self.get_paginated_response(lines)


def _summary(club: Club, member_count: int, role: str | None) -> Json:
    return {
        "id": club.id,
        "name": club.name,
        "description": club.description,
        "member_count": member_count,
        "role": role,
        "created_at": club.created_at,
    }
