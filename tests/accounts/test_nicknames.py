from datetime import timedelta

import pytest
from django.utils import timezone

from accounts.models import User
from accounts.names import NICKNAME_KEPT_FOR, find_user
from accounts.nicknames import NICKNAMES
from games.matches import match_cache, store
from moderation.models import KeptEvidence
from tests.harness.prepared import PASSWORD, make_match

pytestmark = pytest.mark.django_db

POSITION = {"row": ["forest/snow", "wheat/river"], "players": [{}, {}]}


@pytest.fixture
def new_guest(api):
    def enter(nickname=None):
        client = api()
        client.user = find_user(client.post("/api/v1/guest/").json()["name"])
        if nickname:
            assert choose(client, nickname).json()["name"] == nickname
        return client

    return enter


def choose(client, name):
    return client.put("/api/v1/me/nickname/", {"name": name})


def sign_up(client, name):
    form = {"username": name, "password1": PASSWORD, "password2": PASSWORD}
    return client.post("/accounts/signup/", form, format="multipart")


def stay_away(client, time):
    User.objects.filter(pk=client.user.pk).update(seen_at=timezone.now() - time)


def test_a_nickname_is_cleaned_and_the_guest_stays_a_guest(new_guest):
    me = choose(new_guest(), "\u200b Ｓｉｇｒｕｎ\ufeff").json()
    assert (me["name"], me["kind"]) == ("Sigrun", "guest")


def test_a_nickname_follows_the_rules_for_names(new_guest, make_user):
    make_user("alice")
    new_guest("Sigrun")
    guest = new_guest()
    causes = {
        "ALICE": "taken",
        "sigrun": "taken",
        "aIice": "looks too much",
        "Moderator": "reserved",
        "Guest-1234567": "reserved",
        "a\u200bb": "made of letters",
        "\u3164": "made of letters",
        "x\u0300\u0301\u0302": "accents",
        "x" * 31: "at most 30",
    }
    for name, cause in causes.items():
        refused = choose(guest, name)
        assert refused.status_code == 400 and cause in refused.json()["detail"], name
    assert guest.get("/api/v1/me/").json()["name"] == guest.user.username


def test_accounts_and_silenced_guests_cannot_choose_one(new_guest, api, make_user):
    assert "Only guests" in choose(api(make_user("astrid")), "Sigrun").json()["detail"]
    guest = new_guest()
    User.objects.filter(pk=guest.user.pk).update(silenced_until=timezone.now() + timedelta(days=1))
    assert "moderator" in choose(guest, "Sigrun").json()["detail"]


def test_changes_are_limited_but_mistakes_and_repeats_do_not_count(new_guest):
    guest = new_guest()
    for name in ("Ann", "ann", "Cid", "Dag", "Eir")[: NICKNAMES.most]:
        assert [choose(guest, each).status_code for each in ("two words", name, name)] == [400, 200, 200]
    assert choose(guest, "Finn").status_code == 429


def test_the_match_and_its_cached_copy_show_the_new_name(new_guest, django_capture_on_commit_callbacks):
    guest = new_guest()
    with django_capture_on_commit_callbacks(execute=True):
        before = store.load(make_match("ravens", [guest.user.username, "bjorn"], POSITION))
        guest.post(f"/api/v1/matches/{before.id}/chat/", {"text": "Hei"})
        choose(guest, "Sigrun")
    cached = match_cache.get(before.id)
    assert cached.revision > before.revision
    assert cached.seat_list[0].name == "Sigrun"
    assert guest.get(f"/api/v1/matches/{before.id}/").json()["seats"][0]["kind"] == "guest"
    [line] = guest.get(f"/api/v1/matches/{before.id}/chat/").json()["messages"]
    assert (line["name"], line["guest"]) == ("Sigrun", True)


def test_a_reported_nickname_is_kept_when_the_guest_changes_it(new_guest, api, make_user):
    guest = new_guest("Rude")
    assert (
        api(make_user("astrid")).post("/api/v1/reports/", {"name": "rude", "reason": "name"}).status_code
        == 201
    )
    choose(guest, "Polite")
    kept = KeptEvidence.objects.get()
    assert (kept.name, kept.report.accused.username) == ("Rude", "Polite")


def test_signing_up_offers_the_nickname_and_accepts_it(new_guest):
    unnamed, guest = new_guest(), new_guest("Sigrun")
    assert unnamed.get("/accounts/signup/").context["form"]["username"].value() is None
    assert guest.get("/accounts/signup/").context["form"]["username"].value() == "Sigrun"
    assert sign_up(guest, "Sigrun").status_code == 302
    assert (find_user("sigrun").pk, find_user("sigrun").kind) == (guest.user.pk, "player")


@pytest.mark.parametrize("wanted", ["Olaf", "0laf"])
@pytest.mark.parametrize("claim", [sign_up, choose])
def test_a_nickname_lapses_after_a_week_away(new_guest, claim, wanted):
    holder, other = new_guest("Olaf"), new_guest()
    stay_away(holder, NICKNAME_KEPT_FOR - timedelta(hours=1))
    claim(other, wanted)
    assert find_user("Olaf") == holder.user and find_user("0laf") is None
    stay_away(holder, NICKNAME_KEPT_FOR + timedelta(hours=1))
    claim(other, wanted)
    assert find_user(wanted) == other.user
    assert holder.get("/api/v1/me/").json()["name"].startswith("Guest-")


def test_an_absent_account_keeps_its_name(new_guest, make_user):
    make_user("Olaf", seen_at=timezone.now() - 100 * NICKNAME_KEPT_FOR)
    assert "taken" in choose(new_guest(), "Olaf").json()["detail"]
