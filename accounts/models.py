from django.contrib.auth.models import AbstractUser
from django.db import models


class User(AbstractUser):
    is_guest = models.BooleanField(default=False)
    is_bot = models.BooleanField(default=False)
    seen_at = models.DateTimeField(null=True, blank=True, db_index=True)
    silenced_until = models.DateTimeField(null=True, blank=True)


class Relation(models.Model):
    class Kind(models.TextChoices):
        FOLLOW = "follow"
        MUTE = "mute"
        BLOCK = "block"

    user = models.ForeignKey(User, models.CASCADE, related_name="relations")
    other = models.ForeignKey(User, models.CASCADE, related_name="+")
    kind = models.CharField(max_length=6, choices=Kind)

    class Meta:
        constraints = [models.UniqueConstraint(fields=["user", "other", "kind"], name="relation_once")]

    def __str__(self) -> str:
        return f"{self.user} {self.kind}s {self.other}"


class Token(models.Model):
    user = models.ForeignKey(User, models.CASCADE, related_name="tokens")
    digest = models.CharField(max_length=64, unique=True)

    def __str__(self) -> str:
        return f"Token {self.pk} of {self.user}"
