"""The shapes of requests, which are checked, and of replies, which only feed the OpenAPI schema."""

from collections.abc import Mapping
from typing import Any

from rest_framework import serializers as s

from games.chat import PHRASES
from games.models import Ending, NoShow, Status
from games.refusals import Malformed

Shape = s.Serializer[Any]


class StrictShape(Shape):
    """A misspelt setting would otherwise be dropped without a word."""

    def to_internal_value(self, data: Any) -> Any:
        if isinstance(data, Mapping) and (unknown := sorted(set(data) - set(self.fields))):
            raise Malformed(
                "There is no setting “%(name)s”. The settings are: %(names)s.",
                name=unknown[0][:40],
                names=", ".join(self.fields),
            )
        return super().to_internal_value(data)


class NewTableSerializer(Shape):
    game = s.CharField(max_length=30)
    options = s.DictField(default=dict, allow_null=True)
    clock = s.JSONField(
        required=False,
        allow_null=True,
        help_text='quick, standard (the default), daily, none, or {"move", "reserve"}.',
    )
    seats = s.ListField(
        child=s.CharField(max_length=60),
        max_length=12,
        required=False,
        help_text="me, open, @name, bot:level, bot:character.",
    )
    rated = s.BooleanField(default=False)
    listed = s.BooleanField(default=True, help_text="False keeps it out of the lobby: joined by link only.")
    spectators = s.BooleanField(default=True)


class MatchFilterSerializer(Shape):
    status = s.CharField(required=False, allow_blank=True, help_text="One or more, with commas.")
    game = s.CharField(required=False, allow_blank=True)
    player = s.CharField(required=False, allow_blank=True, max_length=60)
    lobby = s.BooleanField(default=False, help_text="Only tables with an open seat whose host is at hand.")


class MoveSerializer(Shape):
    move = s.CharField()
    version = s.IntegerField(min_value=0)
    salt = s.CharField(required=False, max_length=64, help_text="Counts with a seat's first move only.")


class LevelSerializer(Shape):
    level = s.CharField(default="easy", max_length=20)
    keep_invited = s.BooleanField(default=False, help_text="Refuse, rather than take invited players' seats.")


class StartSerializer(Shape):
    resize = s.BooleanField(default=False, help_text="Change the board's size if the seats need that.")


class ReassignSeatSerializer(Shape):
    number = s.IntegerField(min_value=0, help_text="The seat's index in `seats`.")
    seat = s.CharField(max_length=60, help_text="open, @name, bot:level or bot:character.")


class SaySerializer(Shape):
    text = s.CharField(default="", allow_blank=True, allow_null=True, max_length=10_000)
    phrase = s.CharField(default="", allow_blank=True, allow_null=True, help_text=", ".join(PHRASES))
    key = s.CharField(
        default="",
        allow_blank=True,
        allow_null=True,
        max_length=64,
        help_text="Send the same key when you try again, and the message is added only once.",
    )


class AbsenceSerializer(Shape):
    how = s.CharField(help_text="resigned or timeout.")
    after = s.IntegerField(allow_null=True, help_text="The number of moves played when the player left.")
    until = s.IntegerField(allow_null=True, help_text="The same for their return, if they returned.")
    no_show = s.BooleanField(required=False, help_text="Only present if the first move was missed.")


class SeatAbsenceSerializer(AbsenceSerializer):
    seat = s.IntegerField()


class VacancySerializer(Shape):
    name = s.CharField(allow_null=True)
    how = s.CharField(help_text="declined, left or removed.")


class SeatSerializer(Shape):
    name = s.CharField(allow_null=True)
    kind = s.ChoiceField(["player", "guest", "bot", "house", "open", "invited"])
    level = s.CharField(allow_null=True)
    character = s.CharField(allow_null=True, help_text="Who the house bot is, if the seat is its own.")
    left = s.CharField(allow_null=True, help_text="resigned or timeout.")
    absences = AbsenceSerializer(many=True)
    may_return = s.BooleanField()
    wants_pause = s.BooleanField()
    rating = s.IntegerField(allow_null=True)
    provisional = s.BooleanField()
    rating_change = s.IntegerField(allow_null=True)
    rating_after = s.IntegerField(allow_null=True, help_text="The rating once this result was counted.")
    provisional_after = s.BooleanField()
    rating_reason = s.CharField(allow_null=True, help_text="Why the change is 0: repeated or expected.")
    held = s.BooleanField(help_text="An empty seat that cannot be joined until the host has decided on it.")
    vacated = VacancySerializer(allow_null=True, help_text="Who gave up a held seat, or closed the table.")


