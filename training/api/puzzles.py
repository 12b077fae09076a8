"""The routes under `/api/v1/puzzles/`. Without a login they work too, and rate nothing."""

from drf_spectacular.utils import extend_schema
from rest_framework.permissions import AllowAny
from rest_framework.request import Request
from rest_framework.response import Response
from rest_framework.views import APIView

from accounts.limits import Limit
from games.api.serializers import checked
from games.api.throttling import caller_of
from training.api import serializers as shapes
from training.puzzles import progress, solving
from training.puzzles.collection import find_puzzle

SEARCHES = Limit("puzzle_moves", 120, 60)


class PuzzleOverviewView(APIView):
    @extend_schema(operation_id="puzzles_list", responses=shapes.PuzzleOverviewSerializer)
    def get(self, request: Request) -> Response:
        """The daily puzzle and the sets of puzzles, with the caller's ratings and streaks."""
        return Response(solving.overview(request.user.pk))


class NextPuzzleView(APIView):
    @extend_schema(parameters=[shapes.NextPuzzleSerializer], responses=shapes.PuzzleSerializer)
    def get(self, request: Request) -> Response:
        """A puzzle near the caller's rating."""
        wish = checked(shapes.NextPuzzleSerializer, request.query_params)
        puzzle = progress.next_puzzle(request.user.pk, wish["ladder"], wish["after"])
        return Response(solving.in_full(puzzle, request.user.pk))


class PuzzleView(APIView):
    @extend_schema(responses=shapes.PuzzleSerializer)
    def get(self, request: Request, game: str, puzzle: str) -> Response:
        """A puzzle's table as the solver sees it."""
        return Response(solving.in_full(find_puzzle(game, puzzle), request.user.pk))


class PuzzleMovesView(APIView):
    permission_classes = [AllowAny]

    @extend_schema(request=shapes.MovesSoFarSerializer, responses=shapes.PuzzleMoveSerializer)
    def post(self, request: Request, game: str, puzzle: str) -> Response:
        """Make a move. Any line that reaches the goal solves the puzzle."""
        moves = checked(shapes.MovesSoFarSerializer, request.data)["moves"]
        SEARCHES.spend(caller_of(request))
        return Response(solving.play(find_puzzle(game, puzzle), moves, request.user.pk))


class PuzzleHintView(APIView):
    permission_classes = [AllowAny]

    @extend_schema(request=shapes.MovesBeforeHintSerializer, responses=shapes.PuzzleHintSerializer)
    def post(self, request: Request, game: str, puzzle: str) -> Response:
        """The next move of the shortest way from here. The puzzle is then not rated."""
        moves = checked(shapes.MovesBeforeHintSerializer, request.data)["moves"]
        SEARCHES.spend(caller_of(request))
        return Response(solving.hint(find_puzzle(game, puzzle), moves, request.user.pk))


class PuzzleSolutionView(APIView):
    permission_classes = [AllowAny]

    @extend_schema(request=None, responses=shapes.PuzzleSolutionSerializer)
    def post(self, request: Request, game: str, puzzle: str) -> Response:
        """The solution from the start. At the first try, that is a miss."""
        return Response(solving.solution(find_puzzle(game, puzzle), request.user.pk))
