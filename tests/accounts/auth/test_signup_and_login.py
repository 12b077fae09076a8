"""Signing up, logging in and out, and guests."""

import pytest
from django.db import connection
from django.test import Client

from accounts.auth import guests
from accounts.limits import Limit
from accounts.models import User
from tests.accounts.sessions import log_in, sign_up, who
from tests.harness.prepared import PASSWORD

pytestmark = pytest.mark.django_db


def test_sign_up_log_out_and_log_in_in_another_letter_case(client, sent_signals):
    assert sign_up(client, " Åsa ").url == "/"
    assert who(client) == "Åsa"
    client.post("/accounts/logout/")
    assert who(client) is None
    assert sent_signals == [("revoked", User.objects.get().pk)]
    log_in(client, " åSA")
    assert who(client) == "Åsa"


@pytest.mark.parametrize(
    ("fields", "cause"),
    [
        ({"username": "ASTRID"}, "This name is taken."),
        ({"username": "a b"}, "no blanks"),
        ({"password1": "password", "password2": "password"}, "too common"),
        ({"password2": "another thing"}, "same password"),
        ({"email": "nowhere"}, "valid email"),
    ],
)
def test_a_bad_sign_up_names_its_cause(client, make_user, fields, cause):
    make_user("astrid")
    assert cause in sign_up(client, "bjorn", **fields).text
    assert User.objects.count() == 1


def test_of_two_who_want_one_name_at_once_the_second_is_told(client, make_user, monkeypatch):
    make_user("astrid")
    monkeypatch.setattr("accounts.auth.adapter.check_new_name", lambda name, **_: name)
    assert "This name is taken." in sign_up(client, "Astrid").text


def test_no_transaction_waits_for_a_password_to_be_hashed(client, monkeypatch):
    depths, outside = [], len(connection.atomic_blocks)
    monkeypatch.setattr(User, "set_password", lambda *_: depths.append(len(connection.atomic_blocks)))
    sign_up(client, "astrid")
    assert depths == [outside]


def test_whoever_has_an_account_is_sent_past_the_forms(client, make_user):
    client.force_login(make_user("astrid"))
    assert client.get("/accounts/login/?next=/friends/").url == "/friends/"
    assert client.get("/accounts/signup/?next=//elsewhere.invalid/").url == "/"


def test_failed_log_ins_are_counted_for_a_name_however_it_is_typed(client, make_user):
    make_user("astrid"), make_user("bjorn")
    for number, typed in enumerate(["astrid", "ASTRID", "ａstrid", "aｓtrid", " Astrid"] * 2):
        refusal = log_in(
            client, typed, "guess", REMOTE_ADDR=f"127.0.0.{number}", HTTP_HOST=f"localhost:{number}"
        )
        assert "The name or the password is wrong." in refusal.text
    assert "Too many failed attempts" in log_in(client, "astrid").text
    assert log_in(client, "bjorn").status_code == 302


def test_limits_go_by_the_real_address_and_not_by_headers(settings):
    settings.ACCOUNT_RATE_LIMITS = {"signup": "2/m/ip"}
    forged = [{"HTTP_X_FORWARDED_FOR": f"127.0.0.{n}", "HTTP_X_REAL_IP": f"127.0.0.{n}"} for n in (2, 3, 4)]
    answers = [sign_up(Client(), f"pupil{n}", extra=extra) for n, extra in enumerate(forged)]
    assert [answer.status_code for answer in answers] == [302, 302, 429]
    assert "Too many attempts" in answers[-1].text
    assert sign_up(Client(), "neighbour", extra={"REMOTE_ADDR": "127.0.0.9"}).status_code == 302


def test_a_banned_user_is_told_so(client, make_user):
    make_user("astrid", is_active=False)
    assert "This account is banned" in log_in(client, "astrid", follow=True).text
    assert who(client) is None


def test_a_new_password_ends_the_other_sessions(client, api, make_user, sent_signals):
    user = make_user("astrid")
    elsewhere = api(user)
    client.force_login(user)
    form = {"oldpassword": PASSWORD, "password1": "ravens at dawn", "password2": "ravens at dawn"}
    assert client.post("/accounts/password/change/", form).url == "/settings/"
    assert (who(client), who(elsewhere), sent_signals) == ("astrid", None, [("revoked", user.pk)])


def test_a_guest_needs_a_csrf_token_and_is_made_once():
    client = Client(enforce_csrf_checks=True)
    assert client.post("/api/v1/guest/", content_type="application/json").status_code == 403

    def enter():
        client.get("/accounts/login/")
        return client.post(
            "/api/v1/guest/",
            content_type="application/json",
            HTTP_X_CSRFTOKEN=client.cookies["csrftoken"].value,
        )

    first, second = enter(), enter()
    assert (first.status_code, second.status_code) == (201, 200)
    assert first.json() == second.json()
    assert (first.json()["kind"], User.objects.get().has_usable_password()) == ("guest", False)


def test_guests_are_limited_by_network(monkeypatch):
    monkeypatch.setattr(guests, "NEW_GUESTS", Limit("guests", 2, 10**9))
    answers = [
        Client().post("/api/v1/guest/", content_type="application/json", REMOTE_ADDR=f"fd00::{n}")
        for n in (1, 2, 3)
    ]
    assert [answer.status_code for answer in answers] == [201, 201, 429]
    assert answers[-1].json()["code"] == "too_many"


def test_a_guest_who_signs_up_keeps_their_tables(client, sent_signals):
    client.post("/api/v1/guest/", content_type="application/json")
    guest = User.objects.get()
    table = client.post("/api/v1/matches/", {"game": "ravens"}, content_type="application/json").json()
    assert "stay yours" in client.get("/accounts/signup/").text
    sign_up(client, "astrid")
    user = User.objects.get()
    assert (user.pk, user.is_guest, who(client)) == (guest.pk, False, "astrid")
    assert ("identity", user.pk) in sent_signals
    assert client.get(f"/api/v1/matches/{table['id']}/").json()["seats"][0]["name"] == "astrid"


def test_a_guest_can_log_in_but_not_set_a_password_or_address(client, make_user, sent_signals):
    make_user("astrid")
    client.post("/api/v1/guest/", content_type="application/json")
    for path in ("/accounts/email/", "/accounts/password/set/", "/settings/tokens/", "/settings/bot/"):
        assert client.post(path).url == f"/accounts/signup/?next={path}"
    log_in(client, "astrid")
    assert who(client) == "astrid"
    assert sent_signals == [("revoked", User.objects.get(is_guest=True).pk)]


def test_a_call_that_crosses_a_sign_up_leaves_the_new_session_alone(client):
    client.post("/api/v1/guest/", content_type="application/json")
    late = Client()
    late.cookies["sessionid"] = client.cookies["sessionid"].value
    sign_up(client, "astrid")
    answer = late.get("/api/v1/me/")
    assert (answer.status_code, "sessionid" in answer.cookies) == (403, False)
    assert client.post("/accounts/logout/").cookies["sessionid"].value == ""