class ClockSerializer(Shape):
    name = s.CharField()
    move = s.IntegerField(allow_null=True)
    reserve = s.IntegerField(allow_null=True)


class SeatClockSerializer(Shape):
    running = s.BooleanField()
    allowance = s.FloatField(allow_null=True)
    reserve = s.FloatField(allow_null=True)
    remaining = s.FloatField(allow_null=True)
    strikes = s.IntegerField(help_text="Timeouts in a row.")
    timeouts = s.IntegerField(help_text="Timeouts in the whole match.")
    moved = s.BooleanField()


class MatchSummarySerializer(Shape):
    id = s.CharField()
    game = s.CharField()
    options = s.DictField()
    ladder = s.CharField(allow_null=True)
    status = s.ChoiceField(Status.values)
    version = s.IntegerField()
    revision = s.IntegerField()
    seat = s.IntegerField(allow_null=True)
    seats = SeatSerializer(many=True)
    to_act = s.ListField(child=s.IntegerField())
    paused = s.BooleanField()
    allows = s.ListField(child=s.CharField(), help_text="Any of rematch, pause and return.")
    clock = ClockSerializer()
    clocks = SeatClockSerializer(many=True)
    time_limit = s.FloatField(
        allow_null=True, help_text="Seconds left, and 0 in the last round; null with no limit, or once ended."
    )
    source = s.CharField(help_text="table, queue, rematch, club or tournament.")  # type: ignore[assignment]
    no_show = s.ChoiceField(NoShow.values, help_text="What leaving before one's first move does.")
    places = s.ListField(child=s.IntegerField(), allow_null=True)
    ending = s.ChoiceField(Ending.values, allow_null=True)
    annulled = s.BooleanField()
    commitment = s.CharField()
    host = s.CharField(allow_null=True)
    listed = s.BooleanField()
    spectators = s.BooleanField()
    hints = s.BooleanField()
    rematch = s.CharField(allow_null=True)
    rematch_of = s.CharField(allow_null=True)
    can_start = s.BooleanField(help_text="The host can start with the seats that are taken.")
    created_at = s.DateTimeField()


class MatchSerializer(MatchSummarySerializer):
    view = s.DictField(allow_null=True)
    legal = s.ListField(child=s.CharField())
    legal_cut = s.BooleanField(required=False, help_text="Only present if `legal` lists just some moves.")
    orders = s.ListField(child=s.CharField(), allow_null=True, help_text="The caller's; null if never set.")
    order_pending = s.BooleanField(help_text="A standing order is about to move for the caller.")


class RecordSerializer(Shape):
    format = s.IntegerField(required=False)
    id = s.CharField(required=False)
    game = s.CharField()
    rules_version = s.IntegerField(required=False)
    options = s.DictField(required=False)
    players = s.ListField(child=s.CharField(), required=False)
    characters = s.ListField(child=s.CharField(allow_null=True), required=False, help_text="Of house bots.")
    started_at = s.DateTimeField(required=False)
    ending = s.CharField(required=False)
    absences = SeatAbsenceSerializer(many=True, required=False)
    out_of_time = s.ListField(child=s.IntegerField(), required=False, help_text="Numbers of default moves.")
    annulled = s.BooleanField(required=False)
    seating = s.CharField(required=False, help_text="given, if the seats were not shuffled.")
    start = s.CharField(required=False, help_text="given, if the position was not dealt.")
    position = s.DictField()
    moves = s.ListField(child=s.CharField())
    places = s.ListField(child=s.IntegerField(), allow_null=True, required=False)
    fairness = s.DictField(required=False)


