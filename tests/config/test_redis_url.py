from urllib.parse import urlsplit

import pytest
from django.core.exceptions import ImproperlyConfigured

from config.redis_url import read_redis_url


@pytest.mark.parametrize(
    ("typed", "address"),
    [
        ("REDIS://host", "redis://host/0"),
        ("redis://[::1]:7000/3/", "redis://[::1]:7000/3"),
        ("redis://:a;b%2F@host/1", "redis://:a%3Bb%2F@host/1"),
        ("redis://host/1?db=2&username=me&password=a@b", "redis://me:a%40b@host/2"),
    ],
)
def test_the_address_is_written_so_that_every_client_reads_it_alike(typed, address):
    assert read_redis_url(urlsplit(typed)) == (address, {}, {})


@pytest.mark.parametrize(
    ("typed", "named"),
    [
        ("redis://host?decode_responses=yes", "decode_responses"),
        ("redis://host?health_check_interval=often", "health_check_interval must be a whole number"),
        ("redis://host?socket_timeout=nan", "socket_timeout"),
        ("redis://host?socket_keepalive=maybe", "socket_keepalive"),
        ("redis://host?client_name=my+site", "client_name"),
        ("redis://host?ssl_cert_reqs=required", "rediss://"),
        ("redis://host/longhouse", "database's number"),
        ("rediss://host?ssl_cert_reqs=sometimes", "ssl_cert_reqs"),
        ("rediss://host?ssl_ca_certs=no-such-file.pem", "ssl_ca_certs"),
    ],
)
def test_what_a_client_would_fail_on_later_is_named_at_once(typed, named):
    with pytest.raises(ImproperlyConfigured, match=f"REDIS_URL.*{named}"):
        read_redis_url(urlsplit(typed))
