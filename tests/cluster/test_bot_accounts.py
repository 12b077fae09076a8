import re
import subprocess
import sys

import pytest
from websockets.exceptions import ConnectionClosed

from accounts.auth.tokens import make_token, revoke_token
from tests.harness.players import Player, Socket, fresh_name
from tests.harness.prepared import make_user
from tests.harness.processes import ROOT

CLIENT = ROOT / "examples" / "bot_client.py"


def token_of(name):
    return make_token(user=make_user(name, is_bot=True))


def revoke(name):
    user = make_user(name)
    revoke_token(user=user, token_id=user.tokens.get().pk)


@pytest.mark.parametrize("game", ["ravens", "catan"])
def test_the_example_client_plays_a_whole_match(site, game):
    assert len(CLIENT.read_text().splitlines()) < 100
    command = [sys.executable, CLIENT, site.url, site.call(token_of, fresh_name("robot")), game]
    output = subprocess.run(command, capture_output=True, text=True, check=True).stdout
    match = Player(site).get(re.search(r"matches/\w+/", output)[0])
    assert match["ending"] == "played"
    assert "bot" in [seat["kind"] for seat in match["seats"]]


def test_a_bot_account_hears_of_a_challenge_until_its_token_is_revoked(cluster):
    name = fresh_name("robot")
    headers = {"Authorization": f"Bearer {cluster.call(token_of, name)}"}
    with Socket(cluster.urls[-1], "/ws/site/", additional_headers=headers) as notices:
        notices.receive("ready")
        table = Player(cluster).post("matches/", game="ravens", seats=["me", f"@{name}"])
        assert notices.receive("challenge")["match"]["id"] == table["id"]
        cluster.call(revoke, name)
        with pytest.raises(ConnectionClosed) as closed:
            notices.receive("nothing of this type", seconds=60)
    assert closed.value.rcvd.code == 4403
