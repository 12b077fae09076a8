import subprocess
import sys

from tests.harness.commands import clean_environment
from tests.harness.processes import ROOT

# It runs in a process of its own, because starting a worker installs Celery's hooks for good.
SCRIPT = """
import threading
import django
django.setup()
from celery import shared_task
from celery.worker.consumer import Consumer
from config.operations.thread_workers import ThreadWorker
from games import background

def fail_once(consumer, start=Consumer.start):
    Consumer.start = start
    raise AttributeError("a fault in Celery")

@shared_task(name="probe")
def probe():
    ran.set()

Consumer.start, ran = fail_once, threading.Event()
worker = ThreadWorker(background.DEADLINES, 1)
background.enqueue("probe", queue=background.DEADLINES)
print(ran.wait(60))
worker.stop()
"""


def test_a_worker_that_dies_of_an_error_is_started_again(tmp_path):
    settings = {"DJANGO_SETTINGS_MODULE": "config.settings", "LONGHOUSE_DATA": str(tmp_path)}
    command, environment = [sys.executable, "-c", SCRIPT], clean_environment() | settings
    done = subprocess.run(command, env=environment, cwd=ROOT, capture_output=True, text=True, timeout=120)
    assert "a fault in Celery" in done.stderr
    assert done.stdout == "True\n"
