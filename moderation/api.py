from typing import Any, cast

from drf_spectacular.utils import extend_schema
from rest_framework import serializers
from rest_framework.request import Request
from rest_framework.response import Response
from rest_framework.views import APIView

from accounts.api import named_user
from accounts.models import User
from games.api.serializers import checked
from games.refusals import Malformed
from moderation import descriptions
from moderation.models import About, Reason
from moderation.reports import MAX_DETAILS, file_report, report_description


class ReasonField(serializers.ChoiceField):
    def to_internal_value(self, data: Any) -> Any:
        return super().to_internal_value(data.strip().lower() if isinstance(data, str) else data)


def _optional(help_text: str) -> serializers.CharField:
    return serializers.CharField(required=False, allow_blank=True, allow_null=True, help_text=help_text)


class NewReportSerializer(serializers.Serializer[Any]):
    name = _optional("The player. Leave it out to report a club or a tournament.")
    reason = ReasonField(Reason.values)
    details = serializers.CharField(max_length=MAX_DETAILS, required=False, allow_blank=True, allow_null=True)
    match = _optional("With `name`: a match in which that player sat or wrote.")
    club = _optional("The club whose name and description are reported.")
    tournament = _optional(
        "With `name`: a tournament in which that player had a part. "
        "Alone: the tournament whose name and description are reported."
    )


class FiledReportSerializer(serializers.Serializer[Any]):
    id = serializers.IntegerField()


class ReportsView(APIView):
    @extend_schema(request=NewReportSerializer, responses={201: FiledReportSerializer})
    def post(self, request: Request) -> Response:
        """Report a player, or the name and description of a club or a tournament, to the moderators."""
        given = checked(NewReportSerializer, request.data)
        name, match, club, tournament = (
            given.get(key) or "" for key in ("name", "match", "club", "tournament")
        )
        terms = {
            "reporter": cast(User, request.user),
            "reason": given["reason"],
            "details": given.get("details") or "",
        }
        if name and not club:
            report = file_report(accused=named_user(name), match_id=match, tournament_id=tournament, **terms)
        elif bool(club) != bool(tournament) and not (name or match):
            described = descriptions.load(About.CLUB if club else About.TOURNAMENT, club or tournament)
            report = report_description(described=described, **terms)
        else:
            raise Malformed("Give a player's name, or only a club, or only a tournament.")
        return Response({"id": report.pk}, 201)
