from django.db import models
from django.utils import timezone
from django.utils.translation import gettext_lazy as _

from accounts.models import User
from games.models import Match


class Reason(models.TextChoices):
    ABUSE = "abuse", _("Insults or harassment")
    CHEATING = "cheating", _("Cheating")
    STALLING = "stalling", _("Stalling or spoiling games")
    NAME = "name", _("An offensive name")
    OTHER = "other", _("Something else")


class Report(models.Model):
    reporter = models.ForeignKey(User, models.PROTECT, related_name="reports_made")
    accused = models.ForeignKey(User, models.PROTECT, related_name="reports_received")
    match = models.ForeignKey(Match, models.SET_NULL, null=True, blank=True, related_name="+")
    reason = models.CharField(max_length=10, choices=Reason)
    details = models.TextField(blank=True)
    created_at = models.DateTimeField(default=timezone.now)
    closed_at = models.DateTimeField(null=True, blank=True)

    class Meta:
        indexes = [models.Index(fields=["id"], condition=models.Q(closed_at=None), name="report_queue")]
        permissions = [("moderate", "Can warn, silence, ban and annul")]

    def __str__(self) -> str:
        return f"Report {self.pk}"


class Act(models.Model):
    """One line of the moderators' log. It is never changed or deleted."""

    class Kind(models.TextChoices):
        WARN = "warn"
        SILENCE = "silence"
        UNSILENCE = "unsilence"
        BAN = "ban"
        UNBAN = "unban"
        ANNUL = "annul"
        DISMISS = "dismiss"

    moderator = models.ForeignKey(User, models.PROTECT, related_name="acts_made")
    kind = models.CharField(max_length=10, choices=Kind)
    user = models.ForeignKey(User, models.PROTECT, related_name="acts_received")
    report = models.ForeignKey(Report, models.SET_NULL, null=True, blank=True, related_name="acts")
    match = models.ForeignKey(Match, models.SET_NULL, null=True, blank=True, related_name="+")
    note = models.TextField(blank=True)
    until = models.DateTimeField(null=True, blank=True, help_text="The end of a silence.")
    created_at = models.DateTimeField("at", default=timezone.now)

    class Meta:
        verbose_name = "logged act"

    def __str__(self) -> str:
        return f"Act {self.pk}: {self.kind}"
