"""Request serializers validate input. Response serializers only describe the OpenAPI schema."""

from rest_framework import serializers as s

from games.api.serializers import Shape
from ladder.standings.ranking import PAGE_SIZE


class JoinQueueSerializer(Shape):
    ladder = s.CharField(max_length=40)
    clock = s.CharField(
        max_length=20, default="standard", allow_null=True, help_text="quick, standard or daily."
    )


class TicketFilterSerializer(Shape):
    clock = s.CharField(
        max_length=20, default="", allow_blank=True, help_text="daily for the daily ticket, or a live clock."
    )


class TicketSerializer(Shape):
    match = s.CharField(allow_null=True, help_text="The id of the match, once paired and while it runs.")
    waiting = s.BooleanField()
    paused = s.BooleanField(help_text="The caller is in a live match with people, and is paired after it.")
    ladder = s.CharField(allow_null=True)
    clock = s.CharField(allow_null=True)
    since = s.DateTimeField(allow_null=True)
    waited = s.FloatField(allow_null=True, help_text="The seconds since then.")
    others = s.IntegerField(allow_null=True, help_text="How many others wait for this ladder and clock.")


class QueueSerializer(TicketSerializer):
    tickets = TicketSerializer(many=True, help_text="The live and the daily ticket, the newest first.")
    timeout_until = s.DateTimeField(
        allow_null=True, help_text="The queue is closed to the caller until then."
    )
    warning = s.CharField(allow_null=True, help_text="A sentence, after a recent lapse.")


class PageSerializer(Shape):
    page = s.IntegerField(min_value=1, default=1)
    page_size = s.IntegerField(min_value=1, max_value=200, default=PAGE_SIZE)


class SeasonSerializer(Shape):
    name = s.CharField(help_text="The year and its quarter, as 2027-1.")
    first_day = s.DateField()
    last_day = s.DateField()


class LadderSerializer(Shape):
    name = s.CharField()
    title = s.CharField()
    game = s.CharField()
    options = s.DictField()
    seat_counts = s.ListField(child=s.IntegerField(), help_text="The numbers of seats that it rates.")
    bots = s.BooleanField()
    waiting = s.IntegerField()


class LaddersSerializer(Shape):
    season = SeasonSerializer()
    results = LadderSerializer(many=True)


class RatingSerializer(Shape):
    rating = s.IntegerField()
    games = s.IntegerField()
    wins = s.IntegerField()
    provisional = s.BooleanField()
    rank = s.IntegerField(allow_null=True)


class StandingSerializer(RatingSerializer):
    name = s.CharField()


class StandingsSerializer(Shape):
    ladder = s.CharField()
    count = s.IntegerField()
    ranked = s.IntegerField(help_text="How many of them have a rank.")
    next = s.URLField(allow_null=True)
    previous = s.URLField(allow_null=True)
    results = StandingSerializer(many=True)
    you = StandingSerializer(allow_null=True)


class GameTotalSerializer(Shape):
    played = s.IntegerField()
    won = s.IntegerField()
    drawn = s.IntegerField()
    lost = s.IntegerField()


class PlacingSerializer(Shape):
    season = s.CharField()
    ladder = s.CharField()
    rank = s.IntegerField()
    rating = s.IntegerField()


class PlayerProfileSerializer(Shape):
    name = s.CharField()
    kind = s.CharField(help_text="player, guest, bot or house.")
    closed = s.BooleanField(help_text="The account is banned or deleted.")
    ratings = s.DictField(child=RatingSerializer())
    record = s.DictField(child=GameTotalSerializer())
    seasons = PlacingSerializer(many=True)
