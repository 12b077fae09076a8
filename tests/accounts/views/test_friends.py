from datetime import timedelta

import pytest
from django.db import connection
from django.test.utils import CaptureQueriesContext
from django.utils import timezone

from accounts.relations import relate
from tests.accounts.matches import begin


@pytest.fixture
def here(make_user):
    return lambda name: make_user(name, seen_at=timezone.now() + timedelta(hours=1))


def test_only_matches_open_to_spectators_are_linked(client, here):
    public = begin(here("anna"), here("bjorn"))
    hidden = [begin(here("carl"), here("dora"), **{setting: False}) for setting in ("listed", "spectators")]
    page = client.get("/friends/").text
    assert [match.id in page for match in (public, *hidden)] == [True, False, False]


def test_the_page_costs_the_same_however_many_are_followed(client, here):
    client.force_login(astrid := here("astrid"))
    counts = []
    for names in (["anna"], ["bjorn", "carl", "dora"]):
        for name in names:
            relate(user=astrid, other=here(name), kind="follow")
            relate(user=astrid, other=here(f"{name}2"), kind="mute")
        with CaptureQueriesContext(connection) as queries:
            assert names[-1] in client.get("/friends/").text
        counts.append(len(queries))
    assert counts[0] == counts[1]


def test_the_form_names_its_refusals_and_stays_on_the_site(client, here):
    client.force_login(here("astrid"))
    answer = client.post("/friends/change/", {"add": "follow", "name": "<b>", "next": "//elsewhere.invalid"})
    assert answer.url == "/friends/"
    assert "There is no player called “&lt;b&gt;”." in client.get("/friends/").text
    assert client.post("/friends/change/", {"add": "adore", "name": "astrid"}).status_code == 400
