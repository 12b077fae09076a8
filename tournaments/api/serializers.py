"""The shapes of requests, which are checked, and of replies, which only feed the OpenAPI schema."""

from typing import Any

from rest_framework import serializers as s

from games.api.serializers import ClockSerializer, Shape, StrictShape
from games.refusals import Malformed
from tournaments.models import MAX_PLAYERS, MAX_ROUNDS, Access, EntryState, LogKind, Status

MIN_BREAK_SECONDS, MAX_BREAK_SECONDS = 5, 3600
MAX_ROUND_MINUTES = 600
MAX_TYPED = 10_000
"""Before a text is cleaned. Its own limit applies afterwards."""


class WordField(s.ChoiceField):
    def to_internal_value(self, data: Any) -> Any:
        if (word := str(data).strip().lower()) not in self.choices:
            raise Malformed(
                "“%(name)s” is one of: %(words)s.", name=self.field_name, words=", ".join(self.choices)
            )
        return word


class EditTournamentSerializer(StrictShape):
    name = s.CharField(max_length=MAX_TYPED, required=False, allow_blank=True)
    description = s.CharField(max_length=MAX_TYPED, required=False, allow_blank=True)
    rounds = s.IntegerField(min_value=1, max_value=MAX_ROUNDS, required=False, help_text="Without the final.")
    final = s.BooleanField(required=False, help_text="The best players meet at one more table.")
    starts_at = s.DateTimeField(
        required=False, allow_null=True, help_text="Without it, the organiser starts."
    )
    max_players = s.IntegerField(min_value=2, max_value=MAX_PLAYERS, required=False)
    break_seconds = s.IntegerField(min_value=MIN_BREAK_SECONDS, max_value=MAX_BREAK_SECONDS, required=False)
    round_minutes = s.IntegerField(min_value=1, max_value=MAX_ROUND_MINUTES, required=False, allow_null=True)


class NewTournamentSerializer(EditTournamentSerializer):
    name = s.CharField(max_length=MAX_TYPED, allow_blank=True)
    game = s.CharField(max_length=30)
    clock = s.JSONField(help_text='quick, standard, daily, or {"move", "reserve"}.')
    rounds = s.IntegerField(min_value=1, max_value=MAX_ROUNDS, help_text="Without the final.")
    options = s.DictField(required=False, allow_null=True)
    seats = s.IntegerField(required=False, allow_null=True, help_text="At a full table: 2 or 4.")
    rated = s.BooleanField(required=False)
    access = WordField(
        Access.values, required=False, help_text="By default open, or club if there is a club."
    )
    club = s.CharField(max_length=40, required=False, allow_null=True, allow_blank=True, help_text="Its id.")
    for_bots = s.BooleanField(required=False, help_text="By default, whether the caller is a bot account.")


class TournamentFilterSerializer(Shape):
    status = s.CharField(required=False, allow_blank=True, help_text="One or more, with commas.")
    club = s.CharField(required=False, allow_blank=True, max_length=40)
    mine = s.BooleanField(default=False, help_text="Only those that the caller has entered or created.")


class AnnouncementSerializer(StrictShape):
    text = s.CharField(max_length=MAX_TYPED)


class CancellationSerializer(StrictShape):
    reason = s.CharField(max_length=MAX_TYPED, default="", allow_blank=True)


class ReadmissionSerializer(StrictShape):
    name = s.CharField(max_length=150)


class RemovalSerializer(ReadmissionSerializer, CancellationSerializer):
    pass


class AttendanceSerializer(ReadmissionSerializer):
    present = s.BooleanField()


class SeenResultSerializer(StrictShape):
    places = s.ListField(child=s.IntegerField(allow_null=True), max_length=4)
    points = s.ListField(child=s.IntegerField(), max_length=4, required=False)


class CorrectionSerializer(StrictShape):
    round = s.IntegerField(min_value=1, max_value=MAX_ROUNDS + 1)
    table = s.IntegerField(min_value=1, max_value=MAX_PLAYERS)
    places = s.ListField(child=s.IntegerField(min_value=1, max_value=4), max_length=4, help_text="By seat.")
    points = s.ListField(child=s.IntegerField(min_value=0, max_value=99), max_length=4, required=False)
    came = s.ListField(child=s.BooleanField(), max_length=4, required=False, help_text="Ends a no-show.")
    reason = s.CharField(max_length=MAX_TYPED)
    was = SeenResultSerializer(
        required=False, help_text="If the result is no longer this, the answer is 409."
    )


class TournamentSaySerializer(Shape):
    text = s.CharField(max_length=MAX_TYPED)
    key = s.CharField(default="", allow_blank=True, max_length=64, help_text="Makes a repeat harmless.")


