"""The routes under `/api/v1/lessons/`. They need no account."""

from drf_spectacular.utils import extend_schema
from rest_framework.permissions import AllowAny
from rest_framework.request import Request
from rest_framework.response import Response
from rest_framework.views import APIView

from games.api.serializers import checked
from training import lessons
from training.api import serializers as shapes


class LessonListView(APIView):
    @extend_schema(operation_id="lessons_list", responses=shapes.LessonListSerializer)
    def get(self, request: Request) -> Response:
        """All lessons in order, with the caller's progress and the one to take next."""
        return Response(lessons.overview(request))


class LessonView(APIView):
    @extend_schema(responses=shapes.LessonSerializer)
    def get(self, request: Request, game: str, name: str) -> Response:
        """A lesson's steps, and its table as the learner sees it."""
        return Response(lessons.find_lesson(game, name).in_full(lessons.finished_by_visitor(request)))


class LessonMovesView(APIView):
    permission_classes = [AllowAny]

    @extend_schema(request=shapes.MovesSoFarSerializer, responses=shapes.LessonMoveSerializer)
    def post(self, request: Request, game: str, name: str) -> Response:
        """Play a step. A legal move that the step does not ask for is refused with `other_move`."""
        moves = checked(shapes.MovesSoFarSerializer, request.data)["moves"]
        return Response(lessons.play(request, lessons.find_lesson(game, name), moves))
