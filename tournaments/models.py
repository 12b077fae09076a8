"""A tournament has entries and rounds. A round has tables, and a table has a result for each player."""

import secrets

from django.db import models
from django.db.models import Q
from django.utils import timezone

from accounts.models import User
from clubs.models import Club
from games.core.clocks import Clock
from games.models import ID_LENGTH, Match, new_id

MAX_NAME = 60
MAX_DESCRIPTION = 2000
MAX_PLAYERS = 200
MAX_ROUNDS = 9
SOURCE = "tournament"
"""The `source` of a tournament's matches. Their `source_id` is the tournament's id."""


def new_lot() -> int:
    return secrets.randbelow(2**31)


class Status(models.TextChoices):
    OPEN = "open"
    RUNNING = "running"
    OVER = "over"
    CANCELLED = "cancelled"


UNFINISHED = (Status.OPEN, Status.RUNNING)


class Access(models.TextChoices):
    OPEN = "open"
    LINK = "link"
    CLUB = "club"


class Tournament(models.Model):
    """Changed only under the lock of `tournaments.store`, as are its entries, rounds and results."""

    id = models.CharField(primary_key=True, max_length=ID_LENGTH, default=new_id)
    name = models.CharField(max_length=MAX_NAME)
    description = models.TextField(blank=True)
    organiser = models.ForeignKey(User, models.PROTECT, related_name="tournaments")
    written_by = models.ForeignKey(
        User, models.PROTECT, related_name="+", help_text="Who last changed the name or the description."
    )
    club = models.ForeignKey(Club, models.SET_NULL, null=True, blank=True, related_name="tournaments")
    access = models.CharField(max_length=4, choices=Access, default=Access.OPEN)
    for_bots = models.BooleanField(default=False)
    game = models.CharField(max_length=30)
    options = models.JSONField(default=dict)
    seats = models.PositiveSmallIntegerField(help_text="At a full table: two or four.")
    ladder = models.CharField(max_length=40, blank=True, help_text="Empty if it is not rated.")
    clock_name = models.CharField(max_length=10)
    clock_move = models.PositiveIntegerField()
    clock_reserve = models.PositiveIntegerField()
    planned_rounds = models.PositiveSmallIntegerField(help_text="Without the final.")
    has_final = models.BooleanField(default=False)
    max_players = models.PositiveSmallIntegerField()
    break_seconds = models.PositiveIntegerField()
    round_minutes = models.PositiveIntegerField(null=True, blank=True, help_text="A round's time limit.")
    starts_at = models.DateTimeField(null=True, blank=True, help_text="Empty if the organiser starts it.")
    reminded = models.BooleanField(default=False, help_text="Its players know that the start time is near.")
    status = models.CharField(max_length=9, choices=Status, default=Status.OPEN)
    next_round_at = models.FloatField(
        null=True, blank=True, help_text="In site time; empty unless it is between rounds."
    )
    short_of_players = models.BooleanField(
        default=False, help_text="It ends at the next round's time, unless enough players are back by then."
    )
    paused = models.BooleanField(default=False)
    revision = models.PositiveIntegerField(default=0, help_text="Rises with every change.")
    created_at = models.DateTimeField(default=timezone.now)
    changed_at = models.DateTimeField(auto_now=True)
    started_at = models.DateTimeField(null=True, blank=True)
    ended_at = models.DateTimeField(null=True, blank=True)

    class Meta:
        indexes = [models.Index(fields=["status", "-created_at"], name="tournament_by_status")]
        constraints = [
            models.CheckConstraint(
                condition=Q(status="running") | Q(next_round_at=None), name="only_running_has_next_round"
            )
        ]

    def __str__(self) -> str:
        return self.name

    def get_absolute_url(self) -> str:
        return f"/tournaments/{self.id}/"

    @property
    def clock(self) -> Clock:
        return Clock(self.clock_name, self.clock_move, self.clock_reserve)

    @property
    def has_ended(self) -> bool:
        return self.status not in UNFINISHED

    @property
    def total_rounds(self) -> int:
        return self.planned_rounds + self.has_final

    @property
    def min_players(self) -> int:
        return max(2, self.seats - 1)

    def has_enough_players(self) -> bool:
        """Those who sit out do not count."""
        return self.entries.filter(state=EntryState.PLAYING).count() >= self.min_players


class EntryState(models.TextChoices):
    PLAYING = "playing"
    PAUSED = "paused"
    WITHDRAWN = "withdrawn"
    REMOVED = "removed"


IN_THE_FIELD = (EntryState.PLAYING, EntryState.PAUSED)


