"""When only one seat's secrets change, nothing that anybody else can get changes by a byte."""

import re

import orjson
import pytest

from games.matches.presentation import recent_events, snapshot_frame, update_parts
from games.models import Match, Move

PROBES = ("fly snow", "fly river", "discard snow", "accept", "confirm 1", "offer wood for wool")


def everything_for(client, table, user_id):
    match = table.match
    pages = (
        *(
            "/",
            f"/matches/{table.id}/",
            f"/matches/{table.id}/replay/",
            "/players/bjorn/",
            "/api/v1/matches/",
        ),
        *(table.url + route for route in ("", "record/", "replay/", "verify/", "review/", "chat/")),
        *("/admin/", "/admin/games/match/", f"/admin/games/match/{table.id}/change/"),
    )
    got = [client.get(page).text for page in pages]
    got += [
        client.post(table.url + "moves/", {"move": move, "version": match.version}).text for move in PROBES
    ]
    assert table.match.version == match.version
    head, tails = update_parts(match, recent_events(match, 1))
    got += [snapshot_frame(match, user_id), head, tails.get(str(user_id), tails[""])]
    return [re.sub(r'(csrfmiddlewaretoken" value=|csrf=)"\w+"', "", text) for text in got]


def exchange(table, old, new):
    """As if the second seat had drawn and held the other card all along."""
    position = orjson.loads(table.match.position)
    hand = orjson.dumps(position["players"][1]["hand"]).decode()
    position["players"][1]["hand"] = orjson.loads(hand.replace(old, new))
    Match.objects.update(position=orjson.dumps(position).decode())
    for move in Move.objects.all():
        Move.objects.filter(pk=move.pk).update(
            outcomes=move.outcomes.replace(old, new), events=move.events.replace(old, new)
        )


@pytest.mark.parametrize("game", ["ravens", "catan"])
@pytest.mark.slow
def test_another_seats_cards_change_nothing_that_one_is_sent(wall, api, make_user, race, island, game):
    if game == "ravens":
        table = race(
            first=(), second=(), phase="deal", lines=["0 draw flight = snow", "1 draw flight = river"]
        )
        table.play(0, "draw flight")
        table.play(1, "draw flight")
        old, new = "river", "wheat"
    else:
        table = island(hands=({"wood": 2}, {"grain": 1}, {}))
        table.play(0, "offer wood for ore")
        old, new = "grain", "brick"
    others = [
        table.users[0],
        make_user("eve"),
        make_user("moderator", is_staff=True, is_superuser=True),
        None,
    ]
    clients = [(api(user), user and user.pk) for user in (table.users[1], *others)]

    def capture():
        return [everything_for(client, table, user_id) for client, user_id in clients]

    capture()  # The first visit sets cookies and marks people as online.
    own, *before = capture()
    exchange(table, old, new)
    own_after, *after = capture()
    assert own_after != own
    assert after == before
