"""Every reply that the OpenAPI schema lists is provoked, and fits it. A new operation needs a call here."""

import re
from functools import partial
from unittest import mock

from django.db import OperationalError
from django.test import Client
from rest_framework.views import APIView

from games.bots import turns
from games.matches import archive
from tests.api.contract import Contract
from tests.api.tournaments import call_a_tournament
from tests.api.training import call_the_training
from tests.harness.playing import SHORT, play_on
from tests.harness.prepared import make_user
from tests.ladder import factories

GAMES = {"ravens": 2, "catan": 3}
"""And the number of seats that each is played with here."""


def test_every_reply_in_the_schema_is_given_and_fits_it(api):
    contract = Contract(api().get("/api/v1/schema/", {"format": "json"}).json())

    def caller(name=None, **fields):
        return partial(contract.call, api(name and make_user(name, **fields)))

    call_accounts(caller)
    for game, seats in GAMES.items():
        call_a_match_between_people(caller, game, seats)
        call_a_match_against_bots(caller, game, seats)
        call_a_declined_challenge(caller, game, seats)
    call_a_table_that_starts_early(caller)
    call_the_queue(caller)
    call_the_ladders(caller)
    call_a_club(caller)
    call_a_tournament(caller)
    call_the_training(caller)
    call_everything_with_a_bad_token(contract)
    call_everything_in_an_outage(contract)
    assert sorted(contract.unseen) == []


def call_accounts(caller):
    guest, astrid = caller(), caller("astrid", language="de")
    guest("post", "guest/", status=201)
    name = guest("put", "me/nickname/", {"name": "Sigrun"})["name"]
    assert astrid("get", "players/?q=sig")["players"]
    guest("post", "guest/")
    guest("post", "matches/", {"game": "ravens"}, status=201)
    caller()("post", "guest/matches/", {"game": "ravens"}, status=201)
    for kind in ("follow", "mute", "block"):
        astrid("put", f"relations/{kind}/{name}/")
        astrid("get", f"relations/{name}/")
        astrid("get", "me/")
        astrid("delete", f"relations/{kind}/{name}/")
    assert astrid("get", "online/")["players"]
    astrid("get", "relations/nobody/", status=404)
    astrid("post", "reports/", {"name": name, "reason": "other", "details": "Rude."}, status=201)
    astrid("post", "reports/", {"name": name}, status=400)


def call_a_match_between_people(caller, game, seats):
    players = {name: caller(name) for name in ("astrid", "bjorn", "carl")[:seats]}
    host, *guests = players.values()
    visitor = caller()
    table = {"game": game, "options": SHORT[game], "seats": ["me", *["open"] * len(guests)], "clock": "daily"}
    match_id = host("post", "matches/", table, status=201)["id"]
    route = f"matches/{match_id}/"

    def look(status):
        for who in (host, visitor):
            assert who("get", route)["status"] == status
            assert who("get", f"matches/?status={status}&game={game}")["results"]

    look("open")
    for guest in guests:
        match = guest("post", route + "join/")
    mover = players[match["seats"][match["to_act"][0]]["name"]]
    move = {"move": mover("get", route)["legal"][0], "version": 0, "salt": "pepper"}
    mover("post", route + "moves/", {**move, "move": "dance"}, status=400)
    mover("post", route + "moves/", move)
    play_on(match_id, moves=20)
    look("running")
    call_a_running_match(host, guests, route)
    host("post", route + "chat/", {"text": "Skål"}, status=201)
    host("post", route + "chat/", {"phrase": "hello"}, status=201)
    caller("dagny")("post", route + "chat/", {"text": "I am only watching."}, status=201)
    visitor("get", route + "record/", status=409)
    for guest in guests:
        guest("post", route + "resign/")
    look("over")
    assert host("get", route + "chat/")["messages"]
    call_the_archive(visitor, match_id)
    host("post", route + "rematch/")
    assert host("get", route)["rematch"]
    assert visitor("get", "matches/?page_size=1")["next"]


def call_a_running_match(host, guests, route):
    host("put", route + "orders/", {"orders": []})
    host("put", route + "orders/", {"orders": ["dance"]}, status=400)
    host("post", route + "more-time/")
    host("post", route + "return/")
    host("post", route + "pause/")
    guests[0]("delete", route + "pause/")
    for player in (host, *guests):
        match = player("post", route + "pause/")
    assert match["paused"]
    host("post", route + "resume/")
    assert host("get", route + "events/")["events"]


