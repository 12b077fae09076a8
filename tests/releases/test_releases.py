"""What each released version stored must open in this one. Add a folder for a new format; never change one.

`site.zip` is a backup of a small made-up site, and `site.json` what its API answered to one of its users.
"""

import json
from pathlib import Path

import httpx
import pytest
from django.contrib.auth import authenticate

from games import referee
from games.catalogue import GAMES
from games.core import records
from tests.harness import playing
from tests.harness.prepared import PASSWORD
from tests.harness.site import Site

RELEASES = sorted(path.parent for path in Path(__file__).parent.glob("*/site.zip"))


def as_far_as(old, new):
    """`new` without the keys that have been added since `old`."""
    if isinstance(old, dict) and isinstance(new, dict):
        return {key: as_far_as(old[key], new[key]) for key in old if key in new}
    if isinstance(old, list) and isinstance(new, list) and len(old) == len(new):
        return list(map(as_far_as, old, new))
    return new


def can_log_in(name):
    return authenticate(username=name, password=PASSWORD) is not None


@pytest.mark.parametrize("game", ["ravens", "catan"])
@pytest.mark.parametrize("release", RELEASES, ids=lambda path: path.name)
def test_a_record_replays_and_checks_out(release, game):
    record = json.loads((release / f"{game}.json").read_text())
    assert referee.judge(record)["places"] == record["places"]
    assert records.verify(GAMES[game], record)["moves"] == len(record["moves"])


@pytest.mark.parametrize("release", RELEASES, ids=lambda path: path.name)
def test_a_database_opens_whole_and_its_matches_go_on(release, tmp_path):
    known, site = json.loads((release / "site.json").read_text()), Site(tmp_path)
    site.manage("restore", release / "site.zip").check_returncode()
    headers = {"Authorization": f"Bearer {known['token']}"}
    with (
        site,
        httpx.Client(base_url=f"{site.url}/api/v1/", headers=headers, trust_env=False, timeout=60) as http,
    ):
        assert site.call(can_log_in, "烏鴉")
        for route, answer in known["answers"].items():
            assert as_far_as(answer, http.get(route).json()) == answer, route
        for match_id in known["running"]:
            site.call(playing.play_on, match_id)
            assert http.get(f"matches/{match_id}/verify/").json()["fair"]
