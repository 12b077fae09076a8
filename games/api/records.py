"""Replaying and verifying records, whether of the site's own matches or from a file."""

import threading
from collections.abc import Callable, Collection, Iterator
from contextlib import contextmanager
from functools import partial
from weakref import WeakValueDictionary

from django.http import HttpResponseBase
from django.utils.translation import gettext
from drf_spectacular.utils import extend_schema
from rest_framework.decorators import action
from rest_framework.permissions import AllowAny
from rest_framework.request import Request
from rest_framework.response import Response
from rest_framework.viewsets import ViewSet

from accounts.limits import Limit
from accounts.waiting import waiting
from games.api.replays import send_replay
from games.api.serializers import (
    RecordSerializer,
    ReplayPartSerializer,
    ReplaySerializer,
    VerdictSerializer,
    checked,
)
from games.api.throttling import caller_of
from games.bots import process_pool
from games.bots.child_process import Result
from games.catalogue import Game, find_game
from games.core import records
from games.core.notation import BadDocument
from games.rules import Json

REPLAYS = Limit("replays", 60, 60)
REPLAY_PARTS = Limit("replay_parts", 300, 60)
OWN_TURN_SECONDS = 15

_turns: WeakValueDictionary[object, threading.Semaphore] = WeakValueDictionary()
_turns_lock = threading.Lock()


def replay_response(request: Request, record: Json) -> HttpResponseBase:
    part = checked(ReplayPartSerializer, request.query_params)
    limit = REPLAY_PARTS if "count" in part else REPLAYS
    return send_replay(request, run_in_child(request, limit, partial(records.gzipped_replay, **part), record))


def verdict_response(request: Request, record: Json) -> Response:
    try:
        findings = run_in_child(request, REPLAYS, records.verify, record)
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


def run_in_child(
    request: Request, limit: Limit, work: Callable[[Game, Json], Result], record: Json
) -> Result:
    limit.spend(caller_of(request))
    if record.get("game") is None:
        raise BadDocument("This is not a record: it names no “game”.")
    game = find_game(record.get("game"))
    with _one_at_a_time(caller_of(request)):
        return process_pool.RECORDS.run(work, game, record)


@contextmanager
def _one_at_a_time(caller: object) -> Iterator[None]:
    """The pool serves in order of arrival. With one job each in it, callers take turns."""
    with _turns_lock:
        turn = _turns.setdefault(caller, threading.Semaphore())
    if not turn.acquire(blocking=False):
        with waiting():
            if not turn.acquire(timeout=OWN_TURN_SECONDS):
                raise process_pool.Busy
    try:
        yield
    finally:
        turn.release()


class RecordViewSet(ViewSet):
    permission_classes = [AllowAny]

    @extend_schema(request=RecordSerializer, parameters=[ReplayPartSerializer], responses=ReplaySerializer)
    @action(["post"], detail=False)
    def replay(self, request: Request) -> HttpResponseBase:
        """Every step of a record from a file. Nothing is stored."""
        return replay_response(request, request.data)

    @extend_schema(request=RecordSerializer, responses=VerdictSerializer)
    @action(["post"], detail=False)
    def verify(self, request: Request) -> Response:
        """Draw every outcome of a record from a file again from its secret and salts."""
        return verdict_response(request, request.data)
