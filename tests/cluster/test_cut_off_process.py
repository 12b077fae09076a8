"""One web process loses Redis, while the other keeps it."""

import pytest
import redis
from websockets.exceptions import ConnectionClosed, InvalidStatus

from tests.harness import services
from tests.harness.players import Player
from tests.harness.processes import wait_for
from tests.harness.site import Site, is_healthy

pytestmark = pytest.mark.skipif(bool(services.missing()), reason=services.missing() or "")


def close_code(socket):
    with socket, pytest.raises(ConnectionClosed) as closed:
        socket.receive("nothing of this type")
    return closed.value.rcvd.code


def test_it_notices_logouts_sends_its_players_away_and_takes_them_again(tmp_path):
    site = Site(tmp_path, cluster=True, webs=2)
    cut_off = site.webs[1]
    with site:
        server = redis.Redis.from_url(site.services.redis_url)
        server.execute_command("ACL SETUSER second on >password ~* &* +@all")
        cut_off.stop()
        own_login = site.services.redis_url.replace("//", "//second:password@")
        cut_off.options["env"] = site.environment | {"REDIS_URL": own_login}
        cut_off.start()
        staying, leaving = Player(site, web=1), Player(site, web=1)
        match_id = staying.post("matches/", game="ravens", clock="none", seats=["me", "bot:easy"])["id"]
        player, logged_out = staying.table(match_id), leaving.table(match_id)
        assert player.receive("state") and logged_out.receive("state")

        server.execute_command("ACL SETUSER second off")
        server.execute_command("CLIENT KILL USER second")
        leaving.http.post(f"{site.urls[0]}/accounts/logout/")
        assert close_code(logged_out) == 4403
        assert close_code(player) == 1013
        with pytest.raises(InvalidStatus, match="503"):
            staying.table(match_id)
        assert [is_healthy(url) for url in site.urls] == [True, False]

        server.execute_command("ACL SETUSER second on")
        wait_for(lambda: is_healthy(site.urls[1]), "the process to be whole")
        wait_for(lambda: gets_in(staying, match_id), "the player to get in")


def gets_in(player, match_id):
    try:
        with player.table(match_id) as socket:
            return socket.receive("state")
    except InvalidStatus:
        return False
