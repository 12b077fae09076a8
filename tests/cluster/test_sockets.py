import pytest
from django.db.models import F
from websockets.exceptions import ConnectionClosed, InvalidStatus

from accounts.models import User
from games.models import Match
from games.realtime import base_consumer
from tests.harness import prepared
from tests.harness.players import Player, Socket

POSITION = {"row": ["forest/snow", "wheat/mountain", "snow/river"], "players": [{"hand": ["forest"]}, {}]}


@pytest.fixture
def seated(anywhere):
    """Two players, in a cluster on different web processes, and their match."""
    first, second = Player(anywhere), Player(anywhere, web=-1)
    return first, second, anywhere.call(prepared.make_match, "ravens", [first.name, second.name], POSITION)


def close_code(connection):
    with pytest.raises(ConnectionClosed) as closed:
        connection.receive("nothing of this type")
    return closed.value.rcvd.code


def timeless(match):
    return {key: value for key, value in match.items() if key != "clocks"}


def test_every_socket_gets_its_own_part_of_a_move_as_the_api_would_give_it(anywhere, seated):
    first, second, match_id = seated
    watcher = Player(anywhere)
    everyone = [first, first, second, watcher]
    sockets = [player.table(match_id) for player in everyone]
    assert all(table.receive()["snapshot"] for table in sockets)
    for version, move in enumerate(["end", "draw flight"]):
        sockets[0].send(type="move", move=move, version=version)
        for player, table in zip(everyone, sockets, strict=True):
            assert timeless(table.receive("state")["match"]) == timeless(player.get(f"matches/{match_id}/"))
    for player, table in zip(everyone, sockets, strict=True):
        with table, player.table(match_id) as reloaded:
            assert reloaded.receive()["events"] == [
                event for frame in table.frames for event in frame["events"]
            ]


def test_bad_frames_get_errors_and_the_socket_stays_open(seated):
    first, _, match_id = seated
    with first.table(match_id) as table:
        for text, code in [
            ("{", "bad_document"),
            (b"\xff", "bad_document"),
            ('{"type": "dance"}', "invalid"),
            ('{"type": "move", "move": "' + "x" * 100_000 + '"}', "invalid"),
            ('{"type": "move", "move": "fly snow", "version": 0}', "illegal_move"),
            ('{"type": "move", "move": "end", "version": 4, "id": 1e400}', "stale"),
        ]:
            table.connection.send(text)
            assert table.receive("error")["code"] == code
        table.send(type="move", move="end", version=0, id="a")
        assert table.receive("ack") == {"type": "ack", "id": "a", "version": 1}


def test_a_visitor_may_watch_but_not_move(anywhere, seated):
    with Socket(anywhere.url, f"/ws/matches/{seated[2]}/") as table:
        assert table.receive()["match"]["view"]["you"] is None
        table.send(type="move", move="end", version=0)
        assert table.receive()["code"] == "not_seated"


@pytest.mark.parametrize("origin", ["http://elsewhere.invalid", "null", "http://127.0.0.1:1"])
def test_another_sites_page_cannot_open_a_socket(site, origin):
    player = Player(site)
    with pytest.raises(InvalidStatus, match="403"):
        player.socket("/ws/site/", origin=origin)
    with player.socket("/ws/site/", origin=site.url) as own:
        assert own.receive() == {"type": "ready"}


def test_an_unknown_match_is_named_and_closed(site):
    with Socket(site.url, "/ws/matches/nothing/") as table:
        assert (close_code(table), table.frames[0]["code"]) == (4404, "not_found")


def test_a_spectator_is_sent_away_when_a_closed_table_starts(site):
    host, guest = Player(site), Player(site)
    table = host.post("matches/", game="ravens", spectators=False)
    with Socket(site.url, f"/ws/matches/{table['id']}/") as watcher:
        watcher.receive("state")
        guest.post(f"matches/{table['id']}/join/")
        assert close_code(watcher) == 4403
    assert [frame["type"] for frame in watcher.frames] == ["state", "error"]


