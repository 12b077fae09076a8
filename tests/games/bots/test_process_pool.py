"""Real child processes. A job that must be slow waits for a file, so nothing here depends on speed."""

import os
import signal
import time
from concurrent.futures import ThreadPoolExecutor

import psutil
import pytest

from games.bots import process_pool
from games.bots.process_pool import Busy, ProcessPool
from games.refusals import TooMany
from tests.harness.processes import wait_for

pytestmark = pytest.mark.slow


def wait_for_file(folder, name):
    (folder / f"{name}.tmp").write_text(str(os.getpid()))
    (folder / f"{name}.tmp").rename(folder / name)
    while not (folder / "released").exists():
        time.sleep(0.02)
    return name


@pytest.fixture
def start_pool():
    pools = []

    def start(**settings):
        pools.append(ProcessPool(**{"size": 1, "seconds": 120, "niceness": 0, **settings}))
        pools[-1].start()
        return pools[-1]

    yield start
    for pool in pools:
        pool.stop()


@pytest.fixture
def begin_job(tmp_path):
    """Returns the future of a job that has started and now waits, and the id of its process."""

    def begin(pool, name):
        job = threads.submit(pool.run, wait_for_file, tmp_path, name)
        wait_for((tmp_path / name).exists, "the job to start")
        return job, int((tmp_path / name).read_text())

    with ThreadPoolExecutor(8) as threads:
        begin.threads, begin.release = threads, (tmp_path / "released").touch
        yield begin
        begin.release()


def test_jobs_run_one_after_another_in_the_same_child_of_lower_priority(start_pool):
    pool = start_pool(size=2, niceness=3)
    assert pool.run(os.getpid) == pool.run(os.getpid) != os.getpid()
    assert pool.run(os.nice, 0) == min(19, os.nice(0) + 3)


def test_a_pool_that_was_not_started_runs_jobs_in_this_process():
    assert ProcessPool(size=1, seconds=1, niceness=0).run(os.getpid) == os.getpid()


def test_an_error_reaches_the_caller_and_the_child_goes_on(start_pool):
    pool = start_pool()
    child = pool.run(os.getpid)
    with pytest.raises(ZeroDivisionError):
        pool.run(divmod, 1, 0)
    assert pool.run(os.getpid) == child


def test_passing_the_time_limit_ends_that_job_alone(start_pool, begin_job):
    pool = start_pool(size=2)
    other, _ = begin_job(pool, "other")
    pool.seconds = 2
    with pytest.raises(TooMany, match="limit of 2 seconds"):
        pool.run(time.sleep, 600)
    pool.seconds = 120
    assert pool.run(abs, -1) == 1
    begin_job.release()
    assert other.result() == "other"


def test_a_job_that_passed_its_limit_stops_running(start_pool):
    pool = start_pool()
    child = pool.run(os.getpid)
    pool.seconds = 1
    with pytest.raises(TooMany):
        pool.run(time.sleep, 600)
    wait_for(lambda: not psutil.pid_exists(child), "the child to end")


def test_waiting_for_a_free_process_does_not_count_towards_the_limit(start_pool, begin_job):
    pool = start_pool(max_waiting=1)
    begin_job(pool, "first")
    pool.seconds = 2
    waiting = begin_job.threads.submit(pool.run, abs, -1)
    time.sleep(2.5)
    assert not waiting.done()
    begin_job.release()
    assert waiting.result() == 1


def test_a_full_pool_refuses_while_the_other_jobs_still_wait(start_pool, begin_job):
    pool = start_pool(max_waiting=2)
    begin_job(pool, "first")
    others = [begin_job.threads.submit(pool.run, abs, -1) for _ in range(3)]
    wait_for(lambda: any(job.done() for job in others), "a refusal")
    assert pool.waiting == 2
    begin_job.release()
    assert sorted(str(job.exception() or job.result()) for job in others) == ["1", "1", str(Busy())]
    assert pool.waiting == 0


def test_a_job_does_not_wait_for_ever(start_pool, begin_job, monkeypatch):
    pool = start_pool(max_waiting=1)
    begin_job(pool, "first")
    monkeypatch.setattr(process_pool, "MAX_WAIT_SECONDS", 0.1)
    with pytest.raises(Busy):
        pool.run(abs, -1)


def test_a_child_that_dies_takes_only_its_own_job_with_it(start_pool, begin_job):
    pool = start_pool(size=2)
    (doomed, child), (other, idle_child) = begin_job(pool, "doomed"), begin_job(pool, "other")
    os.kill(child, signal.SIGKILL)
    with pytest.raises(TooMany, match="died"):
        doomed.result()
    begin_job.release()
    assert other.result() == "other"
    os.kill(idle_child, signal.SIGKILL)
    os.waitid(os.P_PID, idle_child, os.WEXITED | os.WNOWAIT)
    assert pool.run(abs, -1) == 1


def test_a_child_that_cannot_start_makes_the_pool_busy(start_pool):
    with pytest.raises(Busy):
        start_pool(niceness="not a number").run(abs, -1)


def test_stopping_ends_the_children_and_blames_no_job(start_pool, begin_job):
    pool = start_pool()
    job, child = begin_job(pool, "running")
    pool.stop()
    assert isinstance(job.exception(), Busy)
    wait_for(lambda: not psutil.pid_exists(child), "the child to end")


@pytest.mark.parametrize(("name", "route"), [("HINTS", "hint/"), ("RECORDS", "/api/v1/records/replay/")])
def test_the_api_says_when_a_pool_is_full(api, race, start_pool, monkeypatch, name, route):
    monkeypatch.setattr(process_pool, name, start_pool(size=0))
    table = race(seats=["astrid", "bot:easy"])
    response = api(table.users[0]).post(route if "api" in route else table.url + route, {"game": "ravens"})
    assert (response.status_code, response.json()) == (429, {"code": "too_many", "detail": str(Busy())})
