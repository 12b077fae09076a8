import pytest

from accounts.privacy.deletion import delete_account
from clubs import roles
from clubs.models import Club, Membership
from clubs.user_data import ClubsData
from moderation import actions

pytestmark = pytest.mark.django_db(transaction=True)


@pytest.fixture
def ban(make_user):
    moderator = make_user("odin", is_staff=True, is_superuser=True)
    return lambda user: actions.perform(
        actions.build_act(moderator=moderator, kind="ban", user=user, note=".")
    )


def organisers():
    return sorted(Membership.objects.filter(role="organiser").values_list("user__username", flat=True))


def test_the_first_person_to_have_joined_follows_a_deleted_organiser(member, ban, inbox, astrid):
    member("robot", is_bot=True)
    ban(member("loki"))
    dagny, _ = member("dagny"), member("bjorn")
    delete_account(user_id=astrid.pk)
    assert organisers() == ["dagny"]
    assert inbox(dagny) == ["You are now the organiser of “Fjord Folk”, because its last organiser has gone."]


def test_a_banned_organiser_gets_a_successor_and_keeps_the_role(post, ban, astrid, bjorn):
    ban(astrid)
    assert organisers() == ["astrid", "bjorn"]
    assert "only organiser" in post(bjorn, "leave", 409)["detail"]


def test_nobody_is_promoted_while_another_organiser_remains(post, member, astrid, bjorn):
    member("dagny")
    post(astrid, "members", name="dagny", action="promote")
    delete_account(user_id=astrid.pk)
    assert organisers() == ["dagny"]


def test_a_club_of_one_survives_a_ban_but_not_a_deletion(post, ban, inbox, club, astrid, carl):
    post(carl, "join")
    ban(astrid)
    assert (organisers(), roles.role_of(club.id, carl.pk)) == (["astrid"], "applicant")
    delete_account(user_id=astrid.pk)
    assert not Club.objects.exists()
    assert inbox(carl) == ["A club that you were in, or had asked to join, has been deleted."]


def test_the_export_has_roles_and_own_texts_but_not_the_link(club, astrid, bjorn):
    own, other = ClubsData().export(astrid), ClubsData().export(bjorn)
    assert own["club_texts"] == [{"id": club.id, "name": "Fjord Folk", "description": "Tuesdays at eight."}]
    assert [(one["name"], one["role"]) for one in other["clubs"]] == [("Fjord Folk", "member")]
    assert other["club_texts"] == [] and club.key not in str(own)