class TournamentChatFilterSerializer(Shape):
    after = s.IntegerField(default=0, min_value=0, max_value=2**63 - 1, help_text="A message's id.")


class TournamentMessageSerializer(Shape):
    id = s.IntegerField()
    name = s.CharField()
    guest = s.BooleanField()
    text = s.CharField()
    said_at = s.DateTimeField()


class TournamentChatSerializer(Shape):
    messages = TournamentMessageSerializer(many=True)


class TournamentClubSerializer(Shape):
    id = s.CharField()
    name = s.CharField()


class TournamentSummarySerializer(Shape):
    id = s.CharField()
    name = s.CharField()
    status = s.CharField(help_text=", ".join(Status.values))
    organiser = s.CharField()
    club = TournamentClubSerializer(allow_null=True)
    access = s.CharField(help_text=", ".join(Access.values))
    for_bots = s.BooleanField()
    game = s.CharField()
    options = s.DictField()
    seats = s.IntegerField()
    ladder = s.CharField(allow_null=True)
    clock = ClockSerializer()
    planned_rounds = s.IntegerField(help_text="Without the final.")
    final = s.BooleanField()
    players = s.IntegerField()
    max_players = s.IntegerField()
    starts_at = s.DateTimeField(allow_null=True)
    started_at = s.DateTimeField(allow_null=True)
    ended_at = s.DateTimeField(allow_null=True)


class TableResultSerializer(Shape):
    name = s.CharField()
    place = s.IntegerField(allow_null=True)
    points = s.IntegerField(allow_null=True, help_text="Only where points break ties.")
    left = s.CharField(allow_null=True, help_text="resigned, timeout or no_show.")


class RoundTableSerializer(Shape):
    number = s.IntegerField()
    match = s.CharField(allow_null=True)
    status = s.CharField(help_text="running, over, aborted or annulled.")
    corrected = s.BooleanField()
    total_points = s.IntegerField(allow_null=True, help_text="Includes those of bots that took seats over.")
    players = TableResultSerializer(many=True)


class RoundSerializer(Shape):
    number = s.IntegerField()
    final = s.BooleanField()
    over = s.BooleanField()
    matches = s.ListField(child=s.CharField())
    tables = RoundTableSerializer(many=True)
    byes = s.ListField(child=s.CharField())


class TournamentStandingSerializer(Shape):
    name = s.CharField()
    guest = s.BooleanField()
    state = s.CharField(help_text=", ".join(EntryState.values))
    rank = s.IntegerField()
    score = s.FloatField(help_text="Wins and byes. A shared first place is a part of a win.")
    tie_breaks = s.DictField(child=s.FloatField())
    final_place = s.IntegerField(allow_null=True)
    placed = s.BooleanField(help_text="False for a player who was removed, or has come to no table.")
    ahead_by = s.CharField(
        allow_null=True,
        help_text="What decides against the next line: removed, final, score, played, a tie-break or byes.",
    )


class TournamentLogSerializer(Shape):
    id = s.IntegerField()
    kind = s.CharField(help_text=", ".join(LogKind.values))
    actor = s.CharField(allow_null=True)
    subject = s.CharField(allow_null=True)
    text = s.CharField(allow_blank=True)
    details = s.DictField()
    created_at = s.DateTimeField()


class OwnEntrySerializer(Shape):
    name = s.CharField(allow_null=True)
    state = s.CharField(allow_null=True)
    obstacle = s.CharField(allow_null=True, help_text="Why the caller cannot enter.")
    organiser = s.BooleanField()
    reads_chat = s.BooleanField()
    writes_chat = s.BooleanField()


class TournamentSerializer(TournamentSummarySerializer):
    description = s.CharField(allow_blank=True)
    revision = s.IntegerField()
    min_players = s.IntegerField()
    break_seconds = s.IntegerField()
    round_minutes = s.IntegerField(allow_null=True)
    paused = s.BooleanField()
    short_of_players = s.BooleanField(help_text="It ends after `next_round_in` unless paused players return.")
    between_rounds = s.BooleanField()
    starts_in = s.FloatField(allow_null=True, help_text="In seconds, like the next two.")
    next_round_in = s.FloatField(allow_null=True)
    time_left = s.FloatField(allow_null=True, help_text="Until the round's time limit.")
    tie_breaks = s.ListField(child=s.CharField())
    rounds = RoundSerializer(many=True, help_text="Those that have begun.")
    standings = TournamentStandingSerializer(many=True)
    removed = s.ListField(child=s.CharField())
    log = TournamentLogSerializer(many=True, help_text="The newest first.")
    online = s.ListField(child=s.CharField())
    you = OwnEntrySerializer()
