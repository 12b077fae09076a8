"""A person who plays Catan against three `hard` bots, with the requests that the real pages make."""

import asyncio
import time
from collections import Counter, defaultdict
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from dataclasses import dataclass, field
from random import Random
from typing import Any

import httpx
import orjson

from benchmarks.socket_client import TIMEOUT_SECONDS, SocketClient

Json = dict[str, Any]

CSRF = "c" * 32
SHORT_CLOCK = {"move": 15, "reserve": 0}
MAX_THINKING_SECONDS = 10
PREFERRED_MOVES = ("settle", "city", "roll")
HINT_SHARE, CHAT_SHARE, TIMEOUT_SHARE = 0.1, 0.01, 0.25
"""Of a person's decisions. Only those on the short clock let it run out."""
REVIEW_SHARE = 0.5
REVIEW_POLL_SECONDS, REPLAY_SECONDS = 2, 20
LOG_MOVES, FIRST_PART, LATER_PARTS = 200, 200, 1000
"""The moves in a snapshot, and the frames in the parts of a replay."""


@dataclass
class Figures:
    seconds: defaultdict[str, list[float]] = field(default_factory=lambda: defaultdict(list))
    bot_seconds: defaultdict[str, list[float]] = field(default_factory=lambda: defaultdict(list))
    """By match, the wait for each of its bots' moves."""
    counts: Counter[str] = field(default_factory=Counter)
    refusals: Counter[str] = field(default_factory=Counter)
    """Heavy work that a full site may refuse with 429."""
    faults: Counter[str] = field(default_factory=Counter)
    """Any other refusal, and any 500."""


@dataclass
class Club:
    url: str
    pace: float
    only_moves: bool
    is_measuring: bool = False
    figures: Figures = field(default_factory=Figures)


