import re
from datetime import timedelta

import pytest
from django.db import connection
from django.test.utils import CaptureQueriesContext
from django.utils import timezone

from accounts.models import User
from games.matches import site_time
from games.models import Match
from moderation.models import Act
from moderation.reports import file_report
from tests.accounts.matches import begin
from tests.accounts.sessions import log_in
from tests.harness.prepared import PASSWORD
from tests.moderation.admin_requests import ANSWERS, USERS, on_rows
from tests.moderation.factories import perform_act


def listed(client, **query):
    return sorted(map(str, client.get(USERS, query).context["cl"].result_list))


def test_users_are_found_by_the_beginning_of_a_name_or_by_address(moderator_client, chief, make_user):
    make_user("Ольга"), make_user("Олег", email="oleg@example.org"), make_user("robo", is_bot=True)
    assert listed(moderator_client, q=" оЛ") == ["Олег", "Ольга"]
    assert listed(chief, q="Oleg@example.org") == ["Олег"]
    assert listed(moderator_client, q="%") == []
    assert listed(moderator_client, kind="bots") == ["robo"]


def test_banning_from_the_list_is_logged(moderator_client, make_user):
    troll = make_user("troll")
    for action, banned in (("ban", ["troll"]), ("unban", [])):
        on_rows(moderator_client, USERS, action, troll)
        assert listed(moderator_client, kind="banned") == banned
    assert list(Act.objects.order_by("id").values_list("kind", flat=True)) == ["ban", "unban"]


def test_nobody_bans_the_whole_site_by_a_slip(moderator_client, warden):
    User.objects.bulk_create(User(username=f"player{number}") for number in range(30))
    moderator_client.post(
        USERS, {"action": "ban", "select_across": 1, "_selected_action": [warden.pk], **ANSWERS}
    )
    assert listed(moderator_client, kind="banned") == []


def test_a_moderator_neither_edits_users_nor_sees_their_password_or_address(moderator_client, make_user):
    user = make_user("astrid", email="astrid@example.org")
    page = moderator_client.get(f"{USERS}{user.pk}/change/").text
    assert ("Moderate" in page, "example.org" in page, user.password[-8:] in page) == (True, False, False)
    for route in ("change", "password", "delete"):
        assert moderator_client.post(f"{USERS}{user.pk}/{route}/").status_code == 403
    assert moderator_client.get(USERS, {"password__startswith": "m"}).status_code == 400


def test_the_admins_log_in_shares_the_sites_limit(client, warden):
    def enter(password):
        return client.post("/admin/login/", {"username": "WARDEN", "password": password})

    assert enter(PASSWORD).status_code == 302
    client.logout()
    for _ in range(5):
        enter("guess"), log_in(client, "warden", "guess")
    assert "Too many failed attempts" in enter(PASSWORD).text


def test_the_front_page_counts(moderator_client, api, make_user):
    astrid, bjorn = make_user("astrid"), make_user("bjorn")
    late, stuck, unanswered, fresh = (begin(astrid, bjorn) for _ in range(4))
    Match.objects.filter(pk=late.id).update(deadline=site_time.now() - 600)
    Match.objects.filter(pk=stuck.id).update(bot_called=site_time.now() - 600)
    Match.objects.filter(pk__in=[unanswered.id, fresh.id]).update(bot_called=site_time.now() + 600)
    Match.objects.filter(pk=unanswered.id).update(started_at=timezone.now() - timedelta(minutes=5))
    api(make_user("carl")).post("/api/v1/queue/", {"ladder": "catan"})
    User.objects.exclude(username="warden").exclude(pk=bjorn.pk).update(
        seen_at=timezone.now() + timedelta(hours=1)
    )
    User.objects.filter(pk=bjorn.pk).update(seen_at=None)
    file_report(reporter=astrid, accused=bjorn, reason="abuse")
    page = moderator_client.get("/admin/").text
    assert {
        label: int(figure) for figure, label in re.findall(r"<strong>(\d+)</strong> (\w+ \w+)", page)
    } == {
        "Players online": 2,
        "Running matches": 4,
        "Reports waiting": 1,
        "Overdue tasks": 3,
    }
    assert "<dt>catan</dt><dd>1</dd>" in page


@pytest.mark.parametrize(
    ("path", "count"),
    [(USERS, 4), (f"{USERS}?q=pl", 6), ("/admin/moderation/report/", 4), ("/admin/moderation/act/", 4)],
)
def test_lists_take_few_queries_and_count_no_whole_table(chief, make_user, path, count):
    for number in range(5):
        user, other = make_user(f"player{number}"), make_user(f"other{number}")
        file_report(reporter=other, accused=user, reason="name")
        report = file_report(reporter=other, accused=user, reason="abuse")
        perform_act(
            moderator=make_user("chief"), kind="dismiss", user=user, report=report, note="Nothing in it."
        )
    with CaptureQueriesContext(connection) as queries:
        assert "player4" in chief.get(path).text
    assert len(queries) == count
    assert all("LIMIT" in query["sql"] for query in queries if "COUNT(" in query["sql"])
