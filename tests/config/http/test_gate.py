import asyncio
from functools import wraps

import pytest

from config.http import gate as limits
from config.http.budget import ADDRESS, Budgets, Caller
from config.http.gate import Gate, Refused

ASTRID, BJORN, FRIDA = (Caller("user", name) for name in "123")
MOVER = Caller("user", "4", moving=True)
VISITORS = Caller("visitors", "192.0.2.1")


def on_a_loop(test):
    return wraps(test)(lambda **fixtures: asyncio.run(test(**fixtures)))


class Arrivals:
    def __init__(self):
        self.gate, self.admitted, self.tasks = Gate(), [], []

    async def add(self, *callers, gone=None):
        async def enter(caller):
            if await self.gate.enter(caller, gone or asyncio.Future()):
                self.admitted.append(caller)

        self.tasks += [asyncio.create_task(enter(caller)) for caller in callers]
        await settle()

    async def finish(self, caller):
        self.gate.leave(caller)
        await settle()


async def settle():
    for _ in range(5):
        await asyncio.sleep(0)


@on_a_loop
async def test_few_requests_run_at_once_and_a_newcomer_passes_another_callers_backlog():
    site = Arrivals()
    await site.add(*[ASTRID] * 50, BJORN)
    assert site.admitted == [ASTRID] * limits.RUNNING
    await site.finish(ASTRID)
    assert site.admitted[limits.RUNNING :] == [BJORN]


@on_a_loop
async def test_a_move_runs_while_pages_fill_every_place_and_the_queue(monkeypatch):
    monkeypatch.setattr(limits, "QUEUED", 3)
    site = Arrivals()
    await site.add(*[ASTRID] * (limits.RUNNING + 3))
    with pytest.raises(Refused) as refusal:
        await site.gate.enter(BJORN, asyncio.Future())
    assert not refusal.value.own_fault
    await site.add(MOVER)
    assert site.admitted[-1] == MOVER


@on_a_loop
async def test_one_caller_cannot_fill_the_queue():
    site = Arrivals()
    await site.add(*[VISITORS] * (limits.RUNNING + limits.QUEUED_A_CALLER + 1), ASTRID)
    assert site.tasks[-2].exception().own_fault
    assert not site.tasks[-1].done()


@on_a_loop
async def test_a_request_whose_client_has_gone_loses_its_place():
    site, gone = Arrivals(), asyncio.Future()
    await site.add(*[ASTRID] * limits.RUNNING)
    await site.add(BJORN, gone=gone)
    await site.add(FRIDA)
    gone.set_result(None)
    await settle()
    assert site.gate.queued == 1
    await site.finish(ASTRID)
    assert site.admitted[limits.RUNNING :] == [FRIDA]


@on_a_loop
async def test_a_request_that_waits_too_long_is_refused(monkeypatch):
    monkeypatch.setattr(limits, "QUEUE_SECONDS", 0.01)
    site = Arrivals()
    await site.add(*[ASTRID] * limits.RUNNING)
    with pytest.raises(Refused):
        await site.gate.enter(BJORN, asyncio.Future())
    assert (site.gate.queued, site.gate.running) == (0, limits.RUNNING)


@on_a_loop
async def test_waiting_requests_leave_room_but_one_caller_has_only_so_many():
    site = Arrivals()
    await site.add(*[ASTRID] * 10)
    for _ in range(ASTRID.allowance.threads):
        site.gate.pause(ASTRID)
        await settle()
    await site.add(BJORN)
    assert site.admitted == [*[ASTRID] * ASTRID.allowance.threads, BJORN]


@on_a_loop
async def test_a_caller_past_their_budget_is_slowed_and_then_refused():
    site, clock = Arrivals(), asyncio.get_running_loop().time
    site.gate.budgets.charge(VISITORS, ADDRESS.burst + 0.2 * ADDRESS.share, clock())
    await site.add(VISITORS, ASTRID)
    await site.tasks[0]
    assert site.admitted == [ASTRID, VISITORS]
    site.gate.budgets.charge(VISITORS, 60 * ADDRESS.share, clock())
    with pytest.raises(Refused) as refusal:
        await site.gate.enter(VISITORS, asyncio.Future())
    assert refusal.value.own_fault and 50 < refusal.value.wait <= 60


@on_a_loop
async def test_a_heavy_caller_leaves_a_place_for_others():
    site = Arrivals()
    site.gate.budgets.charge(VISITORS, 1, asyncio.get_running_loop().time())
    await site.add(VISITORS, VISITORS, ASTRID)
    assert site.admitted == [VISITORS, ASTRID]


def test_a_budget_refills_at_its_share_and_only_up_to_its_burst():
    budgets = Budgets()
    budgets.charge(VISITORS, ADDRESS.burst + 1, now=0)
    assert budgets.wait_of(VISITORS, now=4) == pytest.approx(1 / ADDRESS.share - 4)
    budgets.charge(VISITORS, ADDRESS.burst + 1, now=10_000)
    assert budgets.wait_of(VISITORS, now=10_000) == pytest.approx(1 / ADDRESS.share)
