import pytest

from accounts.models import Relation, User
from accounts.search import MAX_RESULTS, SEARCHES
from tests.harness.prepared import PASSWORD

pytestmark = pytest.mark.django_db


def found(client, text):
    return [player["name"] for player in client.get("/api/v1/players/", {"q": text}).json()["players"]]


def test_the_exact_name_comes_first_then_followed_players(api, make_user):
    me = make_user("me-myself")
    User.objects.bulk_create(User(username=f"Asa{number:02}") for number in range(30))
    make_user("asa")
    Relation.objects.create(user=me, other=make_user("Asaz"), kind="follow")
    names = found(api(me), "ASA")
    assert names[:3] == ["asa", "Asaz", "Asa00"]
    assert len(names) == MAX_RESULTS
    assert found(api(me), "") == ["Asaz"]
    assert "There may be more" in api(me).get("/players/", {"q": "asa"}).text


def test_closed_accounts_blocks_and_unnamed_guests_are_left_out(api, make_user):
    me = make_user("astrid")
    make_user("gudrun")
    make_user("gunnar", is_active=False)
    make_user("Guest-1234567", is_guest=True)
    make_user("Gunhild", is_guest=True)
    Relation.objects.create(user=make_user("gustav"), other=me, kind="block")
    assert found(api(me), "gu") == ["gudrun", "Gunhild"]
    assert found(api(), "guest-12") == ["Guest-1234567"]


@pytest.mark.parametrize("text", ["%", "_", "\x00", "\\", "a" * 5000, "<b>"])
def test_odd_text_finds_nobody(api, make_user, text):
    make_user("astrid")
    assert found(api(), text) == []
    page = api().get("/players/", {"q": text}).text
    assert "No player" in page and "<b>" not in page


def test_searches_are_limited(api, monkeypatch):
    monkeypatch.setattr("accounts.search.SEARCHES", SEARCHES._replace(most=2, seconds=10**9))
    paths = ["/api/v1/players/?q=a", "/players/?q=a"] * 2
    assert [api().get(path).status_code for path in paths] == [200, 200, 429, 429]


@pytest.mark.parametrize(
    "typed",
    ["＠bjorn", "@ｂｊｏｒｎ", "\u200b@bj\u200born\u200b", "\u2068@Bjorn\u2069\u00a0", "@ bjo\u00adrn\ufe0f"],
)
def test_a_name_is_found_wherever_and_however_it_is_typed(api, client, make_user, typed):
    astrid, bjorn = api(make_user("astrid")), make_user("bjorn")
    assert found(astrid, typed) == ["bjorn"]
    assert astrid.get(f"/api/v1/players/{typed}/").json()["name"] == "bjorn"
    table = astrid.post("/api/v1/matches/", {"game": "ravens", "seats": ["ｍｅ", typed]}).json()
    assert table["seats"][1]["name"] == "bjorn"
    assert astrid.get("/api/v1/matches/", {"player": typed}).json()["results"]
    astrid.post("/friends/change/", {"add": "follow", "name": typed}, format="multipart")
    assert astrid.get(f"/api/v1/relations/{typed}/").json()["follow"]
    assert astrid.post("/api/v1/reports/", {"name": typed, "reason": "name"}).status_code == 201
    bjorn.set_password(PASSWORD)
    bjorn.save()
    assert client.post("/accounts/login/", {"login": typed, "password": PASSWORD}).status_code == 302
