import pytest
from django.core.exceptions import ImproperlyConfigured

from config.site_url import read_site_url


@pytest.mark.parametrize(
    ("typed", "origin"),
    [
        (" HTTPS://Play.Example.ORG/ \r\n", "https://play.example.org"),
        ("https://play.example.org:443", "https://play.example.org"),
        ("http://play.example.org:80/", "http://play.example.org"),
        ("https://play.example.org:80", "https://play.example.org:80"),
        ("https://play.example.org.:8443", "https://play.example.org:8443"),
        ("https://BÜCHER.example", "https://xn--bcher-kva.example"),
        ("https://b%C3%BCcher.example", "https://xn--bcher-kva.example"),
        ("https://XN--BCHER-KVA.example", "https://xn--bcher-kva.example"),
        ("https://straße.example", "https://xn--strae-oqa.example"),
        ("https://例え。テスト", "https://xn--r8jz45g.xn--zckzah"),
        ("http://192.0.2.1:8000", "http://192.0.2.1:8000"),
        ("http://[2001:DB8:0:0::1]:8000", "http://[2001:db8::1]:8000"),
    ],
)
def test_the_address_becomes_what_a_browser_sends(monkeypatch, typed, origin):
    monkeypatch.setenv("LONGHOUSE_URL", typed)
    assert read_site_url().origin == origin


@pytest.mark.parametrize(
    "rest",
    ["play example.org", "a..b", "my_host", "*.example.org", "a/play", "a?b", "a#b", ":secret@a", "ü..a"],
)
def test_an_address_that_could_not_be_served_is_refused(monkeypatch, rest):
    monkeypatch.setenv("LONGHOUSE_URL", f"https://{rest}")
    with pytest.raises(ImproperlyConfigured, match="LONGHOUSE_URL"):
        read_site_url()
