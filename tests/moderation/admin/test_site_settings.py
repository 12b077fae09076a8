"""The operator's pages: the site's settings, and invitations."""

import pytest
from django.contrib.admin.models import LogEntry
from django.test import Client

from accounts import site_settings
from accounts.auth.invitations import link_of
from accounts.models import Invitation
from games.qr_code import qr_response
from tests.accounts.sessions import sign_up
from tests.moderation.admin_requests import hidden_fields

SETTINGS = "/admin/accounts/sitesettings/1/change/"
INVITATIONS = "/admin/accounts/invitation/"


def test_settings_are_cleaned_and_stored(chief):
    assert chief.get("/admin/accounts/sitesettings/").url == SETTINGS
    form = {"name": "\ufeff Ravens'\r\n Nest ", "notice": "a \r\n\r\n\r\nb", "invitation_only": "on"}
    assert chief.post(SETTINGS, form).status_code == 302
    now = site_settings.read()
    assert (now.name, now.notice) == ("Ravens' Nest", "a\n\nb")
    assert (now.invitation_only, now.guests_allowed) == (True, False)
    chief.post(SETTINGS, {"name": " "})
    assert site_settings.read().name == "Longhouse"


@pytest.mark.parametrize(("field", "most"), [("name", 40), ("notice", 2000), ("privacy_statement", 50_000)])
def test_too_long_a_text_is_refused_and_not_lost(chief, field, most):
    page = chief.post(SETTINGS, {field: "x" * (most + 1)}).text
    assert f"at most {most} characters" in page
    assert "x" * (most + 1) in page


def test_an_old_form_does_not_reopen_the_site(chief):
    opened = hidden_fields(chief.get(SETTINGS).text)
    site_settings.change({"invitation_only": True})
    chief.post(SETTINGS, {**opened, "name": "Nest", "guests_allowed": "on"})
    assert (site_settings.read().name, site_settings.read().invitation_only) == ("Nest", True)


def test_moderators_see_neither_settings_nor_codes(moderator_client):
    invitation = Invitation.objects.create()
    for path in (SETTINGS, INVITATIONS, f"{INVITATIONS}add/", f"{INVITATIONS}{invitation.pk}/change/"):
        assert moderator_client.get(path).status_code == moderator_client.post(path).status_code == 403


def test_a_new_invitation_shows_its_link_and_later_who_used_it(chief):
    page = chief.post(f"{INVITATIONS}add/", {"note": "Friday", "max_uses": 2}, follow=True).text
    invitation = Invitation.objects.get()
    assert f"http://testserver{link_of(invitation)}" in page
    assert "Anybody can sign up without one" in page
    assert LogEntry.objects.get().object_repr == f"Invitation {invitation.pk}"
    site_settings.change({"invitation_only": True})
    sign_up(Client(), "astrid", invitation=invitation.code)
    assert ">astrid</a>" in chief.get(f"{INVITATIONS}{invitation.pk}/change/").text
    assert "1 of 2" in chief.get(INVITATIONS, {"q": "friday"}).text


@pytest.mark.parametrize(
    ("fields", "error"),
    [
        ({"max_uses": 0}, "greater than or equal to 1"),
        ({"max_uses": 1001}, "less than or equal to 1000"),
        ({"max_uses": 1, "expires_at": "2020-01-01T12:00"}, "This time has passed"),
    ],
)
def test_an_invitation_that_could_not_work_is_refused(chief, fields, error):
    assert error in chief.post(f"{INVITATIONS}add/", fields).text
    assert not Invitation.objects.exists()


def test_revoking_is_logged_once_and_an_old_form_does_not_undo_it(chief):
    invitation = Invitation.objects.create(expires_at=None)
    path = f"{INVITATIONS}{invitation.pk}/change/"
    opened = hidden_fields(chief.get(path).text)
    for _ in range(2):
        chief.post(INVITATIONS, {"action": "revoke", "_selected_action": [invitation.pk]})
    assert LogEntry.objects.count() == 1
    chief.post(path, {**opened, "note": "Later", "max_uses": 1})
    invitation.refresh_from_db()
    assert (invitation.note, invitation.state) == ("Later", "revoked")


@pytest.mark.parametrize(
    ("typed", "stored"),
    [
        (" http://testserver/clubs/abc/join/def/ ", "/clubs/abc/join/def/"),
        ("TestServer/clubs/?q=fjord", "/clubs/?q=fjord"),
        ("ladders", "/ladders"),
        ("https://example.org/clubs/", None),
        ("//example.org/clubs/", None),
        ("http://testserver//example.org/", None),
        ("/no/such/page/", None),
    ],
)
def test_an_invitation_leads_only_to_a_page_of_the_site(chief, typed, stored):
    page = chief.post(f"{INVITATIONS}add/", {"max_uses": 1, "next_page": typed}).text
    assert Invitation.objects.values_list("next_page", flat=True).first() == stored
    assert ("not a page of this site" in page) == (stored is None)


def test_only_administrators_get_an_invitations_qr_code(chief, moderator_client):
    invitation = Invitation.objects.create()
    path = f"{INVITATIONS}{invitation.pk}/qr.svg"
    assert f'src="{path}"' in chief.get(f"{INVITATIONS}{invitation.pk}/change/").text
    assert chief.get(path).content == qr_response(f"http://testserver{link_of(invitation)}").content
    assert [client.get(path).status_code for client in (moderator_client, Client())] == [403, 302]
