"""The routes under `/api/v1/inbox/`."""

from typing import cast

from django.db.models import Q
from django.utils import timezone
from drf_spectacular.utils import extend_schema
from rest_framework import serializers as s
from rest_framework.permissions import IsAuthenticated
from rest_framework.request import Request
from rest_framework.response import Response
from rest_framework.views import APIView

from games.api.serializers import MatchSummarySerializer, Shape, checked
from inbox.delivery import MAX_NOTICES, mark_read
from inbox.listing import describe, notices_of
from inbox.models import Kind, Notice


class InboxFilterSerializer(Shape):
    unread = s.BooleanField(default=False, help_text="Only the notices that have not been read.")


class MarkReadSerializer(Shape):
    ids = s.ListField(
        child=s.IntegerField(min_value=1, max_value=2**63 - 1),
        max_length=MAX_NOTICES,
        required=False,
        help_text="Without this, all are marked.",
    )


class NoticeSerializer(Shape):
    id = s.IntegerField()
    kind = s.CharField(help_text=", ".join(Kind.values))
    actor = s.CharField(allow_null=True, help_text="Who did it; null if the site did.")
    subject = s.CharField(allow_null=True, help_text="To whom it happened.")
    title = s.CharField(help_text="The game, ladder, club or tournament.")
    url = s.CharField(allow_null=True, help_text="The page of the club or the tournament.")
    text = s.CharField(help_text="A sentence in the caller's language.")
    match = MatchSummarySerializer(allow_null=True, help_text="As it is now.")
    created_at = s.DateTimeField()
    age = s.FloatField(help_text="The seconds since then.")
    read = s.BooleanField()


class UnreadSerializer(Shape):
    unread = s.IntegerField()


class InboxSerializer(UnreadSerializer):
    results = NoticeSerializer(many=True)


class InboxView(APIView):
    permission_classes = [IsAuthenticated]

    @extend_schema(parameters=[InboxFilterSerializer], responses=InboxSerializer)
    def get(self, request: Request) -> Response:
        """What has happened to the caller's tables and queue tickets, the newest first."""
        only_unread = checked(InboxFilterSerializer, request.query_params)["unread"]
        notices, now = notices_of(cast(int, request.user.pk), only_unread=only_unread), timezone.now()
        results = [
            {**shown, "age": round((now - shown["created_at"]).total_seconds(), 1)}
            for shown in describe(notices)
        ]
        return Response({"unread": sum(not notice.read for notice in notices), "results": results})


class MarkReadView(APIView):
    permission_classes = [IsAuthenticated]

    @extend_schema(request=MarkReadSerializer, responses=UnreadSerializer)
    def post(self, request: Request) -> Response:
        """Mark notices as read."""
        user_id, ids = cast(int, request.user.pk), checked(MarkReadSerializer, request.data).get("ids")
        mark_read(user_id, Q() if ids is None else Q(pk__in=ids))
        return Response({"unread": Notice.objects.filter(user=user_id, read=False).count()})