def test_logging_out_closes_that_sessions_sockets_on_every_process(anywhere, seated):
    _, second, match_id = seated
    other_device = Player(anywhere, second.name)
    with second.table(match_id) as table, other_device.table(match_id) as kept:
        table.receive("state"), kept.receive("state")
        second.http.post(f"{anywhere.url}/accounts/logout/")
        assert close_code(table) == 4403
        kept.send(type="ping")
        assert kept.receive()["type"] == "pong"


def test_spectators_chat_is_not_sent_to_players(anywhere, seated):
    first, second, match_id = seated
    watcher = Player(anywhere)
    with second.table(match_id) as playing, watcher.table(match_id) as watching:
        playing.receive("state"), watching.receive("state")
        watcher.post(f"matches/{match_id}/chat/", text="psst")
        first.post(f"matches/{match_id}/chat/", text="hello")
        assert [watching.receive("chat")["message"]["text"] for _ in range(2)] == ["psst", "hello"]
        assert playing.receive("chat")["message"]["text"] == "hello"


def test_spectators_chat_in_a_rated_match_is_sent_to_accounts_only(anywhere):
    first, watcher, guest = Player(anywhere), Player(anywhere, web=-1), Player(anywhere, is_guest=True)
    match_id = anywhere.call(prepared.make_match, "ravens", [first.name, "other"], POSITION, ladder="ravens")
    with (
        watcher.table(match_id) as watching,
        guest.table(match_id) as as_guest,
        Socket(anywhere.url, f"/ws/matches/{match_id}/") as logged_out,
    ):
        assert all(table.receive()["snapshot"] for table in (watching, as_guest, logged_out))
        watcher.post(f"matches/{match_id}/chat/", text="psst")
        assert watching.receive("chat")["message"]["text"] == "psst"
        first.post(f"matches/{match_id}/chat/", text="hello")
        assert [table.receive("chat")["message"]["text"] for table in (as_guest, logged_out)] == ["hello"] * 2


def change_unannounced(match_id):
    Match.objects.filter(pk=match_id).update(revision=F("revision") + 1)


def test_a_change_that_was_never_announced_still_arrives(site):
    player = Player(site)
    match_id = site.call(prepared.make_match, "ravens", [player.name, "bot:easy"], POSITION)
    with player.table(match_id) as table:
        revision = table.receive()["match"]["revision"]
        site.call(change_unannounced, match_id)
        assert table.receive()["match"]["revision"] == revision + 1


def test_a_challenge_and_the_lobby_are_announced(anywhere):
    host, friend = Player(anywhere), Player(anywhere, web=-1)
    with friend.socket("/ws/site/?lobby=1") as notices:
        notices.receive("ready")
        table = host.post("matches/", game="ravens", seats=["me", f"@{friend.name}"])
        assert notices.receive("challenge")["match"]["id"] == table["id"]
    assert {"type": "lobby"} in notices.frames


def test_a_flood_closes_only_the_socket_that_sends_it(site):
    player = Player(site)
    with player.socket("/ws/site/") as flood, player.socket("/ws/site/") as calm:
        with pytest.raises(ConnectionClosed) as closed:
            for _ in range(200):
                for _ in range(100):
                    flood.send(type="ping")
                for _ in range(100):
                    flood.receive()
        assert closed.value.rcvd.code == 4429
        calm.send(type="ping")
        assert calm.receive("pong")


def test_a_users_sockets_are_limited(site):
    player = Player(site)
    sockets = [player.socket("/ws/site/") for _ in range(base_consumer.MAX_SOCKETS_A_USER)]
    assert all(each.receive() == {"type": "ready"} for each in sockets)
    with player.socket("/ws/site/") as extra:
        assert close_code(extra) == 4429
    for each in sockets:
        each.connection.close()


def test_an_oversized_body_is_refused(site):
    response = Player(site).http.post("matches/", json={"game": "x" * 2_000_000})
    assert (response.status_code, response.json()["code"]) == (413, "too_large")


def ban_unannounced(name):
    User.objects.filter(username=name).update(is_active=False)


def test_a_ban_that_was_never_announced_still_closes_the_socket(site):
    player = Player(site)
    with player.socket("/ws/site/") as notices:
        notices.receive("ready")
        site.call(ban_unannounced, player.name)
        assert close_code(notices) == 4403
