from collections.abc import Callable
from concurrent.futures import BrokenExecutor

import orjson
from django.utils.translation import gettext
from drf_spectacular.utils import extend_schema
from rest_framework.decorators import action
from rest_framework.permissions import AllowAny
from rest_framework.request import Request
from rest_framework.response import Response
from rest_framework.viewsets import ViewSet

from accounts.limits import Limit
from games.api.serializers import RecordSerializer, ReplaySerializer, VerdictSerializer
from games.api.wire import caller_of
from games.bots.process_pool import Result, think
from games.catalogue import Game, find_game
from games.core import records
from games.refusals import TooMany
from games.rules import Json

REPLAYS = Limit("replays", 60, 60)
REPLAY_SECONDS = 30


def replay_response(request: Request, record: Json) -> Response:
    return Response(orjson.Fragment(_work_through(request, records.replay, record)))


def verdict_response(request: Request, record: Json) -> Response:
    try:
        findings = _work_through(request, records.verify, record)
    except records.Unfair as fault:
        return Response({"fair": False, "detail": fault.sentence(gettext)})
    detail = gettext("The seats, the deal and every outcome follow from the secret and the salts.")
    return Response({"fair": True, "detail": detail, **findings})


def _work_through(request: Request, work: Callable[[Game, Json], Result], record: Json) -> Result:
    REPLAYS.spend(caller_of(request))
    try:
        return think("record", REPLAY_SECONDS, work, find_game(record.get("game")), record)
    except (TimeoutError, BrokenExecutor):
        raise TooMany("The site is too busy to go through this record. Try again later.") from None


class RecordViewSet(ViewSet):
    permission_classes = [AllowAny]

    @extend_schema(request=RecordSerializer, responses=ReplaySerializer)
    @action(["post"], detail=False)
    def replay(self, request: Request) -> Response:
        """Every step of a record from a file. Nothing is stored."""
        return replay_response(request, request.data)

    @extend_schema(request=RecordSerializer, responses=VerdictSerializer)
    @action(["post"], detail=False)
    def verify(self, request: Request) -> Response:
        """Draw every outcome of a record from a file again from its secret and salts."""
        return verdict_response(request, request.data)
