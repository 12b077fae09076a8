"""A club's evening, on PostgreSQL and Redis."""

import time
from collections import Counter
from itertools import combinations
from random import Random

import psycopg

from games.catalogue import GAMES, Observation
from games.matches import store
from games.matches.actions import make_move
from games.refusals import Stale
from games.rules import IllegalMove
from tests.browser.shell import run_down_the_clock
from tests.harness.players import Player
from tests.harness.processes import wait_for


def play_for_the_people(match_ids):
    """For `site.call`. The baseline moves for the people, and the site's worker for a seat that a bot has."""
    random, waiting = Random(1), list(match_ids)
    while waiting:
        match = store.load(waiting.pop(0))
        while not match.has_ended:
            seats = [n for n in match.rules.ready_seats(match.state) if match.seat_list[n].player_id]
            if not seats:
                waiting.append(match.id)
                time.sleep(0.02)
                break
            move = GAMES["catan"].bots["baseline"](
                Observation.of(match.rules, match.state, seats[0], ()), random
            )
            request = {"move": move, "version": match.version}
            try:
                match = make_move(
                    match_id=match.id, user_id=match.seat_list[seats[0]].user_id, request=request
                )
            except (Stale, IllegalMove):  # A bot has answered meanwhile.
                match = store.load(match.id)


def names_at(table):
    return [player["name"] for player in table["players"]]


def test_twenty_players_play_three_rounds_of_catan_and_a_final(cluster):
    organiser = Player(cluster)
    players = {player.name: player for player in (Player(cluster, web=number % 2) for number in range(20))}
    settings = {"game": "catan", "clock": {"move": 600}, "rounds": 3, "final": True, "break_seconds": 5}
    cup = organiser.post("tournaments/", name="Club night", **settings)["id"]
    route = f"tournaments/{cup}/"

    def when(condition):
        return wait_for(lambda: condition(shown := organiser.get(route)) and shown, "the tournament")

    def round_number(number):
        return when(lambda shown: len(shown["rounds"]) == number)["rounds"][-1]

    for player in players.values():
        player.post(f"{route}join/")
    listener = next(iter(players.values()))
    with listener.socket(f"/ws/site/?watch=tournament.{cup}") as socket:
        socket.receive("ready")
        organiser.post(f"{route}start/")
        assert socket.receive("page")["page"] == f"tournament.{cup}"
        assert socket.receive("started")["match"]["id"] in round_number(1)["matches"]

    # Round 1 has a no-show, and a player withdraws.
    first = round_number(1)
    absent, leaver = names_at(first["tables"][0])[0], names_at(first["tables"][1])[0]
    cluster.call(run_down_the_clock, first["matches"][0], 0)
    wait_for(lambda: players[absent].get(route)["you"]["state"] == "paused", "the no-show")
    players[leaver].post(f"{route}withdraw/")
    organiser.post(f"{route}pause/")
    cluster.call(play_for_the_people, first["matches"])
    when(lambda shown: shown["between_rounds"])

    # The worker is killed when round 2 is paired but only partly seated: a locked user holds their table up.
    with psycopg.connect(cluster.services.database_url) as database:
        with cluster.worker.frozen():
            organiser.post(f"{route}resume/")
            held = next(name for name in players if name not in (absent, leaver))
            database.execute("SELECT 1 FROM accounts_user WHERE username = %s FOR UPDATE", [held])
        unseated = (
            "SELECT 1 FROM tournaments_table t JOIN tournaments_round r ON r.id = t.round_id "
            "WHERE r.tournament_id = %s AND t.state = 'waiting'"
        )
        wait_for(lambda: database.execute(unseated, [cup]).fetchone(), "the pairing")
        cluster.worker.kill()
        assert len(organiser.get(route)["rounds"]) == 1
    cluster.worker.start()
    second = round_number(2)
    players[absent].post(f"{route}join/")
    cluster.call(play_for_the_people, second["matches"])
    third = round_number(3)
    cluster.call(play_for_the_people, third["matches"])
    final = round_number(4)
    best = [line["name"] for line in organiser.get(route)["standings"] if line["name"] != leaver][:4]
    assert names_at(final["tables"][0]) == best
    cluster.call(play_for_the_people, final["matches"])
    shown = when(lambda shown: shown["status"] == "over")

    fields = [
        sorted(name for table in one["tables"] for name in names_at(table)) for one in (first, second, third)
    ]
    assert fields == [sorted(set(players) - out) for out in (set(), {absent, leaver}, {leaver})]
    assert [sorted(len(table["players"]) for table in one["tables"]) for one in (first, second, third)] == [
        *([4, 4, 4, 4, 4], [3, 3, 4, 4, 4], [3, 4, 4, 4, 4])
    ]
    met = [
        pair
        for one in (first, second, third)
        for t in one["tables"]
        for pair in combinations(sorted(names_at(t)), 2)
    ]
    assert len(met) == len(set(met))
    with psycopg.connect(cluster.services.database_url) as database:
        stored = database.execute("SELECT id FROM games_match WHERE source_id = %s", [cup]).fetchall()
    assert sorted(row[0] for row in stored) == sorted(
        match for one in shown["rounds"] for match in one["matches"]
    )

    wins = Counter()
    for (match_id,) in stored:
        match = organiser.get(f"matches/{match_id}/")
        winners = [
            seat["name"] for seat, place in zip(match["seats"], match["places"], strict=True) if place == 1
        ]
        wins.update(dict.fromkeys(winners, 1 / len(winners)))
        assert (match["ending"], organiser.get(f"matches/{match_id}/verify/")["fair"]) == ("played", True)
    assert {line["name"]: line["score"] for line in shown["standings"]} == {
        n: round(wins[n], 2) for n in players
    }
    assert {line["name"] for line in shown["standings"][:4]} == set(best)
    assert (shown["standings"][0]["rank"], shown["standings"][0]["final_place"]) == (1, 1)
    assert shown["rounds"][0]["tables"][0]["players"][0] == {
        "name": absent,
        "place": 4,
        "points": 0,
        "left": "no_show",
    }
