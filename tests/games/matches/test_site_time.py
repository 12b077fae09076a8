import random

import pytest

from games.core.uptime import GIVE_UP_SECONDS, RECONNECT_SECONDS
from games.matches import site_time
from games.matches.presentation import summary
from games.matches.site_time import BEAT_SECONDS, Counter
from games.models import Heartbeat


def run(wall, seconds, *counters, hold=False):
    """Returns how much site time was counted."""
    before = site_time.last_known_up()
    for _ in range(round(seconds / BEAT_SECONDS)):
        wall.passes_in_an_outage(BEAT_SECONDS)
        for counter in counters:
            counter.beat(hold=hold)
    return site_time.last_known_up() - before


def started(name):
    counter = Counter(name)
    counter.beat()
    return counter


@pytest.fixture
def web(wall):
    return started("web")


def test_two_processes_count_each_second_once(wall, web):
    assert run(wall, 10, web, started("other")) == 10


def test_reading_it_again_between_beats_loses_no_time(wall, web):
    wall.passes_in_an_outage(0.25)
    assert site_time.last_known_up() + 0.25 == site_time.now() == wall.now


@pytest.mark.parametrize("step", [0, -600, 600])
def test_a_restart_flags_nobody_whatever_the_wall_clock_says(wall, web, race, step):
    table = race(clock={"move": 10, "reserve": 0})
    run(wall, 9, web)
    wall.passes_in_an_outage(3600)
    wall.step = step
    assert table.enforce().version == 0
    again = started("web")
    assert run(wall, RECONNECT_SECONDS + 0.5, again) == 0.5
    assert table.enforce().version == 0
    run(wall, 0.5, again)
    assert table.enforce().version > 0


@pytest.mark.parametrize("step", [-600, 600])
def test_a_step_of_the_wall_clock_only_holds_the_clocks_for_a_moment(wall, web, race, step):
    table = race(clock={"move": 60, "reserve": 0})
    for wall.step in (step, 0):
        assert run(wall, 20, web) == 20 - RECONNECT_SECONDS - BEAT_SECONDS
    assert summary(table.match, None)["clocks"][0]["remaining"] == 31


def test_clocks_stand_still_while_players_wait_to_get_in(wall, web):
    other = started("other")
    for _ in range(100):
        assert run(wall, 0.5, web, hold=True) + run(wall, 0.5, other) == 0
    assert not site_time.is_running()
    assert run(wall, RECONNECT_SECONDS + 3, web, other) == 3.5
    assert site_time.is_running()


def test_clocks_wait_for_a_frozen_process_and_then_for_its_players(wall, web):
    frozen = started("frozen")
    assert run(wall, 20, web) == 0
    assert run(wall, RECONNECT_SECONDS + 2, web, frozen) == 1.5


def test_a_dead_process_is_given_up_and_a_stopped_one_is_not_waited_for(wall, web):
    started("dead")
    assert run(wall, GIVE_UP_SECONDS + RECONNECT_SECONDS + 2, web) == 1.5
    started("stopped").stop()
    assert run(wall, RECONNECT_SECONDS + 2, web) == 2


def test_the_last_process_is_waited_for_after_it_stopped_in_good_order(wall, web):
    web.stop()
    assert run(wall, RECONNECT_SECONDS + 2, started("web")) == 2


def test_site_time_neither_goes_back_nor_outruns_real_time(wall):
    chance, began = random.Random(1), wall.now
    counters, given, stored = {name: started(name) for name in "abc"}, [], []
    for _ in range(1000):
        wall.passes_in_an_outage(chance.choices([0.1, 0.3, 1.9, 40], [50, 50, 1, 0.2])[0])
        name = chance.choice("abc")
        if chance.random() < 0.005:
            counters[name] = Counter(name)
        if chance.random() < 0.005:
            wall.step = chance.uniform(-600, 600)
        given.append(site_time.now())
        counters[name].beat(hold=chance.random() < 0.005)
        given.append(site_time.now())
        stored.append(site_time.last_known_up())
    assert (given, stored) == (sorted(given), sorted(stored))
    assert began + 10 < stored[-1] < wall.now


def test_a_process_with_an_old_reading_reads_again(wall, race, monkeypatch):
    monkeypatch.setattr(site_time, "READING_SECONDS", 2)
    wall.passes_in_an_outage(600)
    Heartbeat.objects.update(site_time=wall.now - 100)
    assert race(clock={"move": 8, "reserve": 0}).match.deadline == wall.now - 100 + 8


def test_an_outage_does_not_make_every_look_at_the_time_a_query(wall, monkeypatch, django_assert_num_queries):
    monkeypatch.setattr(site_time, "READING_SECONDS", 2)
    wall.passes_in_an_outage(600)
    with django_assert_num_queries(1):
        assert site_time.now() == site_time.now() == wall.now - 600 + site_time.OUTAGE_SECONDS
