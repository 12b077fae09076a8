"""Replaying and verifying records, whether of the site's own matches or from a file."""

from collections.abc import Callable, Collection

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
from games.api.throttling import caller_of
from games.bots import process_pool
from games.bots.child_process import Result
from games.catalogue import Game, find_game
from games.core import records
from games.core.notation import BadDocument
from games.rules import Json

REPLAYS = Limit("replays", 60, 60)


def replay_response(request: Request, record: Json) -> Response:
    return Response(orjson.Fragment(_run_in_child(request, records.replay, record)))


def verdict_response(request: Request, record: Json) -> Response:
    try:
        findings = _run_in_child(request, records.verify, record)
    except records.Unfair as fault:
        return Response({"fair": False, "detail": fault.sentence(gettext)})
    return Response({"fair": True, "detail": _what_was_checked(findings.get("given", ())), **findings})


def _what_was_checked(given: Collection[str]) -> str:
    if not given:
        return gettext("The seats, the deal and every outcome follow from the secret and the salts.")
    sentences = [gettext("Every outcome follows from the secret and the salts.")]
    if "seating" in given:
        sentences.append(gettext("The order of the seats was given, not drawn."))
    if "start" in given:
        sentences.append(gettext("The start position was given, not dealt."))
    return " ".join(sentences)


def _run_in_child(request: Request, work: Callable[[Game, Json], Result], record: Json) -> Result:
    REPLAYS.spend(caller_of(request))
    if record.get("game") is None:
        raise BadDocument("This is not a record: it names no “game”.")
    return process_pool.RECORDS.run(work, find_game(record.get("game")), record)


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
