"""A player who uses a running site through its public API and sockets."""

import json
import secrets

import httpx
from websockets.sync.client import connect

from tests.harness import prepared

CSRF = "c" * 32


def fresh_name(stem="player"):
    return f"{stem}{secrets.randbelow(10**8)}"


class Player:
    def __init__(self, site, name=None, *, web=0, **fields):
        self.name, self.url = name or fresh_name(), site.urls[web]
        self.cookie = f"sessionid={site.call(prepared.session_key, self.name, **fields)}; csrftoken={CSRF}"
        self.http = httpx.Client(
            base_url=f"{self.url}/api/v1/",
            headers={"Cookie": self.cookie, "X-CSRFToken": CSRF},
            timeout=60,
            trust_env=False,
            verify=False,
        )

    def get(self, route, **params):
        return self.http.get(route, params=params).raise_for_status().json()

    def post(self, route, **body):
        response = self.http.post(route, json=body)
        assert response.is_success, response.text
        return response.json()

    def socket(self, path, **options):
        return Socket(self.url, path, additional_headers={"Cookie": self.cookie}, **options)

    def table(self, match_id):
        return self.socket(f"/ws/matches/{match_id}/")


class Socket:
    def __init__(self, url, path, **options):
        self.connection = connect(
            url.replace("http", "ws", 1) + path, proxy=None, max_size=None, legacy=True, **options
        )
        self.frames = []

    def __enter__(self):
        return self

    def __exit__(self, *_):
        self.connection.close()

    def send(self, **frame):
        self.connection.send(json.dumps(frame))

    def receive(self, *types, seconds=60):
        """The next frame, or the next of one of these types."""
        while True:
            self.frames.append(json.loads(self.connection.recv(seconds)))
            if not types or self.frames[-1]["type"] in types:
                return self.frames[-1]

    def match_when(self, condition):
        while not condition(match := self.receive("state")["match"]):
            pass
        return match
