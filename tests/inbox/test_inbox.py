from datetime import timedelta

import pytest
from django.db import connection
from django.db.models import F
from django.test.utils import CaptureQueriesContext

from accounts.privacy.deletion import delete_account
from inbox import delivery, tasks
from inbox.models import Notice


def test_read_state_belongs_to_the_reader(astrid, bjorn, api):
    astrid.opens("@bjorn", "open")
    astrid.opens("@bjorn", "open")
    newer, older = (notice["id"] for notice in bjorn.inbox())
    astrid.send("post", "inbox/read/", ids=[newer, older])
    assert bjorn.send("post", "inbox/read/", ids=[older]).json() == {"unread": 1}
    assert [(notice["id"], notice["read"]) for notice in bjorn.inbox()] == [(newer, False), (older, True)]
    assert bjorn.send("post", "inbox/read/", ids=[10**30]).status_code == 400
    assert api().get("/api/v1/inbox/").status_code == 403


def test_a_guest_reads_in_their_language_and_a_bot_account_gets_nothing(astrid, person):
    guest, program = person("gast", is_guest=True, language="de"), person("program", is_bot=True)
    astrid.opens("@gast", "@program")
    assert (guest.hears(), program.inbox()) == (["astrid fordert dich heraus."], [])


def test_a_mute_silences_invitations_but_not_the_loss_of_a_seat(astrid, bjorn):
    bjorn.send("put", "relations/mute/astrid/")
    astrid.does("leave", astrid.opens("@bjorn", "open"))
    table = astrid.opens("@bjorn", "open")
    assert bjorn.inbox() == []
    bjorn.does("join", table)
    astrid.does("leave", table)
    assert bjorn.hears() == ["astrid closed the table."]


def test_a_block_removes_that_players_invitations(astrid, bjorn, carl):
    for host in (astrid, carl):
        host.opens("@bjorn", "open")
    bjorn.send("put", "relations/block/astrid/")
    assert [notice["actor"] for notice in bjorn.inbox()] == ["carl"]


def test_an_inbox_is_bounded_and_one_player_cannot_fill_it(astrid, bjorn, carl, person, monkeypatch):
    monkeypatch.setattr(delivery, "MAX_NOTICES", 4)
    monkeypatch.setattr(delivery, "MAX_INVITATIONS", 2)
    for host in (carl, *[astrid] * 5):
        host.opens("@bjorn", "open")
    assert [notice["actor"] for notice in bjorn.inbox()] == ["astrid", "astrid", "carl"]
    for name in ("dagny", "eira"):
        person(name).opens("@bjorn", "open")
    assert [notice["actor"] for notice in bjorn.inbox()] == ["eira", "dagny", "astrid", "astrid"]


@pytest.mark.parametrize(("days", "kept"), [(29, 1), (31, 0)])
def test_old_notices_are_deleted(astrid, bjorn, days, kept):
    astrid.opens("@bjorn", "open")
    Notice.objects.update(created_at=F("created_at") - timedelta(days=days))
    tasks.delete_old_notices()
    assert len(bjorn.inbox()) == kept


def test_notices_are_exported_and_erased(astrid, bjorn):
    table = astrid.opens("@bjorn", "open")
    bjorn.does("leave", table)
    (exported,) = bjorn.client.get("/settings/export/").json()["inbox"]
    assert (exported["text"], exported["match"]) == ("astrid challenges you.", table)
    delete_account(user_id=bjorn.user.pk)
    assert not Notice.objects.filter(user=bjorn.user).exists()
    assert astrid.hears()[0].startswith("Deleted-")
    assert "bjorn" not in str(astrid.inbox())


def test_the_number_of_queries_does_not_grow_with_the_inbox(astrid, bjorn):
    counts = []
    for _ in range(3):
        bjorn.does("leave", astrid.opens("@bjorn", "open"))
        with CaptureQueriesContext(connection) as queries:
            astrid.inbox()
        counts.append(len(queries))
    assert counts[1] == counts[2]
