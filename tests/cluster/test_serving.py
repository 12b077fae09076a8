import zlib

import httpx

from tests.harness.processes import ROOT


def test_a_large_static_file_is_compressed_in_one_piece(site):
    largest = max(ROOT.glob("frontend/static/**/*.*"), key=lambda path: path.stat().st_size)
    url = f"{site.url}/static/{largest.relative_to(ROOT / 'frontend/static')}"
    with httpx.stream("GET", url, headers={"Accept-Encoding": "gzip"}, trust_env=False) as response:
        first_member = zlib.decompressobj(31).decompress(b"".join(response.iter_raw()))
    assert first_member == largest.read_bytes()
