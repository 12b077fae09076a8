import asyncio
import gzip

import httpx
import pytest
from django.templatetags.static import static

from config.operations import static_files
from frontend.assets.build import current_build, read_sources
from tests.harness.processes import ROOT


async def django(scope, receive, send):
    await send({"type": "http.response.start", "status": 418})
    await send({"type": "http.response.body"})


def fetch(path, method="GET", **headers):
    async def request():
        transport = httpx.ASGITransport(static_files.serve_static_files(django))
        async with httpx.AsyncClient(transport=transport, base_url="http://localhost") as client:
            named = {name.replace("_", "-"): value for name, value in headers.items()}
            return await client.request(method, path, headers=named)

    return asyncio.run(request())


def test_a_hashed_file_is_cached_for_good_and_compressed_once(monkeypatch):
    static_files._built_file.cache_clear()
    calls, compress = [], gzip.compress
    monkeypatch.setattr(gzip, "compress", lambda data, **_: calls.append(data) or compress(data))
    for _ in range(2):
        response = fetch(static("site.js"))
        assert response.content == current_build().files["site.js"]
        assert response.headers["content-encoding"] == "gzip"
        assert response.headers["content-type"] == "text/javascript; charset=utf-8"
        assert "immutable" in response.headers["cache-control"]
        assert "default-src 'self'" in response.headers["content-security-policy"]
    assert len(calls) == 1


@pytest.mark.parametrize("accepted", ["identity", "br", "gzip;q=0, br"])
def test_a_client_without_gzip_gets_the_plain_file(accepted):
    assert "content-encoding" not in fetch(static("site.js"), accept_encoding=accepted).headers


@pytest.mark.parametrize("prefix", ["/static/", "/static/0123456789ab/"])
def test_an_address_without_the_present_hash_works_but_is_checked_each_time(prefix):
    response = fetch(f"{prefix}catan/cover.svg")
    assert response.content == (ROOT / "catan/static/catan/cover.svg").read_bytes()
    assert response.headers["cache-control"] == "no-cache"
    assert fetch(f"{prefix}catan/cover.svg", if_none_match=response.headers["etag"]).status_code == 304
    assert fetch(f"{prefix}catan/cover.svg", if_none_match='W/"older"').status_code == 200


def test_every_source_keeps_its_address():
    assert read_sources().keys() <= current_build().files.keys()
    contract = "frontend/js/match/contract.js"
    assert fetch(f"/static/{contract}").content == (ROOT / "frontend/static" / contract).read_bytes()


def test_a_part_or_only_the_headers_can_be_asked_for():
    address, content = static("catan/cover.svg"), current_build().files["catan/cover.svg"]
    part = fetch(address, range="bytes=2-5")
    assert (part.status_code, part.content) == (206, content[2:6])
    assert part.headers["content-range"] == f"bytes 2-5/{len(content)}"
    assert fetch(address, range="bytes=2-").content == content[2:]
    assert fetch(address, range="bytes=5-2").content == content
    head = fetch(address, "HEAD", accept_encoding="identity")
    assert (head.content, head.headers["content-length"]) == (b"", str(len(content)))


@pytest.mark.parametrize("debug", [False, True])
def test_only_static_files_are_answered(settings, debug):
    settings.DEBUG = debug
    for name in ("", "catan", "catan/", "missing.js", "%2e%2e/apps.py", "a%00b", "a" * 5000):
        assert fetch(f"/static/{name}").status_code == 404, name
    assert fetch("/static/catan/board.js", "POST").status_code == 405
    assert fetch("/statics/").status_code == 418


def test_debugging_serves_a_source_as_it_is_now(settings, tmp_path):
    settings.DEBUG, settings.STATICFILES_DIRS = True, [tmp_path]
    assert fetch(static("catan/board.js")).content == (ROOT / "catan/static/catan/board.js").read_bytes()
    for text in ("first", "edited"):
        (tmp_path / "new.js").write_text(text)
        response = fetch(static("new.js"))
        assert (response.text, response.headers["cache-control"]) == (text, "no-cache")
