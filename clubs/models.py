from django.db import models
from django.utils import timezone

from accounts.models import User
from games.models import ID_LENGTH, new_id

MAX_NAME = 60
MAX_DESCRIPTION = 2000


class Club(models.Model):
    id = models.CharField(primary_key=True, max_length=ID_LENGTH, default=new_id)
    name = models.CharField(max_length=MAX_NAME)
    description = models.TextField(blank=True)
    written_by = models.ForeignKey(
        User, models.PROTECT, related_name="+", help_text="Who last changed the name or the description."
    )
    created_at = models.DateTimeField(default=timezone.now)

    def __str__(self) -> str:
        return self.name

    def get_absolute_url(self) -> str:
        return f"/clubs/{self.id}/"


class Role(models.TextChoices):
    APPLICANT = "applicant"
    MEMBER = "member"
    ORGANISER = "organiser"


class Membership(models.Model):
    club = models.ForeignKey(Club, models.CASCADE, related_name="memberships", db_index=False)
    user = models.ForeignKey(User, models.CASCADE, related_name="memberships")
    role = models.CharField(max_length=10, choices=Role)
    since = models.DateTimeField(default=timezone.now)

    class Meta:
        constraints = [models.UniqueConstraint(fields=["club", "user"], name="membership_once")]

    def __str__(self) -> str:
        return f"{self.user} in {self.club}"
