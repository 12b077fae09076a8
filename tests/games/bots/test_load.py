from dataclasses import dataclass, replace

import pytest
from redis import RedisError

from games import background
from games.bots import load, process_pool, turns
from games.catalogue import GAMES
from games.matches.announcements import call_bot


@pytest.fixture
def efforts(monkeypatch, queued):
    """The effort of each decision of Ravens' expert, which only ends its turn and draws."""
    noted = []

    @dataclass(frozen=True)
    class Expert:
        effort: float = 1

        def __call__(self, observation, random):
            noted.append(self.effort)
            return min({"end", "draw flight"} & {*observation.legal})

        def with_effort(self, effort):
            return replace(self, effort=effort)

    monkeypatch.setitem(GAMES["ravens"].bots, "expert", Expert())
    return noted


def take_turn(table):
    turns.take_turn(match_id=table.id, revision=table.match.revision)


def queue_bot_tasks(count):
    for _ in range(count):
        call_bot("elsewhere", 0)


@pytest.mark.parametrize(("seconds", "effort"), [(0.9, 1), (1, 0.5), (2, 0.25), (3, 0), (600, 0)])
def test_the_longer_a_turn_has_waited_the_lower_the_effort_of_all_its_moves(
    wall, race, efforts, seconds, effort
):
    table = race(seats=["bot:expert", "bjorn"])
    wall.passes(seconds)
    take_turn(table)
    assert (set(efforts), table.match.bot_called) == ({effort}, None)


@pytest.mark.parametrize(("tasks", "effort"), [(3, 1), (4, 0.5), (8, 0.25), (16, 0)])
def test_the_longer_the_queue_the_lower_the_effort(wall, race, efforts, queued, tasks, effort):
    table = race(seats=["bot:expert", "bjorn"])
    queued("bots")
    queue_bot_tasks(tasks)
    take_turn(table)
    assert set(efforts) == {effort}


def test_hints_follow_both_queues_recover_and_are_counted(api, race, efforts, queued, monkeypatch, settings):
    table = race(seats=["astrid", "bot:easy"])
    client = api(table.users[0])
    queue_bot_tasks(4)
    client.post(table.url + "hint/")
    with monkeypatch.context() as patch:
        patch.setattr(process_pool.ProcessPool, "waiting", 4)
        client.post(table.url + "hint/")
    queued("bots")
    client.post(table.url + "hint/")
    client.post(table.url + "hint/")
    assert efforts == [0.5, 0.25, 1, 1]

    settings.METRICS_TOKEN = "ledger"
    queue_bot_tasks(3)
    lines = api().get("/metrics", headers={"Authorization": "Bearer ledger"}).text.splitlines()
    assert {
        'longhouse_bot_searches_total{effort="1",work="hint"} 2.0',
        'longhouse_bot_searches_total{effort="0.25",work="hint"} 1.0',
        'longhouse_bot_searches_total{effort="1",work="turn"} 0.0',
        'longhouse_waiting_tasks{queue="bots"} 3.0',
    } <= set(lines)


def test_a_table_without_an_expert_is_not_counted(race, efforts):
    table = race(seats=["bot:easy", "bjorn"])
    take_turn(table)
    assert (table.match.version > 0, sum(load.effort_counts().values())) == (True, 0)


def test_an_effort_is_chosen_while_the_cache_is_down(monkeypatch):
    class BrokenCache:
        def __getattr__(self, name):
            raise RedisError

    monkeypatch.setattr(load, "cache", BrokenCache())
    monkeypatch.setattr(background, "queue_length", lambda _: 0)
    assert (load.effort_for_hint(), load.effort_counts()) == (1, {})
