"""Signing up on a site that is by invitation only."""

from datetime import timedelta
from functools import partial

import pytest
from django.db import OperationalError
from django.test import Client
from django.utils import timezone

from accounts import site_settings
from accounts.auth import invitations
from accounts.auth.invitation_codes import new_code, read_code
from accounts.models import Invitation, InvitationUse, SiteSettings, User
from accounts.privacy.deletion import delete_account
from accounts.privacy.export import export_user_data
from tests.accounts.sessions import enter_as_guest, sign_up, who
from tests.harness.prepared import PASSWORD
from tests.harness.threads import together

CODE = "01AB23CD45EF67GH"
SIGN_UP = "/accounts/signup/"


@pytest.fixture
def invitation(db):
    site_settings.change({"invitation_only": True})
    site_settings.read()
    return Invitation.objects.create(code=CODE, note="For Astrid Berg")


def uses():
    return Invitation.objects.get().uses, InvitationUse.objects.count()


def errors_of(response):
    return {field: " ".join(errors) for field, errors in response.context["form"].errors.items()}


def test_an_open_site_asks_for_no_code_and_uses_none(client, db):
    Invitation.objects.create(code=CODE)
    assert "Invitation code" not in client.get(SIGN_UP, {"invitation": CODE}).text
    sign_up(client, "astrid", invitation=CODE)
    assert (who(client), uses()) == ("astrid", (0, 0))


def test_nobody_signs_up_without_a_code(client, invitation):
    assert "by invitation only" in client.get(SIGN_UP).text
    assert errors_of(sign_up(client, "astrid")) == {
        "invitation": "Signing up on this site needs an invitation."
    }
    assert not User.objects.exists()


def test_closing_the_site_does_not_wait_for_a_process_to_notice(client, db):
    site_settings.read()
    SiteSettings.objects.create(invitation_only=True, guests_allowed=False)
    assert client.post("/api/v1/guest/").status_code == 403
    site_settings._copy = SiteSettings()
    assert "invitation" in errors_of(sign_up(client, "astrid"))


@pytest.mark.parametrize(
    "typed",
    [
        CODE,
        " 01ab 23cd\t45ef – 67gh\r\n",
        "\ufeffOlAB-23CD-45EF-67GH",
        "０１ＡＢ23CD45EF67GH",
        "https://example.org/accounts/signup/?invitation=01AB-23CD-45EF-67GH&next=/new/",
    ],
)
def test_a_code_works_however_it_is_typed(client, invitation, typed):
    sign_up(client, "astrid", invitation=typed)
    assert (who(client), uses()) == ("astrid", (1, 1))


def test_every_new_code_reads_as_itself():
    codes = {new_code() for _ in range(200)}
    assert len(codes) == 200
    assert {read_code(code.lower()) for code in codes} == codes


def test_a_link_fills_in_the_code_keeps_next_and_is_remembered(client, invitation):
    page = client.get(f"{invitations.link_of(invitation)}&next=/friends/").text
    assert 'value="01AB-23CD-45EF-67GH"' in page
    assert 'name="next" value="/friends/"' in page
    assert 'value="01AB-23CD-45EF-67GH"' in client.get(SIGN_UP).text
    assert uses() == (0, 0)
    assert 'name="next" value="/friends/"' in sign_up(client, "astrid", invitation="x", next="/friends/").text
    assert sign_up(client, "astrid", invitation=CODE, next="/friends/").url == "/friends/"


@pytest.mark.parametrize(
    ("change", "sentence"),
    [
        ({"uses": 1}, "has been used up"),
        ({"revoked": True}, "has been withdrawn"),
        ({"expires_at": timezone.now() - timedelta(seconds=1)}, "has expired"),
        ({"code": "A" * 16}, "no invitation with this code"),
    ],
)
def test_the_link_and_the_form_say_why_an_invitation_fails(client, invitation, change, sentence):
    Invitation.objects.update(**change)
    assert sentence in client.get(SIGN_UP, {"invitation": CODE}).text
    assert sentence in errors_of(sign_up(client, "astrid", invitation=CODE))["invitation"]
    assert not User.objects.exists()


def test_a_failed_form_uses_nothing(client, invitation, make_user):
    make_user("bjorn")
    assert list(errors_of(sign_up(client, "bjorn", invitation=CODE))) == ["username"]
    failed = sign_up(client, "astrid", invitation=CODE, password2="another one")
    assert (list(errors_of(failed)), uses()) == (["password2"], (0, 0))
    assert f'value="{CODE}"' in failed.text


