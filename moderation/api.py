from typing import Any, cast

from drf_spectacular.utils import extend_schema
from rest_framework import serializers
from rest_framework.request import Request
from rest_framework.response import Response
from rest_framework.views import APIView

from accounts.api import named_user
from accounts.models import User
from games.api.serializers import checked
from moderation.models import Reason
from moderation.reports import MAX_DETAILS, file_report


class ReasonField(serializers.ChoiceField):
    def to_internal_value(self, data: Any) -> Any:
        return super().to_internal_value(data.strip().lower() if isinstance(data, str) else data)


class NewReportSerializer(serializers.Serializer[Any]):
    name = serializers.CharField()
    reason = ReasonField(Reason.values)
    details = serializers.CharField(max_length=MAX_DETAILS, required=False, allow_blank=True, allow_null=True)
    match = serializers.CharField(required=False, allow_blank=True, allow_null=True)


class FiledReportSerializer(serializers.Serializer[Any]):
    id = serializers.IntegerField()


class ReportsView(APIView):
    @extend_schema(request=NewReportSerializer, responses={201: FiledReportSerializer})
    def post(self, request: Request) -> Response:
        """Report a player to the moderators."""
        given = checked(NewReportSerializer, request.data)
        report = file_report(
            reporter=cast(User, request.user),
            accused=named_user(given["name"]),
            reason=given["reason"],
            details=given.get("details") or "",
            match_id=given.get("match") or "",
        )
        return Response({"id": report.pk}, 201)
