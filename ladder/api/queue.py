from typing import cast

from django.utils import timezone
from drf_spectacular.utils import extend_schema
from rest_framework.permissions import IsAuthenticated
from rest_framework.request import Request
from rest_framework.response import Response
from rest_framework.views import APIView

from accounts.models import User
from games.api.serializers import checked
from games.rules import Json
from ladder.api.serializers import JoinQueueSerializer, QueueSerializer, TicketFilterSerializer
from ladder.matchmaking import queue
from ladder.matchmaking.penalties import penalty_of
from ladder.models import Ticket


class QueueView(APIView):
    permission_classes = [IsAuthenticated]

    @property
    def player(self) -> User:
        return cast(User, self.request.user)

    @extend_schema(request=JoinQueueSerializer, responses=QueueSerializer)
    def post(self, request: Request) -> Response:
        """Wait for a ranked match. It may begin at once."""
        wish = checked(JoinQueueSerializer, request.data)
        return self.show(
            queue.join(user=self.player, ladder=wish["ladder"], clock=wish["clock"] or "standard")
        )

    @extend_schema(parameters=[TicketFilterSerializer], responses=QueueSerializer)
    def get(self, request: Request) -> Response:
        """Whether the caller waits, or has been paired."""
        return self.show(queue.ticket_of(self.player.pk, self.chosen_clock()))

    @extend_schema(parameters=[TicketFilterSerializer], responses={200: QueueSerializer})
    def delete(self, request: Request) -> Response:
        """Stop waiting. If the pairing came first, this gives its match."""
        return self.show(queue.leave(user_id=self.player.pk, clock=self.chosen_clock()))

    def chosen_clock(self) -> str:
        clock = checked(TicketFilterSerializer, self.request.query_params)["clock"]
        return queue.read_clock_name(clock) if clock else ""

    def show(self, ticket: Ticket | None) -> Response:
        penalty = penalty_of(self.player.pk)
        return Response(
            {
                **_describe(ticket),
                "tickets": [_describe(held) for held in queue.tickets_of(self.player.pk)],
                "timeout_until": penalty.timeout_until,
                "warning": penalty.warning,
            }
        )


def _describe(ticket: Ticket | None) -> Json:
    return {
        "match": ticket and ticket.match_id,
        "waiting": bool(ticket and not ticket.match_id),
        "paused": bool(ticket and queue.is_paused(ticket)),
        "ladder": ticket and ticket.ladder,
        "clock": ticket and ticket.clock,
        "since": ticket and ticket.since,
        "waited": ticket and round((timezone.now() - ticket.since).total_seconds(), 1),
        "others": queue.count_others(ticket) if ticket and not ticket.match_id else None,
    }