def test_a_guest_needs_an_invitation_and_stays_the_same_user(client, invitation):
    guest = User.objects.get(username=enter_as_guest(client))
    assert "invitation" in errors_of(sign_up(client, "astrid"))
    sign_up(client, "astrid", invitation=CODE)
    assert list(User.objects.values_list("pk", "username", "is_guest")) == [(guest.pk, "astrid", False)]


def test_a_guest_finds_no_other_way_to_an_account(client, invitation):
    enter_as_guest(client)
    form = {"password1": PASSWORD, "password2": PASSWORD, "email": "a@example.org", "action_add": ""}
    for path in ("/settings/bot/", "/settings/tokens/", "/accounts/password/set/", "/accounts/email/"):
        assert client.post(path, form).url.startswith(SIGN_UP), path
    guest = User.objects.get()
    assert (guest.kind, guest.has_usable_password(), guest.email) == ("guest", False, "")


def test_an_invitation_that_ends_during_the_form_leaves_a_guest_as_they_were(client, invitation, monkeypatch):
    name, find_valid = enter_as_guest(client), invitations.find_valid

    def revoked_just_after(*arguments):
        found = find_valid(*arguments)
        Invitation.objects.update(revoked=True)
        return found

    monkeypatch.setattr(invitations, "find_valid", revoked_just_after)
    assert "withdrawn" in errors_of(sign_up(client, "astrid", invitation=CODE))["invitation"]
    assert (who(client), User.objects.get().is_guest) == (name, True)


def test_a_guest_who_sends_the_form_twice_counts_once(invitation, make_user):
    guest = make_user("astrid")
    for _ in range(2):
        invitations.use(invitation=invitation, user=guest)
    assert uses() == (1, 1)


@pytest.mark.django_db(transaction=True)
def test_of_those_who_race_for_the_last_uses_only_so_many_get_in(invitation):
    Invitation.objects.update(max_uses=2)
    answers = together(*(partial(sign_up, Client(), f"racer{n}", invitation=CODE) for n in "abcdef"))
    assert sorted(answer.status_code for answer in answers) == [200] * 4 + [302] * 2
    assert sum("has been used up" in answer.text for answer in answers) == 4
    assert (User.objects.count(), uses()) == (2, (2, 2))


def test_only_wrong_codes_count_and_past_the_limit_none_is_judged(client, invitation, monkeypatch):
    monkeypatch.setattr(invitations, "WRONG_CODES", invitations.WRONG_CODES._replace(most=3, seconds=10**10))
    for _ in range(5):
        assert "You are invited" in client.get(SIGN_UP, {"invitation": CODE}).text
    client.get(SIGN_UP, {"invitation": "\0"}), client.get(SIGN_UP, {"invitation": "B" * 9000})
    sign_up(client, "astrid", invitation="C")
    assert "Too many wrong codes" in client.get(SIGN_UP, {"invitation": CODE}).text
    assert "Too many wrong codes" in errors_of(sign_up(client, "astrid", invitation=CODE))["invitation"]
    sign_up(client, "astrid", invitation=CODE, extra={"REMOTE_ADDR": "192.0.2.7"})
    assert who(client) == "astrid"


def test_without_guests_no_route_makes_one_and_present_ones_stay(client, db):
    name = enter_as_guest(client)
    site_settings.change({"guests_allowed": False})
    for route in ("guest/", "guest/matches/"):
        answer = Client().post(f"/api/v1/{route}", {"game": "ravens"}, content_type="application/json")
        assert (answer.status_code, answer.json()["code"]) == (403, "no_guests")
    assert (enter_as_guest(client), User.objects.count()) == (name, 1)


def test_a_failed_read_of_the_settings_lets_nobody_in(client, invitation, monkeypatch):
    def down():
        raise OperationalError

    monkeypatch.setattr(site_settings, "_copy", None)
    monkeypatch.setattr(SiteSettings.objects, "first", down)
    client.raise_request_exception = False
    assert [sign_up(client, "astrid").status_code, client.post("/api/v1/guest/").status_code] == [503, 503]
    assert not User.objects.exists()


@pytest.mark.parametrize(("max_uses", "note"), [(1, ""), (5, "For Astrid Berg")])
def test_the_use_is_exported_and_erased_and_not_given_back(client, invitation, max_uses, note):
    Invitation.objects.update(max_uses=max_uses)
    sign_up(client, "astrid", invitation=CODE)
    astrid = User.objects.get()
    export = export_user_data(astrid)
    assert [use["invitation"] for use in export["invitations_used"]] == [invitation.pk]
    assert CODE not in str(export)
    delete_account(user_id=astrid.pk)
    assert (uses(), Invitation.objects.get().note) == ((1, 0), note)
