"""An administrator's edits of an account, and who may learn an address."""

import pytest
from allauth.account.models import EmailAddress
from django.contrib.admin.models import LogEntry
from django.contrib.auth.models import Group, Permission

from accounts.mail.addresses import replace_address
from accounts.models import User
from accounts.names import find_user
from moderation.models import Act
from tests.harness.prepared import PASSWORD
from tests.moderation.admin_requests import USERS, hidden_fields, logged, on_rows, on_user

ADDRESS = "astrid@example.org"


@pytest.fixture
def astrid(astrid):
    replace_address(user=astrid, address=ADDRESS)
    return astrid


def edit(client, user, **changes):
    """Sends the form as it was drawn for this copy of the user, with some changes."""
    drawn = {"username": user.username, "address": user.email, "initial-address": user.email}
    drawn |= {"is_staff": user.is_staff, "is_superuser": user.is_superuser, "note": "As asked."}
    return client.post(f"{USERS}{user.pk}/change/", drawn | changes, follow=True).text


def test_an_administrator_adds_and_renames_users_and_the_player_is_told(chief, api, make_user):
    make_user("Åsa")
    chief.post(f"{USERS}add/", {"username": "rude", "password1": PASSWORD, "password2": PASSWORD})
    user = find_user("rude")
    assert "This name is taken." in edit(chief, user, username="åSA")
    edit(chief, user, username="Polite", note="It was offensive.")
    assert find_user("polite").check_password(PASSWORD)
    assert logged() == [("chief", "rename", "Polite")]
    assert all(text in api(user).get("/").text for text in ("log in as Polite", "It was offensive."))


@pytest.mark.parametrize("change", [{"username": "other"}, {"address": ""}, {"is_staff": True}])
def test_an_edit_needs_a_reason(chief, astrid, change):
    assert "Every act needs a reason." in edit(chief, astrid, note="", **change)
    assert User.objects.filter(username="astrid", email=ADDRESS, is_staff=False).exists()
    edit(chief, astrid, **change)
    assert len(logged()) == 1


def test_making_a_moderator_is_logged_and_saving_nothing_is_not(chief, warden, astrid):
    assert "was changed successfully" in edit(chief, astrid, note="")
    edit(chief, astrid, groups=[Group.objects.get().pk])
    assert (Act.objects.get().changed, astrid.groups.count()) == ("rights", 1)


def test_the_form_can_neither_ban_nor_lift_a_sanction(chief, astrid):
    edit(chief, astrid, is_active=False, silenced_until_0="2999-01-01", silenced_until_1="00:00")
    assert User.objects.filter(pk=astrid.pk, is_active=True, silenced_until=None).exists()
    on_user(chief, "silence", astrid), on_user(chief, "ban", astrid)
    edit(chief, astrid, username="renamed", is_active=True, silenced_until_0="", silenced_until_1="")
    stored = find_user("renamed")
    assert (stored.is_active, stored.is_silenced) == (False, True)


def test_a_new_password_needs_a_reason_and_is_logged(chief, astrid):
    path, form = f"{USERS}{astrid.pk}/password/", dict.fromkeys(("password1", "password2"), "a long new one")
    assert "Every act needs a reason." in chief.post(path, form).text
    chief.post(path, {**form, "note": "Locked out."})
    assert (find_user("astrid").check_password("a long new one"), Act.objects.get().changed) == (
        True,
        "password",
    )


@pytest.mark.parametrize(("typed", "stored"), [(" New@Example.org", ["new@example.org"]), ("", [])])
def test_a_replaced_address_gets_no_reset_link(chief, client, astrid, mailoutbox, typed, stored):
    edit(chief, astrid, address=typed)
    assert list(EmailAddress.objects.values_list("email", flat=True)) == stored
    for address in (ADDRESS, "new@example.org"):
        client.post("/accounts/password/reset/", {"email": address})
    assert [mail.to[0] for mail in mailoutbox if "/reset/key/" in mail.body] == stored


def test_a_refused_address_saves_nothing_and_keeps_what_was_typed(chief, astrid, troll):
    page = edit(chief, troll, username="renamed", address=ADDRESS)
    assert all(text in page for text in ("already confirmed this address", 'value="renamed"', "As asked."))
    assert (logged(), find_user("renamed")) == ([], None)


def test_a_form_that_was_opened_earlier_puts_no_old_address_back(chief, astrid):
    replace_address(user=find_user("astrid"), address="new@example.org")
    edit(chief, astrid, username="renamed")
    assert find_user("renamed").email == "new@example.org"


@pytest.mark.parametrize("right", ["is_staff", "is_superuser"])
def test_the_last_administrator_is_neither_banned_nor_demoted(chief, administrator, make_user, right):
    assert "last administrator" in edit(chief, administrator, **{right: False})
    assert "last administrator" in on_user(chief, "ban", administrator)
    assert "last administrator" in on_rows(chief, USERS, "ban", administrator)
    assert User.objects.filter(is_active=True, is_staff=True, is_superuser=True).exists()
    make_user("heir", is_staff=True, is_superuser=True)
    edit(chief, administrator, **{right: False})
    assert not getattr(find_user("chief"), right)


def test_only_an_administrator_learns_an_address(moderator_client, chief, warden, administrator, astrid):
    warden.user_permissions.set(Permission.objects.all())
    LogEntry.objects.log_actions(administrator.pk, [astrid], 2, f"Added email address “{ADDRESS}”.")
    completion = {"app_label": "games", "model_name": "seat", "field_name": "user", "term": ADDRESS}

    def learnt(client):
        return [
            bool(client.get(USERS, {"q": ADDRESS.upper()}).context["cl"].result_list),
            bool(client.get("/admin/autocomplete/", completion).json()["results"]),
            *(ADDRESS in client.get(f"{USERS}{astrid.pk}/{page}/").text for page in ("change", "history")),
        ]

    assert (learnt(moderator_client), learnt(chief)) == ([False] * 4, [True] * 4)


@pytest.mark.parametrize(
    ("path", "lookup"),
    [
        *(("accounts/user", "email__startswith"), ("accounts/user", "emailaddress__email")),
        *(("games/match", "host__email"), ("moderation/report", "accused__email")),
        *(
            ("moderation/act", "user__email"),
            ("ladder/lapse", "user__email"),
            ("ladder/ticket", "user__email"),
        ),
    ],
)
def test_no_list_is_filtered_by_an_address(moderator_client, astrid, path, lookup):
    assert moderator_client.get(f"/admin/{path}/", {lookup: ADDRESS}).status_code == 400


def test_a_form_that_was_opened_earlier_does_not_bring_rights_back(chief, warden):
    opened = hidden_fields(chief.get(f"{USERS}{warden.pk}/change/").text)["drawn_for"]
    demotion = {"is_staff": False, "username": "former", "drawn_for": opened}
    assert all("changed successfully" in edit(chief, warden, **demotion) for _ in range(2))
    assert "since you opened this form" in edit(chief, warden, address="new@example.org", drawn_for=opened)
    assert User.objects.filter(username="former", is_staff=False).exists()
