"""Ranked matches from the queue to the ratings, with the players spread over two web processes."""

from concurrent.futures import ThreadPoolExecutor
from random import Random

from games.catalogue import GAMES, Observation
from ladder.models import LedgerEntry
from ladder.ratings import rebuild
from tests.harness.players import Player
from tests.harness.processes import wait_for
from tests.ladder.factories import let_wait


def queue_up(players, ladder):
    # The daily clock, so that a slow machine flags nobody.
    return [player.post("queue/", ladder=ladder, clock="daily")["match"] for player in players]


def play_to_the_end(player, match_id):
    random, played_at = Random(1), -1
    with player.table(match_id) as table:
        while True:
            frame = table.receive("state", "error", seconds=120)
            if frame["type"] == "error":
                assert frame["code"] == "stale", frame
                continue
            match = frame["match"]
            if match["ending"]:
                return match
            if match["legal"] and match["version"] > played_at:
                seen = Observation(match["seat"], match["view"], match["legal"], frame["events"])
                played_at = match["version"]
                table.send(
                    type="move", move=GAMES[match["game"]].bots["baseline"](seen, random), version=played_at
                )


def play_out(players, match_id):
    with ThreadPoolExecutor(len(players)) as threads:
        return list(threads.map(play_to_the_end, players, [match_id] * len(players)))


def ledger_of(match_id):
    return dict(LedgerEntry.objects.filter(match=match_id).values_list("rating__user__username", "change"))


def assert_rated_once(cluster, players, match):
    changes = {seat["name"]: seat["rating_change"] for seat in match["seats"]}
    assert cluster.call(ledger_of, match["id"]) == changes
    for player in players:
        own = player.get(f"players/{player.name}/")["ratings"][match["ladder"]]
        assert (own["rating"], own["games"]) == (1500 + changes[player.name], 1)
        assert player.get("queue/")["match"] is None
    listed = players[0].get(f"ladders/{match['ladder']}/", page_size=200)["results"]
    assert {row["name"] for row in listed} >= set(changes)
    assert cluster.call(rebuild.ratings_from_ledger) == 0


def test_two_accounts_meet_in_the_queue_and_play_ravens(cluster):
    players = [Player(cluster, web=0), Player(cluster, web=1)]
    with players[0].socket("/ws/site/") as notices:
        notices.receive("ready")
        waiting, match_id = queue_up(players, "ravens")
        assert waiting is None
        assert notices.receive("started")["match"]["id"] == match_id == players[0].get("queue/")["match"]
    for match in play_out(players, match_id):
        assert match["ending"] == "played"
        assert [seat["rating_change"] for seat in match["seats"]] == [
            20 if place == 1 else -20 for place in match["places"]
        ]
    assert_rated_once(cluster, players, match)


def test_four_accounts_finish_a_ranked_game_of_catan(cluster):
    players = [Player(cluster, web=number % 2) for number in range(4)]
    *waiting, match_id = queue_up(players, "catan")
    assert waiting == [None] * 3
    match = play_out(players, match_id)[0]
    assert match["status"] == "over"
    by_place = [
        seat["rating_change"]
        for _, seat in sorted(zip(match["places"], match["seats"], strict=True), key=lambda pair: pair[0])
    ]
    assert by_place == sorted(by_place, reverse=True)
    assert by_place[0] > 0 > by_place[-1]
    assert_rated_once(cluster, players, match)


def test_beat_seats_a_bot_account_with_a_house_bot(anywhere):
    robot = Player(anywhere, is_bot=True)
    assert queue_up([robot], "ravens") == [None]
    anywhere.call(let_wait, 10)
    match = robot.get(f"matches/{wait_for(lambda: robot.get('queue/')['match'], 'the pairing')}/")
    assert (match["ladder"], sorted(seat["kind"] for seat in match["seats"])) == (
        "ravens-bots",
        ["bot", "house"],
    )
