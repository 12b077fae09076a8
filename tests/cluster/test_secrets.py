"""All that reaches a player or a spectator in a whole match, held against what the rules let them know."""

import json
from random import Random

import pytest

from games.catalogue import GAMES, Observation
from games.core.records import steps
from tests.harness.players import Player
from tests.harness.playing import SHORT

LARGEST = {"size": "large", "rounds": 4, "dice": "deck", "friendly_robber": True}
OPTIONS = {"ravens": SHORT["ravens"], "catan": SHORT["catan"] | LARGEST}
PUBLIC = {
    *("id", "game", "options", "ladder", "status", "version", "revision", "seat", "seats", "to_act", "clock"),
    *("clocks", "places", "ending", "annulled", "commitment", "host", "listed", "spectators", "hints"),
    *("rematch", "rematch_of", "created_at", "paused", "allows", "can_start", "time_limit", "no_show"),
    "source",
}


def plain(value):
    return json.loads(json.dumps(value))


def play_and_capture(site, game):
    """The record, and for each onlooker every frame and every text that they got before the end."""
    players = [Player(site, web=-(index % 2)) for index in range(GAMES[game].rules.seat_counts[-1])]
    onlookers = [*players, Player(site), Player(site, is_staff=True, is_superuser=True)]
    match = players[0].post("matches/", game=game, options=OPTIONS[game], clock="none")
    for player in players[1:]:
        match = player.post(f"matches/{match['id']}/join/")
    players[0].http.put(f"matches/{match['id']}/orders/", json={"orders": []}).raise_for_status()
    route, random, texts = f"matches/{match['id']}/", Random(1), []
    tables = [onlooker.table(match["id"]) for onlooker in onlookers]
    while not (latest := [table.receive("state")["match"] for table in tables])[0]["ending"]:
        if latest[0]["version"] % 40 == 0:
            for onlooker, table in zip(onlookers, tables, strict=True):
                pages = (f"{site.url}/{route}", f"{site.url}/admin/games/match/{match['id']}/change/")
                texts += [
                    onlooker.http.get(url).text for url in (*pages, f"{route}record/", f"{route}replay/")
                ]
                table.frames.append({"type": "api", "match": onlooker.get(route)})
        table, match = next((t, m) for t, m in zip(tables, latest, strict=True) if m["legal"])
        move = GAMES[game].bots["baseline"](
            Observation(match["seat"], match["view"], match["legal"], ()), random
        )
        table.send(type="move", move=move, version=match["version"])
    for table in tables:
        table.connection.close()
    return players[0].get(f"{route}record/"), [table.frames[:-1] for table in tables], texts


@pytest.mark.parametrize("game", ["ravens", "catan"])
def test_nobody_is_sent_more_than_their_seat_may_know(cluster, game):
    record, frames_by_onlooker, texts = play_and_capture(cluster, game)
    rules, history = GAMES[game].rules, list(steps(GAMES[game], record))
    assert any(event.secret for step in history for event in step.events)
    assert [frames[0]["match"]["seat"] for frames in frames_by_onlooker[-2:]] == [None, None]
    orderer = frames_by_onlooker[0][0]["match"]["seat"]
    for frames in frames_by_onlooker:
        seat = frames[0]["match"]["seat"]
        for frame in frames:
            match = frame["match"]
            step = history[match["version"]]
            assert match.keys() == PUBLIC | {"view", "legal", "orders", "order_pending"}
            assert match["orders"] == ([] if seat == orderer else None)
            assert match["view"] == plain(rules.view(step.state, seat))
            assert match["legal"] == ([] if seat is None else rules.legal_texts(step.state, seat))
            if frame["type"] == "state":
                assert frame["events"] == plain(
                    [{**e.seen_by(seat), "n": match["version"]} for e in step.events]
                )
    everything = json.dumps(frames_by_onlooker) + "".join(texts) + cluster.logs()
    assert record["fairness"]["secret"] not in everything
    assert not [line for line in record["moves"] if " = " in line and line in everything]
