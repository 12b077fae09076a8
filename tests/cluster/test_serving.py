import resource
import sys
import zlib
from contextlib import ExitStack
from http.client import HTTPConnection

import httpx
import psutil
import pytest

from config.operations.body_limit import MAX_DISCARDED_BYTES
from config.operations.file_limit import raise_file_limit
from games.realtime.base_consumer import MAX_SOCKETS_AN_ADDRESS
from tests.harness.players import Socket
from tests.harness.processes import ROOT
from tests.harness.site import Site


def test_a_large_static_file_is_compressed_in_one_piece(site):
    largest = max(ROOT.glob("frontend/static/**/*.*"), key=lambda path: path.stat().st_size)
    url = f"{site.url}/static/{largest.relative_to(ROOT / 'frontend/static')}"
    with httpx.stream("GET", url, headers={"Accept-Encoding": "gzip"}, trust_env=False) as response:
        first_member = zlib.decompressobj(31).decompress(b"".join(response.iter_raw()))
    assert first_member == largest.read_bytes()


@pytest.mark.parametrize(
    ("proxies", "counted_apart"), [("", False), ("10.0.0.0/8", False), ("127.0.0.1", True)]
)
def test_limits_believe_forwarded_addresses_only_from_a_configured_proxy(tmp_path, proxies, counted_apart):
    with (
        Site(tmp_path, settings={"LONGHOUSE_PROXIES": proxies}) as site,
        httpx.Client(trust_env=False) as http,
    ):

        def status(forwarded):
            headers = {"X-Forwarded-For": forwarded}
            return http.post(f"{site.url}/api/v1/records/verify/", json={}, headers=headers).status_code

        # Enough to pass the limit even if its window turns on the way.
        attempts = range(1, 130)
        assert (429 in [status(f"192.0.2.{n}") for n in attempts]) != counted_apart
        assert 429 in [status(f"192.0.2.{n}, 198.51.100.7") for n in attempts]


@pytest.fixture(scope="module")
def proxied(tmp_path_factory):
    """A site with an https address, asked as its proxy would ask. It starts with a low file limit."""
    settings = {
        "LONGHOUSE_URL": "https://play.example.org",
        "LONGHOUSE_PROXIES": "127.0.0.1",
        "LONGHOUSE_METRICS_TOKEN": "ledger",
    }
    site = Site(tmp_path_factory.mktemp("proxied"), settings=settings)
    site.webs[0].command[:0] = ["sh", "-c", 'ulimit -S -n 256 && exec "$@"', "sh"]
    with site:
        yield site


@pytest.mark.parametrize("host", ["web1:8000", "10.1.2.3:8000", "[fd00::7]", "longhouse_web_1"])
def test_only_health_and_metrics_answer_under_the_processs_own_name(proxied, host):
    with httpx.Client(base_url=proxied.url, headers={"Host": host}, trust_env=False) as http:
        assert http.get("/healthz").json() == {"ok": True}
        assert "longhouse_sockets" in http.get("/metrics", headers={"Authorization": "Bearer ledger"}).text
        assert http.get("/metrics").status_code == 404
        assert http.get("/", headers={"X-Forwarded-Proto": "https"}).status_code == 400


def test_plain_http_is_sent_to_the_public_address_whatever_host_the_proxy_names(proxied):
    response = httpx.get(f"{proxied.url}/rules/catan/?a=b", trust_env=False)
    assert response.headers["Location"] == "https://play.example.org/rules/catan/?a=b"


@pytest.mark.skipif(sys.platform != "linux", reason="Left out, because only Linux tells another's limits.")
def test_the_server_raises_its_file_limit(proxied):
    soft, hard = psutil.Process(proxied.webs[0].pid).rlimit(resource.RLIMIT_NOFILE)
    assert soft == hard > 256


def test_visitors_sockets_are_counted_by_their_ipv6_network(proxied):
    raise_file_limit()
    with ExitStack() as stack:

        def greeting(address):
            socket = Socket(proxied.url, "/ws/site/", additional_headers={"X-Forwarded-For": address})
            frame = stack.enter_context(socket).receive()
            return frame.get("code", frame["type"])

        assert {greeting(f"2001:db8::{n:x}") for n in range(MAX_SOCKETS_AN_ADDRESS)} == {"ready"}
        assert greeting("2001:db8::ffff:0:0:1") == "too_many"
        assert greeting("2001:db8:0:1::1") == "ready"


def test_a_second_server_on_one_data_folder_is_refused(site):
    done = site.manage("serve", "--port", "0")
    assert "A server is running on LONGHOUSE_DATA" in done.stderr


@pytest.mark.parametrize(("path", "status"), [("/api/v1/matches/", 413), ("/static/any.js", 405)])
def test_a_refusal_reaches_a_client_that_sends_all_before_it_reads(site, path, status):
    connection = HTTPConnection(site.url.removeprefix("http://"), timeout=60)
    # The body is more than the system's buffers hold, and the header is what nginx and urllib send.
    connection.request("POST", path, b"x" * MAX_DISCARDED_BYTES, {"Connection": "close"})
    with connection.getresponse() as response:
        assert response.status == status
