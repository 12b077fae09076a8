"""An act is the same from every page, and holds up when two moderators work at once."""

import pytest

from games.matches import store
from moderation.models import Act
from moderation.reports import file_report
from tests.accounts.matches import lose
from tests.moderation.admin_requests import (
    LOG,
    MATCHES,
    REPORTS,
    USERS,
    hidden_fields,
    logged,
    on_match,
    on_report,
    on_user,
)


def test_a_matchs_page_is_no_way_round_ones_own_waiting_report(moderator_client, warden, troll, astrid):
    file_report(reporter=warden, accused=troll, reason="cheating")
    match = lose(astrid, troll)
    assert "Your own report about troll" in on_match(moderator_client, "annul", match)
    assert not store.load(match.id).annulled


def test_an_act_on_a_match_is_in_its_players_records(moderator_client, troll, astrid):
    on_match(moderator_client, "annul", lose(astrid, troll), note="It was thrown.")
    for page in (f"{USERS}{troll.pk}/moderate/", f"{LOG}?q=troll"):
        assert "It was thrown." in moderator_client.get(page).text


def test_what_cannot_be_done_to_a_match_is_said_before_the_confirmation(moderator_client, troll, astrid):
    asked = moderator_client.post(f"{MATCHES}{lose(astrid, troll).id}/moderate/", {"kind": "abort"})
    assert "This match has already ended." in asked.text


def test_an_act_sent_twice_happens_once_though_another_came_between(moderator_client, chief, troll):
    (
        on_user(moderator_client, "warn", troll),
        on_user(chief, "silence", troll),
        on_user(moderator_client, "warn", troll),
    )
    assert [kind for _, kind, _ in logged()] == ["warn", "silence"]


def test_the_second_moderator_on_a_report_is_told_and_asked(moderator_client, chief, troll, astrid):
    report = file_report(reporter=astrid, accused=troll, reason="abuse")
    path = f"{REPORTS}{report.pk}/change/"
    opened = {**hidden_fields(moderator_client.get(path).text), "kind": "warn", "note": "Mine."}
    on_report(chief, "warn", report)
    assert "chief has ruled on it" in moderator_client.post(path, opened).text
    assert len(logged()) == 1
    on_report(moderator_client, "warn", report, note="Mine.")
    assert len(logged()) == 2


@pytest.mark.parametrize(("lines", "acts"), [(100, 1), (101, 0)])
def test_a_line_break_in_a_reason_counts_once(moderator_client, troll, lines, acts):
    on_user(moderator_client, "warn", troll, note="\r\n".join(["nine long"] * lines))
    assert Act.objects.count() == acts
