"""Stored moves. Read them through `games.storage.moves`."""

import orjson
from django.db import models

from games.core.notation import Line
from games.models.match import Match
from games.rules import Event


class Move(models.Model):
    """A move of a match that is running or has just ended. After that, it is part of `PackedMoves`."""

    match = models.ForeignKey(Match, models.CASCADE, related_name="moves", db_index=False)
    number = models.PositiveIntegerField()
    seat = models.PositiveSmallIntegerField()
    text = models.TextField()
    outcomes = models.TextField(blank=True)
    salt = models.CharField(max_length=64, blank=True)
    events = models.TextField()
    by_default = models.BooleanField(default=False, help_text="Played by the site when time ran out.")
    played_at = models.DateTimeField()

    class Meta:
        constraints = [models.UniqueConstraint(fields=["match", "number"], name="move_number_once")]

    def __str__(self) -> str:
        return f"{self.seat} {self.text}"

    @property
    def line(self) -> Line:
        return Line(self.seat, self.text, self.outcomes.split())


class PackedMoves(models.Model):
    """All the moves of an ended match. A match has either this or `Move` rows, never both."""

    match = models.OneToOneField(Match, models.CASCADE, primary_key=True, related_name="packed_moves")
    data = models.BinaryField(help_text="In the format of games.storage.packed_format.")

    class Meta:
        verbose_name_plural = "packed moves"

    def __str__(self) -> str:
        return f"Moves of {self.pk}"


def pack_events(events: list[Event]) -> str:
    return orjson.dumps([(*event[:3], list(event.witnesses)) for event in events]).decode()


def unpack_events(text: str) -> list[Event]:
    return [Event(*fields) for fields in orjson.loads(text)]
