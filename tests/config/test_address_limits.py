import pytest

from accounts import limits
from games.api import records, throttling


@pytest.mark.parametrize(
    ("module", "limit", "route"),
    [(throttling, "REQUESTS", "guest/"), (records, "REPLAYS", "records/verify/")],
)
@pytest.mark.parametrize(
    ("first", "second", "together"),
    [
        ("2001:db8::1", "2001:db8::ffff:0:0:2", True),
        ("2001:db8::1", "2001:db8:0:1::1", False),
        ("192.0.2.1", "::ffff:192.0.2.1", True),
        ("::ffff:192.0.2.1", "::ffff:192.0.2.2", False),
    ],
)
def test_visitors_are_counted_by_ipv4_address_or_ipv6_network(
    api, monkeypatch, module, limit, route, first, second, together
):
    monkeypatch.setattr(module, limit, limits.Limit(limit, 1, 10**9))
    assert api().post(f"/api/v1/{route}", {}, REMOTE_ADDR=first).status_code != 429
    assert (api().post(f"/api/v1/{route}", {}, REMOTE_ADDR=second).status_code == 429) == together
