import json
import subprocess
import sys

from tests.harness.commands import clean_environment
from tests.harness.processes import ROOT

# It runs in a process of its own, because starting a worker installs Celery's hooks for good.
SCRIPT = """
import json, threading, time
import django
django.setup()
from celery import shared_task
from config.celery import app
from config.operations import beat, embedded_celery, memory_broker, supervised_threads
from config.operations.supervised_threads import failing_threads
from games import background
from tests.harness.processes import wait_for

supervised_threads.RESTART_SECONDS = 0.2
memory_broker.WAIT_SECONDS = 0.05
ran, released, faults, seen = threading.Semaphore(0), threading.Event(), {}, {}

@shared_task(name="probe")
def probe():
    ran.release()

@shared_task(name="hang")
def hang():
    released.wait()

def break_on_demand(owner, method):
    def broken(*args, original=getattr(owner, method), **kwargs):
        if fault := faults.get(threading.current_thread().name):
            raise fault("a fault in Celery")
        return original(*args, **kwargs)
    setattr(owner, method, broken)

from celery.worker.consumer import Consumer
break_on_demand(Consumer, "start")
break_on_demand(memory_broker.Channel, "_get_and_deliver")
break_on_demand(beat.BeatScheduler, "tick")
app.loader.import_default_modules()
app.conf.beat_schedule.clear()
celery = embedded_celery.EmbeddedCelery()
celery.start()

queues = ["bots", "celery", "deadlines", "reviews"]
kinds = [AttributeError, SystemExit, GeneratorExit, MemoryError, KeyboardInterrupt]
faults.update(zip((f"celery-{name}" for name in [*queues, "beat"]), kinds))
wait_for(lambda: len(failing_threads()) == 5, "all to be dead", 30, 0.01)
seen["dead"] = sorted(failing_threads())
faults.clear()
wait_for(lambda: not failing_threads(), "all to be back", 30)
seen["tasks run"] = [background.enqueue("probe", queue=name) and ran.acquire(timeout=30) for name in queues]

for _ in range(beat.DEADLINE_THREADS + 1):
    background.enqueue("hang", queue="deadlines")
wait_for(lambda: not background.queue_length("deadlines"), "the tasks to be taken", 30)
supervised_threads._threads["deadlines"]._stuck_seconds = 0.3
seen["stuck"] = wait_for(failing_threads, "the worker to be stuck", 30)
released.set()
wait_for(lambda: not failing_threads(), "the worker to be free", 30, 0.01)
celery.stop()
print(json.dumps(seen))
"""


def test_workers_and_beat_are_reported_while_dead_or_stuck_and_are_started_again(tmp_path):
    settings = {"DJANGO_SETTINGS_MODULE": "config.settings", "LONGHOUSE_DATA": str(tmp_path)}
    command, environment = [sys.executable, "-c", SCRIPT], clean_environment() | settings
    done = subprocess.run(command, env=environment, cwd=ROOT, capture_output=True, text=True, timeout=120)
    assert done.returncode == 0, done.stderr
    assert "a fault in Celery" in done.stderr
    assert json.loads(done.stdout) == {
        "dead": ["beat", "bots", "celery", "deadlines", "reviews"],
        "tasks run": [True] * 4,
        "stuck": ["deadlines"],
    }
