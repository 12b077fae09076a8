"""The row from which site time is worked out."""

from django.db import models


class Heartbeat(models.Model):
    """One row: when the site was last known to be up, and how long it has been down in all."""

    beat_at = models.FloatField()
    downtime = models.FloatField(default=0)

    def __str__(self) -> str:
        return f"Heartbeat at {self.beat_at}"