class Entry(models.Model):
    tournament = models.ForeignKey(Tournament, models.CASCADE, related_name="entries", db_index=False)
    user = models.ForeignKey(User, models.PROTECT, related_name="entries")
    state = models.CharField(max_length=9, choices=EntryState, default=EntryState.PLAYING)
    lot = models.PositiveIntegerField(default=new_lot, help_text="Orders players who are level in all else.")
    rank = models.PositiveSmallIntegerField(null=True, blank=True, help_text="Once the tournament is over.")
    joined_at = models.DateTimeField(default=timezone.now)

    class Meta:
        verbose_name_plural = "entries"
        constraints = [models.UniqueConstraint(fields=["tournament", "user"], name="entry_once")]

    def __str__(self) -> str:
        return f"{self.user} in {self.tournament}"


class Round(models.Model):
    """It is stored together with its tables. Their matches are created afterwards, one by one."""

    tournament = models.ForeignKey(Tournament, models.CASCADE, related_name="rounds", db_index=False)
    number = models.PositiveSmallIntegerField()
    is_final = models.BooleanField(default=False)
    started_at = models.DateTimeField(null=True, blank=True, help_text="When every table had its match.")
    ended_at = models.DateTimeField(null=True, blank=True)
    time_limit_at = models.FloatField(null=True, blank=True, help_text="In site time.")

    class Meta:
        constraints = [models.UniqueConstraint(fields=["tournament", "number"], name="round_once")]

    def __str__(self) -> str:
        return f"Round {self.number} of {self.tournament}"


class TableState(models.TextChoices):
    WAITING = "waiting"
    RUNNING = "running"
    OVER = "over"
    ABORTED = "aborted"
    BYE = "bye"


UNDECIDED = (TableState.WAITING, TableState.RUNNING)


class Table(models.Model):
    """A bye is a table with one player and no match."""

    round = models.ForeignKey(Round, models.CASCADE, related_name="tables", db_index=False)
    number = models.PositiveSmallIntegerField()
    match = models.OneToOneField(Match, models.PROTECT, null=True, blank=True, related_name="+")
    state = models.CharField(max_length=7, choices=TableState, default=TableState.WAITING)
    annulled = models.BooleanField(default=False)
    corrected = models.BooleanField(default=False)

    class Meta:
        constraints = [models.UniqueConstraint(fields=["round", "number"], name="table_once")]
        indexes = [
            models.Index(
                fields=["round"], condition=Q(state__in=["waiting", "running"]), name="table_undecided"
            )
        ]

    def __str__(self) -> str:
        return f"Table {self.number} in {self.round}"


NO_SHOW = "no_show"


class Result(models.Model):
    table = models.ForeignKey(Table, models.CASCADE, related_name="results", db_index=False)
    entry = models.ForeignKey(Entry, models.RESTRICT, related_name="results")
    seat = models.PositiveSmallIntegerField()
    place = models.PositiveSmallIntegerField(null=True, blank=True)
    points = models.IntegerField(default=0, help_text="The seat's, even if a bot took it over.")
    left = models.CharField(max_length=8, blank=True, help_text="resigned, timeout or no_show.")

    class Meta:
        constraints = [models.UniqueConstraint(fields=["table", "seat"], name="result_once")]

    def __str__(self) -> str:
        return f"Seat {self.seat} at {self.table}"


class LogKind(models.TextChoices):
    ANNOUNCED = "announced"
    CORRECTED = "corrected"
    REMOVED = "removed"
    READMITTED = "readmitted"
    MARKED_AWAY = "marked_away"
    MARKED_BACK = "marked_back"
    PAUSED = "paused"
    RESUMED = "resumed"
    RESCHEDULED = "rescheduled"
    REPLANNED = "replanned"
    RETIMED = "retimed"
    CANCELLED = "cancelled"
    TOO_FEW = "too_few"


class LogEntry(models.Model):
    """What an organiser, or the site, did to a tournament. Everybody can read it."""

    tournament = models.ForeignKey(Tournament, models.CASCADE, related_name="log")
    kind = models.CharField(max_length=12, choices=LogKind)
    actor = models.ForeignKey(User, models.PROTECT, null=True, blank=True, related_name="+")
    subject = models.ForeignKey(User, models.PROTECT, null=True, blank=True, related_name="+")
    text = models.TextField(blank=True, help_text="The announcement, or the reason.")
    details = models.JSONField(default=dict, blank=True, help_text="A correction's table, before and after.")
    created_at = models.DateTimeField(default=timezone.now)

    class Meta:
        verbose_name_plural = "log entries"

    def __str__(self) -> str:
        return f"{self.kind} in {self.tournament}"


class Message(models.Model):
    """A line of a tournament's chat."""

    tournament = models.ForeignKey(Tournament, models.CASCADE, related_name="chat")
    author = models.ForeignKey(User, models.CASCADE, related_name="tournament_messages")
    text = models.TextField()
    key = models.CharField(max_length=64, blank=True, help_text="Identifies a repeated request.")
    said_at = models.DateTimeField(default=timezone.now)

    class Meta:
        constraints = [
            models.UniqueConstraint(
                fields=["tournament", "author", "key"], condition=~Q(key=""), name="tournament_message_once"
            )
        ]

    def __str__(self) -> str:
        return f"{self.author}: {self.text}"
