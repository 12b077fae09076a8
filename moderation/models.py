from datetime import timedelta

from django.db import models
from django.utils import timezone
from django.utils.translation import gettext_lazy as _

from accounts.models import User
from clubs.models import Club
from games.models import Match
from tournaments.models import Tournament


class Reason(models.TextChoices):
    ABUSE = "abuse", _("Insults or harassment")
    CHEATING = "cheating", _("Cheating")
    STALLING = "stalling", _("Stalling or spoiling games")
    NAME = "name", _("An offensive name")
    OTHER = "other", _("Something else")


class About(models.TextChoices):
    """A player's conduct, or the name and description of a club or a tournament."""

    PLAYER = "player"
    CLUB = "club"
    TOURNAMENT = "tournament"


class Report(models.Model):
    reporter = models.ForeignKey(User, models.PROTECT, related_name="reports_made")
    accused = models.ForeignKey(User, models.PROTECT, related_name="reports_received")
    match = models.ForeignKey(Match, models.SET_NULL, null=True, blank=True, related_name="+")
    about = models.CharField(max_length=10, choices=About, default=About.PLAYER, db_default=About.PLAYER)
    club = models.ForeignKey(Club, models.SET_NULL, null=True, blank=True, related_name="+")
    tournament = models.ForeignKey(Tournament, models.SET_NULL, null=True, blank=True, related_name="+")
    reason = models.CharField(max_length=10, choices=Reason)
    details = models.TextField(blank=True)
    created_at = models.DateTimeField(default=timezone.now)
    closed_at = models.DateTimeField(null=True, blank=True)

    class Meta:
        indexes = [models.Index(fields=["id"], condition=models.Q(closed_at=None), name="report_queue")]
        permissions = [("moderate", "Can warn, silence, ban and annul")]

    def __str__(self) -> str:
        return f"Report {self.pk}"

    @property
    def described(self) -> Club | Tournament | None:
        """The club or tournament whose name and description were reported, if it still exists."""
        return None if self.about == About.PLAYER else self.club or self.tournament


class KeptEvidence(models.Model):
    """A copy of what was reported, which outlasts the accused's account. `moderation.tasks` erases it."""

    report = models.OneToOneField(Report, models.CASCADE, primary_key=True, related_name="kept")
    name = models.CharField(max_length=150, blank=True, help_text="If the name is what was reported.")
    lines = models.JSONField(default=list, help_text="The accused's own lines in the match's chat.")
    descriptions = models.JSONField(
        default=list, db_default=[], help_text="Each reported version of a name and description."
    )
    tournament_lines = models.JSONField(
        default=list, db_default=[], help_text="The accused's chat, announcements and reasons there."
    )
    erase_at = models.DateTimeField(db_index=True)

    def __str__(self) -> str:
        return f"Evidence for report {self.pk}"


class Act(models.Model):
    """One action of a moderator, as an entry in the audit log. It is never changed or deleted."""

    class Kind(models.TextChoices):
        WARN = "warn"
        SILENCE = "silence"
        UNSILENCE = "unsilence"
        BAN = "ban"
        UNBAN = "unban"
        ABORT = "abort"
        ANNUL = "annul"
        REINSTATE = "reinstate"
        FORGIVE = "forgive"
        TAKE_OUT = "take_out", "Take out of the queue"
        RENAME = "rename"
        EDIT = "edit"
        RESET = "reset", "Reset a name and description"
        DISMISS = "dismiss"

    moderator = models.ForeignKey(User, models.PROTECT, related_name="acts_made")
    kind = models.CharField(max_length=10, choices=Kind)
    user = models.ForeignKey(User, models.PROTECT, null=True, blank=True, related_name="acts_received")
    report = models.ForeignKey(Report, models.SET_NULL, null=True, blank=True, related_name="acts")
    match = models.ForeignKey(Match, models.SET_NULL, null=True, blank=True, related_name="+")
    note = models.TextField("reason", blank=True)
    note_is_for_player = models.BooleanField(
        "the player may read the reason", default=False, db_default=False
    )
    changed = models.CharField(
        max_length=100, blank=True, db_default="", help_text="What an edit changed, without values."
    )
    own_cause = models.BooleanField(
        default=False, db_default=False, help_text="An administrator ruled in their own cause."
    )
    until = models.DateTimeField(null=True, blank=True, help_text="The end of a silence or a ban.")
    created_at = models.DateTimeField("at", default=timezone.now)

    class Meta:
        verbose_name = "logged act"

    def __str__(self) -> str:
        return f"Act {self.pk}: {self.kind}"

    @property
    def note_for_player(self) -> str:
        return self.note if self.note_is_for_player else ""

    @property
    def described(self) -> Club | Tournament | None:
        return self.report.described if self.report else None

    @property
    def length(self) -> timedelta | None:
        return self.until - self.created_at if self.until else None


MATCH_KINDS = (Act.Kind.ABORT, Act.Kind.ANNUL, Act.Kind.REINSTATE)
SANCTION_KINDS = (Act.Kind.WARN, Act.Kind.SILENCE, Act.Kind.UNSILENCE, Act.Kind.BAN, Act.Kind.UNBAN)
EDIT_KINDS = (Act.Kind.RENAME, Act.Kind.EDIT)
EXPLAINED_KINDS = (Act.Kind.WARN, Act.Kind.SILENCE, Act.Kind.BAN, Act.Kind.RENAME, Act.Kind.RESET)
"""The player reads the reason for these."""


def acts_about(user: User) -> models.Q:
    """Select the acts on this user, and the acts on matches that they played."""
    return models.Q(user=user) | models.Q(kind__in=MATCH_KINDS, match__in=user.seats.values("match"))


class Ban(models.Model):
    """Points to the act by which an account is banned now. Bans from version 0.1 have no such row."""

    act = models.OneToOneField(Act, models.CASCADE, primary_key=True, related_name="+")

    def __str__(self) -> str:
        return f"Ban by act {self.pk}"


class Notice(models.Model):
    """What a player is shown of an act, until they acknowledge it."""

    user = models.ForeignKey(User, models.CASCADE, related_name="+")
    act = models.ForeignKey(Act, models.CASCADE, null=True, blank=True, related_name="+")
    warning = models.TextField(blank=True, help_text="In place of an act: a warning from version 0.1.")

    def __str__(self) -> str:
        return f"Notice {self.pk}"

    @property
    def kind(self) -> str:
        if self.act is None:
            return Act.Kind.WARN
        if self.act.kind == Act.Kind.SILENCE and not (
            self.user.is_silenced and self.user.silenced_until == self.act.until
        ):
            return "past_silence"  # It is over or replaced, but its reason is still unread.
        if self.act.kind == Act.Kind.BAN and self.user.is_active:
            return "past_ban"
        return self.act.kind

    @property
    def text(self) -> str:
        return self.act.note_for_player if self.act else self.warning
