"""A proxy's basic authentication puts an `Authorization` header on every request."""

import pytest

from accounts.auth.tokens import make_token
from games.realtime.identity import Caller
from games.refusals import Forbidden
from tests.harness.prepared import session_key

pytestmark = pytest.mark.django_db
OTHER_SCHEMES = ["Basic aGFsbDptZWFk", "basic  aGFsbDptZWFk", 'Digest username="hall"', "Negotiate", " "]
WRONG_TOKENS = ["Bearer lh_0", "token lh_0", "BEARER", "Bearer\tlh_0", "lh_0"]


def socket_user(header, session=""):
    headers = [(b"authorization", header.encode()), (b"cookie", f"sessionid={session}".encode())]
    return Caller.of({"headers": headers}).user()


@pytest.mark.parametrize("header", OTHER_SCHEMES)
def test_another_scheme_leaves_the_session_or_a_visitor(api, make_user, header):
    astrid = make_user("astrid")
    assert api().get("/api/v1/online/", HTTP_AUTHORIZATION=header).status_code == 200
    assert api().get("/api/v1/me/", HTTP_AUTHORIZATION=header).json()["code"] == "not_authenticated"
    assert api(astrid).get("/api/v1/me/", HTTP_AUTHORIZATION=header).json()["name"] == "astrid"
    assert (socket_user(header), socket_user(header, session_key("astrid"))) == (None, astrid)


@pytest.mark.parametrize("header", WRONG_TOKENS)
def test_a_wrong_token_is_refused(api, header):
    assert api().get("/api/v1/online/", HTTP_AUTHORIZATION=header).json()["code"] == "authentication_failed"
    with pytest.raises(Forbidden):
        socket_user(header, session_key("astrid"))


@pytest.mark.parametrize("scheme", ["Bearer ", "token  ", "Bearer\t"])
def test_a_right_token_is_its_user(make_user, scheme):
    assert socket_user(scheme + make_token(user=make_user("astrid"))) == make_user("astrid")
