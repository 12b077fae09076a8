from typing import Any

from django.db import models
from django.utils import timezone

from accounts.models import User
from accounts.spelling import name_key
from games.models import ID_LENGTH, new_id

MAX_NAME = 60
MAX_DESCRIPTION = 2000


class Club(models.Model):
    id = models.CharField(primary_key=True, max_length=ID_LENGTH, default=new_id)
    name = models.CharField(max_length=MAX_NAME)
    name_key = models.TextField(default="", editable=False, help_text="For searching and sorting.")
    description = models.TextField(blank=True)
    written_by = models.ForeignKey(
        User, models.PROTECT, related_name="+", help_text="Who last changed the name or the description."
    )
    key = models.CharField(
        max_length=ID_LENGTH, default=new_id, editable=False, help_text="The secret of the invitation link."
    )
    created_at = models.DateTimeField(default=timezone.now)

    def __str__(self) -> str:
        return self.name

    def save(self, *args: Any, **kwargs: Any) -> None:
        self.name_key = name_key(self.name)
        if "name" in (kwargs.get("update_fields") or ()):
            kwargs["update_fields"] = {*kwargs["update_fields"], "name_key"}
        super().save(*args, **kwargs)

    def get_absolute_url(self) -> str:
        return f"/clubs/{self.id}/"

    @property
    def invitation_path(self) -> str:
        return f"/clubs/{self.id}/join/{self.key}/"


class Role(models.TextChoices):
    APPLICANT = "applicant"
    MEMBER = "member"
    ORGANISER = "organiser"
    REMOVED = "removed"
    """Can neither apply nor use the link, until an organiser allows it."""


class Membership(models.Model):
    club = models.ForeignKey(Club, models.CASCADE, related_name="memberships", db_index=False)
    user = models.ForeignKey(User, models.CASCADE, related_name="memberships")
    role = models.CharField(max_length=10, choices=Role)
    since = models.DateTimeField(default=timezone.now)

    class Meta:
        constraints = [models.UniqueConstraint(fields=["club", "user"], name="membership_once")]

    def __str__(self) -> str:
        return f"{self.user} in {self.club}"
