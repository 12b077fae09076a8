import os
from typing import Any

from celery import Celery, Task
from celery.signals import setup_logging, task_postrun
from django.db import close_old_connections
from kombu import Queue

os.environ.setdefault("DJANGO_SETTINGS_MODULE", "config.settings")
os.environ.setdefault("CELERY_SKIP_CHECKS", "1")

QUEUES = ("celery", "bots", "reviews")

app = Celery("longhouse")
app.config_from_object("django.conf:settings", namespace="CELERY")
app.conf.update(
    task_queues=[Queue(name, routing_key=name) for name in QUEUES],
    task_ignore_result=True,
    task_publish_retry=False,
    broker_connection_retry_on_startup=True,
    broker_connection_max_retries=None,
    worker_enable_remote_control=False,
    worker_redirect_stdouts=False,
    # Every periodic task asks the database what is due, so beat needs no memory of its own.
    beat_scheduler="celery.beat:Scheduler",
)
app.set_default()
app.autodiscover_tasks()
app.autodiscover_tasks(["games.reminders"])


@setup_logging.connect
def keep_the_sites_logging(**_: object) -> None:
    """Celery leaves logging alone when this signal has a receiver."""


@task_postrun.connect
def return_the_connection(task: "Task[Any, Any]", **_: object) -> None:
    if not task.request.is_eager:
        close_old_connections()
