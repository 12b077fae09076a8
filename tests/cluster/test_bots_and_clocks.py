"""Celery plays the bots and enforces the clocks, in both ways of running."""

from tests.harness.players import Player


def play_first_legal(table, match):
    flights = [move for move in match["legal"] if move.startswith(("fly", "draw flight", "end"))]
    move = min(flights, key=lambda text: text == "end") if flights else match["legal"][0]
    table.send(type="move", move=move, version=match["version"], id=1)
    reply = table.receive("ack", "error")
    assert reply["type"] == "ack", reply
    return reply["version"]


def latest(table, version):
    states = [frame["match"] for frame in table.frames if frame["type"] == "state"]
    wanted = lambda match: match["version"] >= version and (match["legal"] or match["ending"])  # noqa: E731
    return states[-1] if states and wanted(states[-1]) else table.match_when(wanted)


def test_a_match_against_the_bot_is_played_to_its_end(anywhere):
    player = Player(anywhere)
    match = player.post("matches/", game="ravens", clock="none", seats=["me", "bot:easy"])
    with player.table(match["id"]) as table:
        version = 0
        while (match := latest(table, version))["status"] == "running":
            version = play_first_legal(table, match)
    assert sorted(match["places"]) == [1, 2]
    assert player.get(f"matches/{match['id']}/verify/")["fair"]
    versions = [frame["match"]["version"] for frame in table.frames if frame["type"] == "state"]
    assert versions == sorted(versions)
    assert "bot failed" not in anywhere.logs()


def test_three_strikes_lose_the_match(anywhere):
    player = Player(anywhere)
    match = player.post("matches/", game="ravens", clock={"move": 2, "reserve": 1}, seats=["me", "bot:easy"])
    player.post(f"matches/{match['id']}/moves/", move="draw flight", version=0)
    with player.table(match["id"]) as table:
        match = table.match_when(lambda match: match["ending"])
    assert (match["ending"], match["places"][match["seat"]]) == ("timeout", 2)
    assert match["clocks"][match["seat"]]["strikes"] == 3