class ClubPlayer:
    def __init__(self, club: Club, name: str, session: str, seed: int, *, dawdles: bool) -> None:
        self.club, self.name, self.session, self.dawdles = club, name, session, dawdles
        self.random = Random(seed)
        self.http = httpx.AsyncClient(
            base_url=club.url,
            headers={"Cookie": f"sessionid={session}; csrftoken={CSRF}", "X-CSRFToken": CSRF},
            timeout=TIMEOUT_SECONDS,
            trust_env=False,
            verify=False,
        )
        self.match: Json = {}
        self.has_arrived = asyncio.Event()
        self._heard_at = self._sent_at = 0.0
        self._deadline: float | None = None
        self._stored_as: int | None = None
        self._changed, self._answered = asyncio.Event(), asyncio.Event()

    async def spend_the_evening(self, match_id: str | None) -> None:
        while True:
            match_id = match_id or await self._open_table()
            await self._play(match_id)
            self.club.figures.counts["matches finished"] += 1
            if not self.club.only_moves:
                await self._watch_replay(match_id)
            match_id = None

    async def _open_table(self) -> str:
        async with self._page("/"):
            if not self.club.only_moves:
                await self._request("page", "/lobby.json")
            clock = SHORT_CLOCK if self.dawdles else "standard"
            table = {"game": "catan", "clock": clock, "seats": ["me", *["bot:hard"] * 3]}
            return str((await self._api("page", "POST", "matches/", table))["id"])

    async def _play(self, match_id: str) -> None:
        route, self.match = f"matches/{match_id}/", {}
        async with self._page(f"/{route}"):
            socket = await SocketClient.open(self.club.url, f"/ws/{route}?status=1", self.session, self._hear)
            if not self.club.only_moves:
                await self._request("page", f"/api/v1/{route}chat/")
                await self._api("page", "PUT", route + "orders/", {"orders": ["decline_unaffordable"]})
                if self.match["version"] > LOG_MOVES:  # The board counts every roll.
                    await self._request("page", f"/api/v1/{route}events/?after=0")
            self.has_arrived.set()
            while not self.match["ending"]:
                self._changed.clear()
                if self.match["legal"] and not self.match["order_pending"]:
                    await self._decide(route, socket)
                else:
                    await asyncio.wait_for(self._changed.wait(), TIMEOUT_SECONDS)
            socket.close()

    async def _decide(self, route: str, socket: SocketClient) -> None:
        random, extras = self.random, not self.club.only_moves
        if self.dawdles and random.random() < TIMEOUT_SHARE and self._own_clock()["moved"]:
            await self._let_the_clock_run_out()
            return
        thinking = random.expovariate(1 / self.club.pace)
        await asyncio.sleep(min(thinking, MAX_THINKING_SECONDS))
        if not self.match["legal"]:
            return
        legal, version = self.match["legal"], self.match["version"]
        move = random.choice([move for move in legal if move.startswith(PREFERRED_MOVES)] or legal)
        if extras and not self.dawdles and random.random() < HINT_SHARE:
            move = (await self._api("hint", "POST", route + "hint/")).get("move", move)
        self._answered.clear()
        self._sent_at = time.perf_counter()
        socket.send(orjson.dumps({"type": "move", "move": move, "version": version, "id": version}))
        await asyncio.wait_for(self._answered.wait(), TIMEOUT_SECONDS)
        if extras and random.random() < CHAT_SHARE:
            await self._api("page", "POST", route + "chat/", {"phrase": "nice_move"})

    async def _let_the_clock_run_out(self) -> None:
        self._deadline = self._heard_at + self._own_clock()["remaining"]
        while self._deadline:
            self._changed.clear()
            await asyncio.wait_for(self._changed.wait(), TIMEOUT_SECONDS)

    async def _watch_replay(self, match_id: str) -> None:
        route = f"matches/{match_id}/"
        async with self._page(f"/{route}replay/"):
            await self._api("page", "GET", route)
            later = [
                (start, LATER_PARTS) for start in range(FIRST_PART, self.match["version"] + 1, LATER_PARTS)
            ]
            for start, count in [(0, FIRST_PART), *later]:
                await self._request("replay", f"/api/v1/{route}replay/?start={start}&count={count}")
            leave_at = time.monotonic() + REPLAY_SECONDS
            if self.random.random() < REVIEW_SHARE:
                review = await self._api("review", "POST", route + "review/")
                while review.get("status") == "pending" and time.monotonic() < leave_at:
                    await asyncio.sleep(REVIEW_POLL_SECONDS)
                    review = await self._api("review", "GET", route + "review/")
                self.club.figures.counts["reviews asked for"] += 1
            await asyncio.sleep(leave_at - time.monotonic())

    @asynccontextmanager
    async def _page(self, path: str) -> AsyncIterator[None]:
        """What every page does. The browser is taken to have the static files already."""
        if self.club.only_moves:
            yield
            return
        await self._request("page", path)
        socket = await SocketClient.open(self.club.url, "/ws/site/", self.session, lambda _: None)
        own_matches = f"matches/?player={self.name}&status=open,running&page_size=200"
        await asyncio.gather(
            *(self._api("page", "GET", route) for route in ("inbox/?unread=true", own_matches, "queue/")),
            self._request("page", "/accounts/notices/"),
        )
        yield
        if not socket.is_open:
            self.club.figures.faults["a site socket was closed"] += 1
        socket.close()

    async def _api(self, kind: str, method: str, route: str, body: Json | None = None) -> Json:
        """The reply, which is empty after a refusal."""
        began = time.perf_counter()
        response = await self.http.request(method, f"/api/v1/{route}", json=body)
        self._note(kind, response, began)
        return dict(orjson.loads(response.content)) if response.is_success else {}

    async def _request(self, kind: str, path: str) -> None:
        """Leaves the reply compressed, because the time to unpack it would count as others' delay."""
        began = time.perf_counter()
        while True:
            async with self.http.stream("GET", path) as response:
                async for _ in response.aiter_raw():
                    pass
            self._note(kind, response, began)
            if kind != "replay" or response.status_code != 429:
                return
            await asyncio.sleep(float(response.headers["Retry-After"]))

    def _note(self, kind: str, response: httpx.Response, began: float) -> None:
        figures = self.club.figures
        if response.is_success:
            figures.seconds[kind].append(time.perf_counter() - began)
        elif response.status_code == 429 and kind != "page":
            figures.refusals[kind] += 1
        else:
            path = response.url.path.replace(self.match.get("id", "{id}"), "{id}")
            figures.faults[f"{response.status_code} for {path}"] += 1

    def _hear(self, text: bytes) -> None:
        now, frame, figures = time.perf_counter(), orjson.loads(text), self.club.figures
        if frame["type"] == "state":
            self._follow(frame, now)
        elif frame["type"] == "ack":
            self._stored_as = frame["version"]
        elif frame["type"] == "status" and frame["site"] != "up" and self.club.is_measuring:
            figures.faults[f"a page was told that the site is {frame['site']}"] += 1
        elif frame["type"] == "error":
            figures.faults[f"a move was refused: {frame['detail']}"] += 1
            self._answered.set()
        # A move is done once it is both acknowledged and shown.
        if self._stored_as and self.match["version"] >= self._stored_as:
            figures.seconds["move"].append(now - self._sent_at)
            self._stored_as = None
            self._answered.set()

    def _follow(self, frame: Json, now: float) -> None:
        before, self.match, figures = self.match, frame["match"], self.club.figures
        if before and self.match["version"] > before["version"]:
            figures.counts["moves"] += self.match["version"] - before["version"]
            if not before["legal"]:
                figures.bot_seconds[before["id"]].append(now - self._heard_at)
        timed_out = self.match["ending"] or any(event["type"] == "out_of_time" for event in frame["events"])
        if self._deadline and timed_out:
            figures.seconds["clock"].append(now - self._deadline)
        if timed_out or not self.match["legal"]:
            self._deadline = None
        self._heard_at = now
        self._changed.set()

    def _own_clock(self) -> Json:
        return dict(self.match["clocks"][self.match["seat"]])
