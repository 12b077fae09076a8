"""The Celery app, which `celery -A config` finds here."""

import os
from typing import Any

from celery import Celery, Task
from celery.signals import setup_logging, task_postrun
from django.db import close_old_connections, connection
from kombu import Queue
from kombu.transport import redis

from games.background import BOTS, GENERAL, REVIEWS

os.environ.setdefault("DJANGO_SETTINGS_MODULE", "config.settings")
os.environ.setdefault("CELERY_SKIP_CHECKS", "1")

# When a connection closes, kombu puts unacknowledged tasks back in their queue. If it closed because Redis is
# down, kombu 5.7 fails at that and ends the worker. Nothing needs putting back, as the sweeps find lost work.
redis.Channel.do_restore = False

app = Celery("longhouse")
app.config_from_object("django.conf:settings", namespace="CELERY")
# A worker that is given no queues takes these. Beat serves `deadlines` itself.
app.conf.task_queues = [Queue(name, routing_key=name) for name in (GENERAL, BOTS, REVIEWS)]
app.set_default()
app.autodiscover_tasks()
app.autodiscover_tasks(["games.reminders", "games.storage"])


@setup_logging.connect
def keep_the_sites_logging(**_: object) -> None:
    """Celery leaves logging alone when this signal has a receiver."""


@task_postrun.connect
def return_the_connection(task: "Task[Any, Any]", **_: object) -> None:
    # SQLite has no pool to return it to, and opening a connection costs more than most tasks.
    if not task.request.is_eager and connection.vendor != "sqlite":
        close_old_connections()