def call_the_archive(visitor, match_id):
    route = f"matches/{match_id}/"
    record = visitor("get", route + "record/")
    visitor("get", route + "replay/")
    visitor("get", route + "verify/")
    visitor("post", "records/replay/", record)
    visitor("post", "records/replay/", {key: record[key] for key in ("game", "position", "moves")})
    assert visitor("post", "records/verify/", record)["fair"]
    forged = {**record, "fairness": {**record["fairness"], "secret": "00" * 32}}
    assert not visitor("post", "records/verify/", forged)["fair"]
    assert visitor("get", route + "review/")["status"] == "none"
    assert visitor("post", route + "review/")["status"] == "pending"
    archive.write_review(match_id=match_id)
    assert visitor("get", route + "review/")["status"] == "ready"


def call_a_match_against_bots(caller, game, seats):
    host = caller("eira")
    table = {"game": game, "seats": ["me", *["open"] * (seats - 1)], "clock": "none"}
    match_id = host("post", "matches/", table, status=201)["id"]
    route = f"matches/{match_id}/"
    host("post", route + "bots/", {"level": "easy"})
    while not (match := host("get", route))["legal"]:
        turns.take_turn(match_id=match_id, revision=match["revision"])
    host("post", route + "hint/")
    assert host("post", route + "abort/")["status"] == "aborted"
    call_the_archive(host, match_id)


def call_a_declined_challenge(caller, game, seats):
    host, challenged = caller("freya"), caller("leif")
    table = {"game": game, "seats": ["me", "@leif", "bot:easy"][:seats], "clock": {"move": 30, "reserve": 60}}
    match = host("post", "matches/", table, status=201)
    challenged("post", f"matches/{match['id']}/leave/")


def call_a_table_that_starts_early(caller):
    host, friend = caller("kari"), caller("liv")
    table = {"game": "catan", "seats": ["me", "@liv", "bot:easy", "open"]}
    route = f"matches/{host('post', 'matches/', table, status=201)['id']}/"
    assert friend("post", route + "leave/")["seats"][1]["vacated"]
    assert host("get", "inbox/?unread=true")["results"]
    assert host("post", "inbox/read/", {})["unread"] == 0
    host("post", route + "seats/", {"number": 1, "seat": "bot:easy"})
    assert host("post", route + "start/")["status"] == "running"


def call_the_queue(caller):
    first, second = caller("gudrun"), caller("hakon")
    ticket = {"ladder": "ravens", "clock": "quick"}
    assert first("post", "queue/", ticket)["waiting"]
    first("delete", "queue/")
    first("post", "queue/", ticket)
    match_id = second("post", "queue/", ticket)["match"]
    assert first("get", "queue/")["match"] == match_id
    first("post", f"matches/{match_id}/abort/")
    assert first("get", "queue/")["warning"]


def call_the_ladders(caller):
    winner, loser = factories.rated("ingrid", 1600), factories.rated("jarl", 1400)
    match = factories.result(winner, loser)
    factories.result(winner, "easy")
    factories.archive_last_season()
    for who in (caller(), caller("ingrid")):
        assert all(seat["rating_change"] for seat in who("get", f"matches/{match.id}/")["seats"])
        who("get", "ladders/")
        assert who("get", "ladders/ravens/?page_size=1")["next"]
        profile = who("get", "players/ingrid/")
        assert profile["ratings"] and profile["record"] and profile["seasons"]
        assert who("get", "players/bot:easy/")["ratings"]


def call_a_club(caller):
    organiser, applicant, visitor = caller("ingrid"), caller("jarl"), caller()
    route = f"clubs/{organiser('post', 'clubs/', {'name': 'Fjord Folk'}, status=201)['id']}/"
    organiser("patch", route, {"description": "Tuesdays at eight."})
    assert applicant("post", route + "join/", {})["role"] == "applicant"
    organiser("post", route + "members/", {"name": "jarl", "action": "approve"})
    applicant("post", route + "leave/")
    applicant("post", route + "join/", {"key": organiser("post", route + "link/")["key"]})
    organiser("post", route + "tables/", {"game": "ravens"}, status=201)
    assert applicant("get", route + "tables/")["results"]
    for listing in ("clubs/?q=fjord", route + "members/", route + "standings/?ladder=ravens"):
        assert visitor("get", listing)["results"]
    visitor("get", route)
    organiser("delete", route)


def call_everything_with_a_bad_token(contract):
    call_everything(contract, Client(headers={"Authorization": "Bearer wrong"}), status=403)


def call_everything_in_an_outage(contract):
    with mock.patch.object(APIView, "initial", side_effect=OperationalError):
        call_everything(contract, Client(raise_request_exception=False), status=503)


def call_everything(contract, client, status):
    for method, route in contract.operations:
        path = re.sub(r"{\w+}", "follow", route.replace("{number}", "1"))
        contract.call(client, method, path, status=status)
