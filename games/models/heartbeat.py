"""The row from which site time is worked out."""

from django.db import models


class Heartbeat(models.Model):
    """One row, in which the web processes count site time. `games.core.uptime` explains the columns."""

    site_time = models.FloatField()
    counted_until = models.FloatField(default=0)
    processes = models.JSONField(default=dict)
    revision = models.BigIntegerField(default=0)

    def __str__(self) -> str:
        return f"Heartbeat at {self.site_time}"
