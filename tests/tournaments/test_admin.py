"""Tournaments in the admin."""

import pytest
from django.contrib.auth.models import Permission
from django.test import Client

from tests.moderation.admin_requests import hidden_fields
from tests.tournaments.event import inbox_of

LIST = "/admin/tournaments/tournament/"


@pytest.fixture
def operator(make_user):
    client = Client()
    client.force_login(make_user("root", is_staff=True, is_superuser=True))
    return client


def test_a_tournament_is_found_and_read(event, operator):
    cup = event(2, final=True)
    cup.do("announce", text="Pizza")
    for term, is_found in (("WINTER", True), ("Olga", True), (cup.id, True), ("summer", False)):
        assert (f"{LIST}{cup.id}/" in operator.get(LIST, {"q": term}).text) == is_found
    page = operator.get(f"{LIST}{cup.id}/change/").text
    assert all(text in page for text in ("player1", "Pizza", "3 and a final", "ravens at tables of 2"))
    assert "Revision" not in page and "Next round at" not in page


def test_cancelling_asks_first_and_logs_the_reason_once(event, operator):
    cup = event(2)
    page = operator.get(f"{LIST}{cup.id}/change/").text
    question = operator.post(LIST, {**hidden_fields(page), "action": "cancel"}).text
    assert "Winter cup" in question and cup.read()["status"] == "open"
    for _ in range(2):
        operator.post(LIST, {**hidden_fields(question), "reason": " The hall  is shut.\r\n"})
    assert [(line["kind"], line["text"]) for line in cup.read()["log"]] == [
        ("cancelled", "The hall is shut.")
    ]
    assert inbox_of("player0") == ["“Winter cup” has been cancelled."]
    assert "Cancel the tournament" not in operator.get(f"{LIST}{cup.id}/change/").text


@pytest.mark.parametrize(
    ("reason", "error"), [("", "Give a reason."), ("\u200b", "Give a reason."), ("x" * 501, "at most 500")]
)
def test_a_bad_reason_cancels_nothing_and_is_kept(event, operator, reason, error):
    cup = event()
    form = {"action": "cancel", "_selected_action": cup.id, "confirmed": "yes", "reason": reason}
    page = operator.post(LIST, form).text
    assert error in page and f"{reason}</textarea>" in page and cup.read()["status"] == "open"


def test_somebody_who_may_only_view_cannot_cancel(event, client, make_user):
    cup, warden = event(), make_user("warden", is_staff=True)
    warden.user_permissions.add(Permission.objects.get(codename="view_tournament"))
    client.force_login(warden)
    page = client.get(f"{LIST}{cup.id}/change/").text
    assert "Winter cup" in page and "Cancel the tournament" not in page
    client.post(LIST, {"action": "cancel", "_selected_action": cup.id, "confirmed": "yes", "reason": "No."})
    assert cup.read()["status"] == "open"
