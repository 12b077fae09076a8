"""What one process does to an account holds at once on every web process."""

import httpx
import pytest
from websockets.exceptions import ConnectionClosed

from accounts.auth.tokens import make_token
from tests.harness import prepared
from tests.harness.players import Player, Socket, fresh_name
from tests.moderation.factories import perform_act


def token_for(name):
    return make_token(user=prepared.make_user(name))


def ban(name):
    moderator = prepared.make_user(fresh_name("admin"), is_staff=True, is_superuser=True)
    perform_act(moderator=moderator, kind="ban", user=prepared.make_user(name), note="Cheating.")


def statuses(cluster, headers):
    return [
        httpx.get(f"{url}/api/v1/me/", headers=headers, trust_env=False).status_code for url in cluster.urls
    ]


def open_sockets(cluster, headers):
    sockets = [Socket(url, "/ws/site/", additional_headers=headers) for url in cluster.urls]
    for socket in sockets:
        socket.receive("ready")
    return sockets


def check_closed(sockets):
    for socket in sockets:
        with socket, pytest.raises(ConnectionClosed) as closed:
            socket.receive("nothing of this type")
        assert closed.value.rcvd.code == 4403


def test_a_ban_ends_sessions_and_tokens_on_both_processes(cluster):
    player = Player(cluster)
    callers = [{"Cookie": player.cookie}, {"Authorization": f"Bearer {cluster.call(token_for, player.name)}"}]
    assert [statuses(cluster, headers) for headers in callers] == [[200, 200]] * 2
    sockets = [socket for headers in callers for socket in open_sockets(cluster, headers)]
    cluster.call(ban, player.name)
    assert [statuses(cluster, headers) for headers in callers] == [[403, 403]] * 2
    check_closed(sockets)


def test_a_logout_ends_that_session_on_both_processes_and_no_other(cluster):
    player = Player(cluster)
    leaving, staying = {"Cookie": player.cookie}, {"Cookie": Player(cluster, player.name).cookie}
    assert statuses(cluster, leaving) == [200, 200]
    closed, kept = open_sockets(cluster, leaving), open_sockets(cluster, staying)
    player.http.post(f"{cluster.url}/accounts/logout/")
    assert (statuses(cluster, leaving), statuses(cluster, staying)) == ([403, 403], [200, 200])
    check_closed(closed)
    for socket in kept:
        with socket:
            socket.send(type="ping")
            assert socket.receive("pong")
