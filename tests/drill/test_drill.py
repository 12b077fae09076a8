import pytest

from tests.drill.drill import Drill
from tests.drill.faults import drill_site
from tests.harness import services, stepped_clock
from tests.harness.players import Player
from tests.harness.processes import wait_for
from tests.harness.site import Site, is_healthy

needs_cluster = pytest.mark.skipif(bool(services.missing()), reason=services.missing() or "")
needs_stepped_clock = pytest.mark.skipif(bool(stepped_clock.missing()), reason=stepped_clock.missing() or "")


@needs_stepped_clock
def test_embedded_mode_loses_nothing_when_it_is_killed_or_its_clock_steps_back(tmp_path):
    with drill_site(tmp_path, cluster=False) as (site, clock):
        figures = Drill(site, clock, seed=1, matches=5).run(kills=1, freezes=0, steps=2)
    assert figures["acknowledged"] > 200
    assert figures["reconnections"] > 0


@needs_cluster
@needs_stepped_clock
def test_a_cluster_loses_nothing_when_its_processes_are_killed_or_frozen_or_its_clock_steps(tmp_path):
    with drill_site(tmp_path, cluster=True) as (site, clock):
        figures = Drill(site, clock, seed=1, matches=5).run(kills=6, freezes=2, steps=1)
    assert set(figures["freezes"]) == {"postgresql", "redis"}
    assert len(figures["kills"]) == 6
    assert figures["acknowledged"] > 200


@needs_cluster
def test_an_outage_shows_as_reconnecting_and_passes_by_itself(tmp_path):
    with Site(tmp_path, cluster=True) as site:
        player = Player(site)
        match = player.post("matches/", game="ravens", clock="none", seats=["me", "bot:easy"])
        for service in (site.services.redis, site.services.postgres):
            table = player.socket(f"/ws/matches/{match['id']}/?status=1")
            table.receive("state")
            service.kill()
            while table.receive("status")["site"] != "down":
                pass
            wait_for(lambda: not is_healthy(site.url), "the health check to fail")
            page = player.http.get(f"{site.url}/matches/{match['id']}/")
            answer = player.http.get(f"matches/{match['id']}/")
            if service is site.services.postgres:
                assert (page.status_code, answer.status_code, answer.json()["code"]) == (
                    503,
                    503,
                    "unavailable",
                )
                assert "Reconnecting" in page.text
            else:
                assert (page.status_code, answer.status_code) == (200, 200)
            service.start()
            wait_for(lambda: is_healthy(site.url), "the site to be whole")
            with table:  # The same socket sees the clocks go on again.
                while table.receive("status")["site"] != "up":
                    pass
