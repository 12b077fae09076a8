"""The routes for trying a decision again, playing on, the house bots, and a player's progress."""

from collections.abc import Mapping
from functools import partial
from typing import Any, cast

from django.utils.translation import gettext
from drf_spectacular.utils import extend_schema
from rest_framework.permissions import AllowAny, IsAuthenticated
from rest_framework.request import Request
from rest_framework.response import Response
from rest_framework.views import APIView

from accounts.models import User
from accounts.names import find_user
from games.api.records import REPLAYS, run_in_child
from games.api.serializers import MatchSerializer, RecordSerializer, checked
from games.catalogue import GAMES, find_game
from games.core.cast import cast_of
from games.core.reasons import reason_text
from games.matches import archive, store
from games.matches.presentation import in_full
from games.refusals import Conflict, NotFound
from games.rules import Json
from training.api import serializers as shapes
from training.practice import positions
from training.practice.next_step import after_match
from training.practice.opponents import opponent_summary
from training.practice.play_on import play_on
from training.progress import progress_of


class RetryView(APIView):
    permission_classes = [AllowAny]

    @extend_schema(responses=shapes.DecisionSerializer)
    def get(self, request: Request, id: str, number: int) -> Response:
        """The table before a move of an ended match, as its player saw it, and how the move was judged."""
        work = partial(positions.decision, number=number)
        found = run_in_child(request, REPLAYS, work, _record_with_move(id, number))
        return Response({**found, "played": _in_words(found["played"])})

    @extend_schema(request=shapes.OtherMoveSerializer, responses=shapes.JudgementSerializer)
    def post(self, request: Request, id: str, number: int) -> Response:
        """Have another move judged in its place. Nothing is stored."""
        text = checked(shapes.OtherMoveSerializer, request.data)["move"]
        work = partial(positions.judge_other_move, number=number, text=text)
        return Response(_in_words(run_in_child(request, REPLAYS, work, _record_with_move(id, number))))


class PlayOnMatchView(APIView):
    @extend_schema(request=shapes.PlayOnSerializer, responses={201: MatchSerializer})
    def post(self, request: Request, id: str) -> Response:
        """Start an unrated match against house bots from a position of a match that has ended."""
        return _play_on(request, archive.record_of(store.load(id)), request.data)


class PlayOnRecordView(APIView):
    @extend_schema(
        request=RecordSerializer, parameters=[shapes.PlayOnSerializer], responses={201: MatchSerializer}
    )
    def post(self, request: Request) -> Response:
        """The same from a record, which needs only `game` and `position`."""
        return _play_on(request, request.data, request.query_params)


class NextStepView(APIView):
    permission_classes = [IsAuthenticated]

    @extend_schema(responses=shapes.NextStepSerializer)
    def get(self, request: Request, id: str) -> Response:
        """What a result did to the caller's practice rating, and a suggestion of what to do next."""
        return Response(after_match(store.load(id), cast(User, request.user).pk))


class OpponentsView(APIView):
    @extend_schema(responses=shapes.OpponentListSerializer)
    def get(self, request: Request) -> Response:
        """The house bots, from the weakest level to the strongest."""
        cast = cast_of({level for game in GAMES.values() for level in game.levels})
        return Response({"opponents": [opponent_summary(character) for character in cast]})


class ProgressView(APIView):
    @extend_schema(responses=shapes.TrainingProgressSerializer)
    def get(self, request: Request, name: str) -> Response:
        """A player's lessons, puzzle ratings, practice ratings and beaten bots."""
        person = find_user(name)
        if person is None or not person.is_active:
            raise NotFound("There is no player called “%(name)s”.", name=name[:40])
        return Response(progress_of(person.pk))


def _record_with_move(match_id: str, number: int) -> Json:
    match = store.load(match_id)
    record = archive.record_of(match)
    if not GAMES[match.game].analyst:
        raise Conflict("The moves of this game cannot be judged.")
    if not 1 <= number <= match.version:
        raise NotFound("This record has no such move: its last is move %(number)d.", number=match.version)
    return record


def _in_words(judgement: Json) -> Json:
    shown = {key: judgement[key] for key in ("move", "judged", "grade", "cost", "better")}
    return {**shown, **{key: reason_text(judgement[key], gettext) for key in ("reason", "drawback")}}


def _play_on(request: Request, record: Json, settings: Mapping[str, Any]) -> Response:
    user, wish = cast(User, request.user), checked(shapes.PlayOnSerializer, settings)
    work = partial(positions.start_for_playing_on, after=wish.pop("after"))
    start = run_in_child(request, REPLAYS, work, record)
    game, characters = find_game(record["game"]), record.get("characters")
    match = play_on(user=user, game=game, start=start, characters=characters, **wish)
    return Response(in_full(match, user.pk), 201)
