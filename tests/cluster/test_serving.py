import zlib

import httpx
import pytest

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


def test_a_second_server_on_one_data_folder_is_refused(site):
    done = site.manage("serve", "--port", "0")
    assert "A server is running on LONGHOUSE_DATA" in done.stderr
