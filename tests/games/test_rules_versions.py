"""Matches and records keep the rules that they began under, and an unknown version is refused."""

import json
from dataclasses import replace

import pytest
from django.core.management import CommandError, call_command

from games import referee, tasks
from games.catalogue import GAMES
from games.core.clocks import PRESETS
from games.core.review import review_record
from games.matches import archive, rematches, store
from games.matches.actions import resign_all
from games.models import Match
from games.rules import UnknownRulesVersion
from tests.harness.playing import begin, play_on, start_match
from tests.harness.processes import ROOT
from tests.third_game import game as pig


class DoublePig(pig.PigRules):
    version = 2

    def worth(self, die):
        return 2 * die


class PotAnalyst:
    def chances(self, state):
        return [state["pot"]]

    def critique(self, observation, played, random):
        return None


UPGRADED = replace(pig.GAME, rules=DoublePig(), older_rules=[pig.GAME.rules], analyst=PotAnalyst())


def first_gain(pots):
    return next(pot for pot in pots if pot)


@pytest.mark.parametrize("version", [1, 2])
def test_a_match_and_its_record_keep_their_version_across_an_upgrade(api, monkeypatch, version):
    monkeypatch.setitem(GAMES, "pig", pig.GAME if version == 1 else UPGRADED)
    match_id = begin("pig", options={})
    monkeypatch.setitem(GAMES, "pig", UPGRADED)
    match, url = store.load(play_on(match_id)), f"/api/v1/matches/{match_id}/"
    record = api().get(url + "record/").json()
    die = next(int(line[-1]) for line in record["moves"] if line[-1] in "23456")

    assert record["rules_version"] == version
    assert referee.judge(record)["position"] == json.loads(match.position)
    assert api().get(url + "verify/").json()["fair"]
    frames = api().get(url + "replay/").json()["frames"]
    assert first_gain(frame["view"]["pot"] for frame in frames) == version * die
    assert first_gain(pot for [pot] in review_record(UPGRADED, record)["chances"]) == version * die
    assert rematches.offer_or_accept(match_id=match_id, user=match.seat_list[0].user).rules_version == 2


def test_a_request_that_names_no_version_gets_the_newest(monkeypatch):
    monkeypatch.setitem(GAMES, "pig", UPGRADED)
    request = {"game": "pig", "new": {"seed": 1}, "moves": ["0 roll = 3"]}
    assert [
        referee.judge({**request, **named})["position"]["pot"] for named in ({}, {"rules_version": 1})
    ] == [6, 3]


@pytest.mark.parametrize("game", ["ravens", "catan"])
@pytest.mark.parametrize("version", [99, 0, -1, 1.5, 10**30, "1", True, [1], {}])
def test_a_record_of_an_unknown_version_is_refused_everywhere(api, tmp_path, game, version):
    record = json.loads((ROOT / f"tests/releases/0.1/{game}.json").read_text()) | {"rules_version": version}
    for route in ("verify", "replay"):
        response = api().post(
            f"/api/v1/records/{route}/", json.dumps(record), content_type="application/json"
        )
        assert (response.status_code, response.json()["code"]) == (400, "unknown_rules_version")
    assert "version" in referee.answer(json.dumps(record).encode())["error"]
    (tmp_path / "record.json").write_text(json.dumps(record))
    with pytest.raises(CommandError, match="version"):
        call_command("verify", tmp_path / "record.json")


def test_the_refusal_names_the_versions():
    with pytest.raises(UnknownRulesVersion, match=r"Version 99 of the rules of Pig .* are: 1, 2\."):
        UPGRADED.rules_for(99)


def test_a_stored_match_of_an_unknown_version_waits_unharmed(api, wall, make_user, queued):
    user = make_user("astrid")
    match = start_match(game=GAMES["ravens"], clock=PRESETS["quick"], players=[user, "easy"])
    Match.objects.update(rules_version=99)
    before, url = list(Match.objects.values()), f"/api/v1/matches/{match.id}/"
    move = {"move": "draw flight", "version": 0}
    for response in (api(user).get(url), api(user).post(url + "moves/", move), api(user).post(url + "hint/")):
        assert response.json()["code"] == "unknown_rules_version"
    assert [listed["id"] for listed in api(user).get("/api/v1/matches/").json()["results"]] == [match.id]
    wall.passes(600)
    tasks.sweep_deadlines()
    tasks.sweep_bots()
    resign_all(user_id=user.pk)
    assert (queued("deadlines"), queued("bots"), list(Match.objects.values())) == ([], [], before)


def test_no_review_is_queued_for_an_unknown_version(race, queued):
    table = race()
    resign_all(user_id=table.users[0].pk)
    Match.objects.update(rules_version=99)
    with pytest.raises(UnknownRulesVersion):
        archive.ask_for_review(match=table.match, asker=1)
    assert queued("reviews") == []