class ReplaySerializer(Shape):
    game = s.CharField()
    players = s.ListField(child=s.CharField(), allow_null=True)
    characters = s.ListField(child=s.CharField(allow_null=True), allow_null=True)
    places = s.ListField(child=s.IntegerField(), allow_null=True)
    ending = s.CharField(allow_null=True)
    absences = SeatAbsenceSerializer(many=True)
    annulled = s.BooleanField()
    frames = s.ListField(child=s.DictField())
    total = s.IntegerField(required=False, help_text="In a part: the number of frames in the whole replay.")


class ReplayPartSerializer(Shape):
    start = s.IntegerField(default=0, min_value=0, max_value=10**6, help_text="The first frame, from 0.")
    count = s.IntegerField(
        required=False, min_value=1, max_value=1000, help_text="The most frames to send; by default, all."
    )


class VerdictSerializer(Shape):
    fair = s.BooleanField()
    detail = s.CharField()
    moves = s.IntegerField(required=False)
    outcomes = s.IntegerField(required=False)
    salts = s.ListField(child=s.CharField(), required=False)
    commitment = s.CharField(required=False)
    given = s.ListField(child=s.CharField(), required=False, help_text="What was not drawn: seating, start.")


class MistakeSerializer(Shape):
    number = s.IntegerField()
    seat = s.IntegerField()
    played = s.CharField()
    better = s.CharField()
    cost = s.FloatField(help_text="The chance of winning that the move gave away, from 0 to 1.")
    reason = s.CharField(allow_null=True, help_text="Why the better move is better.")
    missed_win = s.BooleanField(required=False, help_text="Whether the better move wins in that turn.")
    decided = s.BooleanField(required=False, help_text="Whether `cost` is 0 in a match all but decided.")
    chance_better = s.FloatField(required=False)
    chance_played = s.FloatField(required=False)
    chart_note = s.CharField(allow_null=True, help_text="Why `chances` differs from those two, if it does.")


class LuckPartSerializer(Shape):
    kind = s.CharField()
    title = s.CharField()
    got = s.FloatField()
    expected = s.FloatField()
    more_is_better = s.BooleanField()
    text = s.CharField(allow_null=True, help_text="A sentence to show in place of the two numbers.")


class SeatSummarySerializer(Shape):
    decisions = s.IntegerField(help_text="How many of the player's own moves were judged.")
    costly = s.IntegerField()
    cost = s.FloatField(help_text="The sum of the costs of the costly ones. It can pass 1.")
    quality = s.FloatField(allow_null=True, help_text="From 0 to 1.")
    opening = s.CharField(allow_null=True, help_text="A grade from A to E.")
    luck = s.FloatField(allow_null=True, help_text="The share of matches with less luck, from 0 to 1.")
    luck_parts = LuckPartSerializer(many=True)


class ReviewSerializer(Shape):
    status = s.CharField(help_text="none, pending or ready.")
    updating = s.BooleanField(required=False, help_text="Whether this older review is being written anew.")
    chances = s.ListField(child=s.ListField(child=s.FloatField()), required=False)
    mistakes = MistakeSerializer(many=True, required=False)
    other_errors = MistakeSerializer(
        many=True, required=False, help_text="Errors that cost too little to be among `mistakes`."
    )
    summary = SeatSummarySerializer(many=True, required=False)


class HintSerializer(Shape):
    move = s.CharField()
    reason = s.CharField(allow_null=True)
    version = s.IntegerField()


class ChatMessageSerializer(Shape):
    id = s.IntegerField()
    name = s.CharField()
    guest = s.BooleanField()
    seat = s.IntegerField(allow_null=True)
    text = s.CharField(allow_null=True)
    phrase = s.CharField(allow_null=True)
    spectator = s.BooleanField()
    said_at = s.DateTimeField()


class TranscriptSerializer(Shape):
    messages = ChatMessageSerializer(many=True)


def checked(shape: type[Shape], data: Any) -> dict[str, Any]:
    serializer = shape(data=data)
    serializer.is_valid(raise_exception=True)
    return dict(serializer.validated_data)
