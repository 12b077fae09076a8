"""The routes under `/api/v1/matches/` for what a player does in a running match besides moving."""

from typing import cast

from drf_spectacular.utils import extend_schema
from rest_framework import serializers as s
from rest_framework.decorators import action
from rest_framework.request import Request
from rest_framework.response import Response
from rest_framework.viewsets import GenericViewSet

from games.api.serializers import MatchSerializer, Shape, checked
from games.matches import actions, pausing, returning, standing_orders, store
from games.matches.presentation import check_may_watch, events_page, in_full
from games.models import Match


class OrdersSerializer(Shape):
    orders = s.ListField(child=s.CharField(max_length=40), max_length=20)


class EventsFilterSerializer(Shape):
    after = s.IntegerField(default=0, min_value=0, max_value=10**6, help_text="The number of a move.")


class EventsSerializer(Shape):
    events = s.ListField(child=s.DictField())
    next = s.IntegerField(allow_null=True, help_text="The `after` of the next page.")


class PlayingViewSet(GenericViewSet[Match]):
    queryset = Match.objects.none()
    serializer_class = MatchSerializer
    lookup_value_regex = "[^/]+"

    @property
    def user_id(self) -> int:
        return cast(int, self.request.user.pk)

    def show(self, match: Match) -> Response:
        return Response(in_full(match, self.user_id))

    @extend_schema(request=OrdersSerializer)
    @action(["put"], detail=True)
    def orders(self, request: Request, pk: str) -> Response:
        """Replace the caller's standing orders."""
        orders = checked(OrdersSerializer, request.data)["orders"]
        return self.show(standing_orders.set_orders(match_id=pk, user_id=self.user_id, orders=orders))

    @extend_schema(request=None)
    @action(["post"], detail=True, url_path="more-time")
    def more_time(self, request: Request, pk: str) -> Response:
        """Extend the time for the answer that the caller owes. It works once for each offer."""
        return self.show(actions.extend_answer(match_id=pk, user_id=self.user_id))

    @extend_schema(request=None, responses={200: MatchSerializer})
    @action(["post", "delete"], detail=True)
    def pause(self, request: Request, pk: str) -> Response:
        """POST asks for a pause or agrees to one. DELETE declines or withdraws the request."""
        change = pausing.ask if request.method == "POST" else pausing.refuse
        return self.show(change(match_id=pk, user_id=self.user_id))

    @extend_schema(request=None)
    @action(["post"], detail=True)
    def resume(self, request: Request, pk: str) -> Response:
        """End a pause."""
        return self.show(pausing.resume(match_id=pk, user_id=self.user_id))

    @extend_schema(request=None)
    @action(["post"], detail=True, url_path="return")
    def take_seat_back(self, request: Request, pk: str) -> Response:
        """Take back a seat that was lost to timeouts."""
        return self.show(returning.take_seat_back(match_id=pk, user_id=self.user_id))

    @extend_schema(parameters=[EventsFilterSerializer], responses=EventsSerializer)
    @action(["get"], detail=True)
    def events(self, request: Request, pk: str) -> Response:
        """The events of a match from its start, as the caller may see them."""
        after = checked(EventsFilterSerializer, request.query_params)["after"]
        match = store.load(pk)
        check_may_watch(match, request.user.pk)
        return Response(events_page(match, request.user.pk, after))
