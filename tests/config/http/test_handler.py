import asyncio
import threading
import time
from unittest import mock

import httpx
import pytest
from django.contrib.auth.hashers import PBKDF2PasswordHasher
from django.db import connection
from django.http import HttpResponse, StreamingHttpResponse
from django.urls import include, path

from accounts.auth.hashing import QueuedHasher
from accounts.auth.tokens import make_token
from accounts.models import User
from accounts.waiting import waiting
from config.http import gate
from config.http.budget import Caller
from config.http.handler import GatedHandler
from tests.harness import prepared

pytestmark = [pytest.mark.django_db(transaction=True), pytest.mark.urls(__name__)]
VISITORS = Caller("visitors", "127.0.0.1")


class Hold:
    """Keeps requests inside a view."""

    arrived, released = threading.Semaphore(0), threading.Event()


def hold(request):
    Hold.arrived.release()
    assert Hold.released.wait(30)
    return HttpResponse()


def wait(request):
    User.objects.exists()
    with waiting():
        assert connection.connection is None or connection.vendor == "sqlite"
        return hold(request)


def burn(request):
    until = time.thread_time() + 0.05
    while time.thread_time() < until:
        pass
    return HttpResponse()


def hash_password(request):
    with waiting():  # The hasher waits too, and the place must be freed only once.
        QueuedHasher().encode("password", "salt", iterations=1)
    return HttpResponse(QueuedHasher().encode("password", "salt"))


urlpatterns = [
    path("hash/", hash_password),
    path("hold/", hold),
    path("wait/", wait),
    path("burn/", burn),
    path("stream/", lambda request: StreamingHttpResponse(b"%d," % n for n in range(3))),
    path("", include("config.urls")),
]


@pytest.fixture
def serve():
    def run(scenario):
        async def main():
            handler = GatedHandler()
            transport = httpx.ASGITransport(handler)
            async with httpx.AsyncClient(transport=transport, base_url="http://localhost") as client:
                try:
                    await scenario(client, handler.gate)
                finally:
                    Hold.released.set()
            assert handler.gate.running == handler.gate.queued == 0

        Hold.released.clear()
        asyncio.run(main())

    return run


async def held(client, route, count):
    tasks = [asyncio.create_task(client.get(route)) for _ in range(count)]
    for _ in tasks:
        assert await asyncio.to_thread(Hold.arrived.acquire, timeout=30)
    return asyncio.gather(*tasks)


def test_a_full_site_says_so_at_once_and_still_reports_its_health(serve, monkeypatch):
    async def scenario(client, _):
        others = await held(client, "/hold/", gate.RUNNING)
        monkeypatch.setattr(gate, "QUEUED", 0)
        reply = await client.get("/api/v1/matches/", headers={"Accept-Language": "de"})
        assert (reply.status_code, reply.json()["code"], reply.headers["Retry-After"]) == (503, "busy", "3")
        assert "too busy" not in reply.json()["detail"]
        assert 'http-equiv="refresh"' in (await client.get("/")).text
        form = await client.post("/accounts/login/")
        assert "send your form again" in form.text and "refresh" not in form.text
        assert "ok" in (await client.get("/healthz")).json()
        Hold.released.set()
        await others

    serve(scenario)


def test_requests_that_only_wait_hold_up_nobody(serve):
    async def scenario(client, _):
        others = await held(client, "/wait/", 3 * gate.RUNNING)
        assert (await client.get("/api/v1/matches/")).status_code == 200
        Hold.released.set()
        assert {reply.status_code for reply in await others} == {200}

    serve(scenario)


def test_cpu_time_is_charged_to_the_user_or_else_the_address(serve, make_user):
    astrid = make_user("astrid")
    cookie = {"Cookie": f"sessionid={prepared.session_key('bjorn')}"}
    token = {"Authorization": f"Bearer {make_token(user=astrid)}"}
    bjorn = User.objects.get(username="bjorn")

    async def scenario(client, gate):
        for route, headers, caller in [
            ("/burn/", {}, VISITORS),
            ("/burn/", cookie, Caller("user", str(bjorn.pk))),
            ("/api/v1/me/", token, Caller("user", str(astrid.pk))),
            ("/burn/", {"Cookie": "sessionid=madeupmadeup"}, Caller("unchecked", "127.0.0.1")),
        ]:
            assert not gate.budgets.full_at(caller)
            await client.get(route, headers=headers)
            assert gate.budgets.full_at(caller)

        await client.get("/burn/", headers=cookie)
        for kind in ("visitors", "unchecked"):
            gate.budgets.charge(Caller(kind, "127.0.0.1"), 100, asyncio.get_running_loop().time())
        refused = await client.get("/api/v1/matches/")
        assert (refused.status_code, refused.json()["code"]) == (429, "too_many")
        assert refused.headers["Retry-After"] in refused.json()["detail"]
        for member in (cookie, token):
            assert (await client.get("/api/v1/matches/", headers=member)).status_code == 200

    serve(scenario)


def test_hashing_a_password_costs_an_address_nothing(serve):
    began = time.thread_time()
    expected = PBKDF2PasswordHasher().encode("password", "salt")
    cost = time.thread_time() - began

    async def scenario(client, gate):
        with mock.patch.object(gate.budgets, "charge") as charge:
            for _ in range(2):  # The first request also loads Django.
                assert (await client.get("/hash/")).text == expected
        assert 0 < charge.call_args.args[1] < cost / 2

    serve(scenario)


def test_a_streamed_reply_arrives_whole(serve):
    async def scenario(client, _):
        assert (await client.get("/stream/")).text == "0,1,2,"

    serve(scenario)
