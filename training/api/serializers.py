"""The shapes of requests, which are checked, and of replies, which only feed the OpenAPI schema."""

from rest_framework import serializers as s

from games.api.serializers import Shape, StrictShape
from games.core.notation import MAX_MOVE_LENGTH
from training.models import Result
from training.puzzles.judging import MAX_MOVES


class MovesSoFarSerializer(StrictShape):
    moves = s.ListField(
        child=s.CharField(max_length=MAX_MOVE_LENGTH),
        min_length=1,
        max_length=MAX_MOVES,
        help_text="All of the caller's moves from the start, with the new one last.",
    )


class MovesBeforeHintSerializer(StrictShape):
    moves = s.ListField(child=s.CharField(max_length=MAX_MOVE_LENGTH), max_length=MAX_MOVES, default=list)


class NextPuzzleSerializer(Shape):
    ladder = s.CharField(max_length=40, help_text="The `ladder` of one of the sets.")
    after = s.CharField(max_length=60, default="", allow_blank=True, help_text="A puzzle's id, to avoid.")


class PlayOnSerializer(StrictShape):
    after = s.IntegerField(
        min_value=0, default=None, help_text="The number of moves to keep. By default, all."
    )
    seat = s.IntegerField(min_value=0, default=None, help_text="The caller's. By default, the first to act.")
    level = s.CharField(max_length=20, default="normal", help_text="That of the bots in the other seats.")


class OtherMoveSerializer(StrictShape):
    move = s.CharField(max_length=MAX_MOVE_LENGTH)


class SeatFrameSerializer(Shape):
    seat = s.IntegerField(required=False, help_text="Who moved. The start has no move.")
    move = s.CharField(required=False)
    events = s.ListField(child=s.DictField())
    view = s.DictField()
    to_act = s.ListField(child=s.IntegerField())
    legal = s.ListField(child=s.CharField())
    legal_cut = s.BooleanField()
    places = s.ListField(child=s.IntegerField(), allow_null=True)


class PreparedTableSerializer(Shape):
    seat = s.IntegerField(help_text="The caller's.")
    seats = s.IntegerField()
    start = SeatFrameSerializer()


class LessonSummarySerializer(Shape):
    game = s.CharField()
    name = s.CharField()
    chapter = s.CharField()
    title = s.CharField()
    summary = s.CharField()
    url = s.CharField()
    finished = s.BooleanField()


class LessonListSerializer(Shape):
    lessons = LessonSummarySerializer(many=True)
    next = LessonSummarySerializer(allow_null=True)


class LessonStepSerializer(Shape):
    text = s.CharField()
    move = s.CharField(help_text="One move that the step accepts.")


class LessonSerializer(LessonSummarySerializer, PreparedTableSerializer):
    steps = LessonStepSerializer(many=True)
    conclusion = s.CharField()


class LessonMoveSerializer(Shape):
    frames = SeatFrameSerializer(many=True)
    finished = s.BooleanField()
    next = LessonSummarySerializer(allow_null=True)


class PuzzleRatingSerializer(Shape):
    game = s.CharField()
    rating = s.IntegerField()
    provisional = s.BooleanField()
    solved = s.IntegerField()
    streak = s.IntegerField()
    best_streak = s.IntegerField()


class PuzzleStandingSerializer(PuzzleRatingSerializer):
    result = s.ChoiceField(Result.values, allow_null=True, help_text="Of the first try at this puzzle.")
    rating_change = s.IntegerField(allow_null=True)
    knows_solution = s.BooleanField(help_text="It was shown within the last day, so solving does not count.")


class PuzzleSummarySerializer(Shape):
    game = s.CharField()
    id = s.CharField()
    ladder = s.CharField()
    title = s.CharField()
    goal = s.CharField()
    rating = s.IntegerField()
    url = s.CharField()


class PuzzleSerializer(PuzzleSummarySerializer, PreparedTableSerializer):
    daily = s.BooleanField()
    you = PuzzleStandingSerializer(allow_null=True)


class DailyPuzzleSerializer(PuzzleSummarySerializer):
    day = s.DateField(help_text="In UTC.")
    solved = s.BooleanField()
    streak = s.IntegerField(help_text="Days in a row.")


class PuzzleSetSerializer(PuzzleRatingSerializer):
    ladder = s.CharField()
    title = s.CharField()
    goal = s.CharField()
    count = s.IntegerField()
    tried = s.IntegerField()


class PuzzleOverviewSerializer(Shape):
    daily = DailyPuzzleSerializer(allow_null=True)
    sets = PuzzleSetSerializer(many=True)


class PuzzleSolutionSerializer(Shape):
    frames = SeatFrameSerializer(many=True)
    you = PuzzleStandingSerializer(allow_null=True)


class PuzzleMoveSerializer(PuzzleSolutionSerializer):
    status = s.CharField(help_text="going, solved, or missed once the goal is out of reach.")


class PuzzleHintSerializer(Shape):
    move = s.CharField()
    moves_left = s.IntegerField(help_text="On the shortest way, with this one.")
    you = PuzzleStandingSerializer(allow_null=True)


class JudgementSerializer(Shape):
    move = s.CharField()
    judged = s.BooleanField(help_text="False for a kind of move that the bots cannot weigh.")
    grade = s.CharField(allow_null=True, help_text="best, close, error or missed_win, whatever the cost.")
    cost = s.FloatField(help_text="The winning chance given away, from 0 to 1.")
    better = s.CharField(allow_null=True)
    reason = s.CharField(allow_null=True, help_text="What speaks for `better`, or without one for `move`.")
    drawback = s.CharField(allow_null=True, help_text="What is wrong with `move`, without naming `better`.")


class DecisionSerializer(PreparedTableSerializer):
    played = JudgementSerializer()


class OpponentSerializer(Shape):
    name = s.CharField(help_text="For the seat `bot:<name>`.")
    title = s.CharField()
    level = s.CharField()
    games = s.ListField(child=s.CharField(), help_text="The games that have this level.")
    about = s.CharField()
    rating = s.IntegerField()
    portrait = s.CharField()


class OpponentListSerializer(Shape):
    opponents = OpponentSerializer(many=True)


class PracticeRatingSerializer(Shape):
    game = s.CharField()
    rating = s.IntegerField()
    provisional = s.BooleanField()
    games = s.IntegerField()
    beaten = s.DictField(child=s.IntegerField(), help_text="The number of wins over each house bot.")


class LessonCountSerializer(Shape):
    finished = s.IntegerField()
    count = s.IntegerField()


class TrainingProgressSerializer(Shape):
    lessons = LessonCountSerializer()
    puzzles = PuzzleRatingSerializer(many=True)
    practice = PracticeRatingSerializer(many=True)


class PracticeResultSerializer(Shape):
    uncounted = s.CharField(allow_null=True, help_text="Why the match does not count: hints or position.")
    rating = s.IntegerField(allow_null=True)
    change = s.IntegerField(allow_null=True)


class SuggestionSerializer(Shape):
    kind = s.CharField(help_text="opponent, ladder, lesson, review or puzzle.")
    text = s.CharField()
    url = s.CharField()
    table = s.DictField(allow_null=True, help_text="For an opponent, the request that opens the table.")


class NextStepSerializer(Shape):
    practice = PracticeResultSerializer(allow_null=True)
    next = SuggestionSerializer()
