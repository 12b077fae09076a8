"""A club's link on a site that is by invitation only, and while its visitor looks around."""

import pytest
from django.test import Client

from accounts import site_settings
from accounts.auth.invitations import link_of
from accounts.models import Invitation
from clubs import editing, roles
from tests.accounts.sessions import log_in, sign_up


def close_the_site():
    site_settings.change({"invitation_only": True})
    site_settings.read()


def test_only_a_closed_site_says_that_newcomers_need_its_invitation(client, api, club, astrid):
    def says_so():
        pages = [client.get(path) for path in (club.invitation_path, club.get_absolute_url())]
        pages.append(api(astrid).get(f"/clubs/{club.id}/members/"))
        return ["also need an invitation to this site" in page.text for page in pages]

    assert says_so() == [False, False, False]
    close_the_site()
    assert says_so() == [True, True, True]
    client.get(link_of(Invitation.objects.create()))
    assert says_so() == [False, False, True]


@pytest.mark.parametrize(
    ("typed", "error"),
    [
        ("https://example.org/clubs/abc/join/def/", "This is a club’s link"),
        (" example.org/CLUBS/abc/ ", "This is a club’s link"),
        ("example.org/tournaments/abc/", "This link is not an invitation"),
        ("https://example.org/accounts/signup/?invitation=ABCD&next=/clubs/abc/", "no invitation with this"),
    ],
)
def test_another_link_in_place_of_the_code_is_named(client, db, typed, error):
    close_the_site()
    assert error in sign_up(client, "dagny", invitation=typed).text


def test_the_sites_invitation_leads_to_the_club_unless_another_page_is_asked_for(club):
    close_the_site()
    code = Invitation.objects.create(next_page=club.invitation_path, max_uses=2).code
    assert sign_up(Client(), "dagny", invitation=code).url == club.invitation_path
    assert sign_up(Client(), "eira", invitation=code, next="/ladders/").url == "/ladders/"


def test_an_invitee_can_look_around_and_log_in_before_joining(client, club, carl):
    client.get(club.invitation_path)
    assert f"/accounts/signup/?next={club.invitation_path}" in client.get(club.get_absolute_url()).text
    log_in(client, "carl")
    page = client.get(club.get_absolute_url()).text
    assert f'action="{club.invitation_path}"' in page and "Ask to join" not in page
    client.post(club.invitation_path)
    assert roles.is_member(club.id, carl.pk)
    page = client.post(f"/clubs/{club.id}/leave/", follow=True).text
    assert "Ask to join" in page and club.key not in page


def test_neither_a_replaced_link_nor_a_wrong_one_reveals_the_present_one(client, club, astrid, carl):
    client.force_login(carl)
    client.get(club.invitation_path)
    new = editing.renew_link(club_id=club.id, user=astrid)
    for path in (club.get_absolute_url(), club.invitation_path, club.get_absolute_url()):
        page = client.get(path).text
        assert new.key not in page and "Join the club" not in page


def test_a_removed_person_is_offered_no_button(client, post, club, astrid, bjorn):
    post(astrid, "members", name="bjorn", action="remove")
    client.force_login(bjorn)
    client.get(club.invitation_path)
    assert "Join the club" not in client.get(club.get_absolute_url()).text
