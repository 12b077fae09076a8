"""A bot that plays one match on a Longhouse site: `python bot_client.py URL TOKEN [GAME]`.

It needs only the `websockets` package. Put your own thinking in `choose`.
"""

import argparse
import json
import random
import secrets
import time
import urllib.request
from typing import Any

from websockets.exceptions import ConnectionClosed
from websockets.sync.client import connect

Json = dict[str, Any]
TABLES: dict[str, Json] = {
    "ravens": {"seats": ["me", "bot:easy"]},
    "catan": {"seats": ["me", "bot:easy", "bot:easy"], "options": {"rounds": 15}},
}


def choose(match: Json) -> str:
    """`match["view"]` is all that this seat may know, and `match["legal"]` what it may do."""
    keen = [move for move in match["legal"] if move.startswith(("fly", "draw flight", "settle", "city"))]
    return str(random.choice(keen or match["legal"]))


def open_table(url: str, headers: dict[str, str], game: str) -> str:
    body = json.dumps({"game": game, "clock": "standard", **TABLES[game]}).encode()
    headers = {**headers, "Content-Type": "application/json"}
    with urllib.request.urlopen(urllib.request.Request(f"{url}/api/v1/matches/", body, headers)) as response:
        return str(json.load(response)["id"])


def play(address: str, headers: dict[str, str]) -> Json:
    """Play until the match ends. Each connection starts with a snapshot, so nothing needs remembering."""
    with connect(address, additional_headers=headers, max_size=None) as socket:
        match: Json = {}
        sent, next_version = False, 0
        while True:
            frame = json.loads(socket.recv())
            if frame["type"] == "state":
                match = frame["match"]
            elif frame["type"] == "ack":
                sent, next_version = False, frame["version"]
            elif frame["type"] == "error" and frame["code"] == "stale":
                sent, next_version = False, next_version + 1
            elif frame["type"] == "error":
                raise SystemExit(frame["detail"])
            if match["ending"]:
                return match
            if match["legal"] and not sent and match["version"] >= next_version:
                sent, next_version = True, match["version"]
                move = {"type": "move", "id": 1, "move": choose(match), "version": match["version"]}
                socket.send(json.dumps({**move, "salt": secrets.token_hex(16)}))


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("url")
    parser.add_argument("token")
    parser.add_argument("game", nargs="?", default="ravens", choices=TABLES)
    arguments = parser.parse_args()
    url, headers = arguments.url.rstrip("/"), {"Authorization": f"Bearer {arguments.token}"}
    match_id = open_table(url, headers, arguments.game)
    print(f"Watch at {url}/matches/{match_id}/")
    while True:
        try:
            match = play(f"{url.replace('http', 'ws', 1)}/ws/matches/{match_id}/", headers)
        except (ConnectionClosed, OSError):
            time.sleep(1)
        else:
            break
    print(f"Place {match['places'][match['seat']]}." if match["places"] else "The match was aborted.")


if __name__ == "__main__":
    main()
