"""The cache, the channel layer and Celery against a real Redis with TLS and a password."""

import json
from types import SimpleNamespace
from urllib.parse import quote

import pytest

from tests.harness import services
from tests.harness.commands import clean_environment, run_manage
from tests.harness.players import Player
from tests.harness.processes import Process, free_port, is_listening
from tests.harness.programs import required
from tests.harness.self_signed import make_certificate
from tests.harness.site import Site

PASSWORD = "a;b/c@d%e"
OPTIONS = (
    "health_check_interval=1&socket_timeout=9.5&socket_connect_timeout=9&socket_keepalive=True"
    "&retry_on_timeout=yes&client_name=longhouse&db=2&ssl_min_version=771&ssl_cert_reqs=CERT_REQUIRED"
)
# Prints what each client makes of REDIS_URL. `enqueue` logs a failure and does not raise it.
TRY_EACH_CLIENT = """
import asyncio, json
from unittest import mock
from channels.layers import get_channel_layer
from django.core.cache import cache
from games import background

def celery():
    with mock.patch.object(background.log, "warning") as warning:
        background.enqueue("games.tasks.review_match", "no such match", queue=background.REVIEWS)
    if warning.called:
        raise warning.call_args.args[-1]

def layer():
    asyncio.run(get_channel_layer().send_to_groups([{"group": "nobody"}]))

def outcome(client):
    try:
        client()
    except Exception as error:
        return "not verified" if "CERTIFICATE_VERIFY_FAILED" in str(error) else repr(error)
    return "works"

clients = {"cache": lambda: cache.get("nothing"), "layer": layer, "celery": celery}
print(json.dumps({name: outcome(client) for name, client in clients.items()}))
"""


@pytest.fixture(scope="module")
def server(tmp_path_factory):
    folder, port = tmp_path_factory.mktemp("redis"), free_port()
    certificate, key = make_certificate(folder, "IP:127.0.0.1")
    command = [required("redis-server"), "--bind", "127.0.0.1", "--port", 0, "--tls-port", port, "--save", ""]
    command += ["--tls-cert-file", certificate, "--tls-key-file", key, "--tls-auth-clients", "no"]
    command += ["--requirepass", PASSWORD]
    process = Process(command, folder / "redis.log", lambda: is_listening(port), cwd=folder)
    try:
        process.start()
        url = f"rediss://:{quote(PASSWORD, safe='')}@127.0.0.1:{port}/0"
        yield SimpleNamespace(url=url, certificate=certificate, port=port, folder=folder)
    finally:
        process.stop()


def manage(server, url, *arguments, **settings):
    settings |= {"REDIS_URL": url, "LONGHOUSE_DATA": str(server.folder / "data")}
    # It is never reached.
    settings["DATABASE_URL"] = f"postgresql://127.0.0.1:{server.port}/unused"
    return run_manage(clean_environment() | settings, *arguments)


def check_every_client(server, url, expected, **settings):
    done = manage(server, url, "shell", "--no-imports", "-c", TRY_EACH_CLIENT, **settings)
    assert done.returncode == 0, done.stderr
    assert json.loads(done.stdout) == dict.fromkeys(("cache", "layer", "celery"), expected)


def test_no_client_takes_an_unknown_certificate(server):
    check_every_client(server, server.url, "not verified")


def test_no_client_takes_a_certificate_for_another_name(server):
    url = f"{server.url.replace('127.0.0.1', 'localhost')}?ssl_ca_certs={server.certificate}"
    check_every_client(server, url, "not verified")


def test_every_client_takes_a_certificate_that_the_system_trusts(server):
    check_every_client(server, server.url, "works", SSL_CERT_FILE=str(server.certificate))


def test_every_client_takes_the_options(server):
    check_every_client(server, f"{server.url}?ssl_ca_certs={server.certificate}&{OPTIONS}", "works")


def test_the_operator_can_turn_the_check_off(server):
    check_every_client(server, f"{server.url}?ssl_cert_reqs=none", "works")


def test_an_unknown_certificate_stops_the_start(server):
    done = manage(server, server.url, "serve", "--port", 0)
    assert "REDIS_URL cannot be used" in done.stderr
    assert "CERTIFICATE_VERIFY_FAILED" in done.stderr


def test_a_bots_moves_come_through_the_worker_and_the_socket(server, tmp_path):
    if reason := services.missing():
        pytest.skip(reason)
    url = f"{server.url}?ssl_ca_certs={server.certificate}&{OPTIONS}"
    with Site(tmp_path, cluster=True, settings={"REDIS_URL": url}) as site:
        player = Player(site)
        match = player.post("matches/", game="ravens", seats=["me", "bot:easy"])
        with player.table(match["id"]) as table:
            table.match_when(lambda match: match["version"] == 5)
        assert "Traceback" not in site.logs()
