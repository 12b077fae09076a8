"""The analysis of an ended match."""

from django.db import models
from django.utils import timezone

from games.models.match import Match


class Review(models.Model):
    match = models.OneToOneField(Match, models.CASCADE, primary_key=True, related_name="review")
    asked_at = models.DateTimeField(default=timezone.now)
    findings = models.JSONField(null=True, blank=True)
    failed_at = models.DateTimeField(null=True, blank=True)

    def __str__(self) -> str:
        return f"Review of {self.pk}"
