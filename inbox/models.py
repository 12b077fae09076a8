from django.db import models
from django.utils import timezone

from accounts.models import User
from games.models import Match


class Kind(models.TextChoices):
    """Those about a match are named as the `TableEvent` that they come from."""

    INVITED = "invited"
    UNINVITED = "uninvited"
    DECLINED = "declined"
    JOINED = "joined"
    STOOD_UP = "stood_up"
    UNSEATED = "unseated"
    CLOSED = "closed"
    STARTED = "started"
    LEFT = "left"
    RETURNED = "returned"
    PAUSE_ASKED = "pause_asked"
    PAUSE_WITHDRAWN = "pause_withdrawn"
    PAUSE_DECLINED = "pause_declined"
    PAUSED = "paused"
    RESUMED = "resumed"
    ENDED = "ended"
    ANNULLED = "annulled"
    REINSTATED = "reinstated"
    TICKET_REPLACED = "ticket_replaced"
    TICKET_DROPPED = "ticket_dropped"
    CLUB = "club"
    TOURNAMENT = "tournament"


class Notice(models.Model):
    """Something that a user is told. It holds no words, so it is read in today's language and names."""

    user = models.ForeignKey(User, models.CASCADE, related_name="inbox", db_index=False)
    kind = models.CharField(max_length=20)
    reason = models.CharField(max_length=20, blank=True)
    actor = models.ForeignKey(User, models.CASCADE, null=True, blank=True, related_name="+")
    subject = models.ForeignKey(User, models.CASCADE, null=True, blank=True, related_name="+")
    match = models.ForeignKey(Match, models.CASCADE, null=True, blank=True, related_name="+")
    details = models.JSONField(default=dict, blank=True, help_text="A ticket's ladder and clock.")
    created_at = models.DateTimeField(default=timezone.now, db_index=True)
    read = models.BooleanField(default=False)

    class Meta:
        indexes = [models.Index(fields=["user", "-id"], name="notice_newest")]

    def __str__(self) -> str:
        return f"{self.kind} for {self.user}"
