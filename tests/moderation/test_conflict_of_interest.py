"""Nobody rules on their own cause but an administrator, and they never gain by it."""

import pytest

from accounts.models import User
from games import chat
from games.catalogue import GAMES
from games.core.clocks import PRESETS
from games.matches import actions, seating, store
from ladder.matchmaking import queue
from ladder.models import Lapse
from moderation.models import Act
from moderation.reports import file_report
from tests.accounts.matches import begin, lose, play_until
from tests.moderation.admin_requests import (
    LOG,
    MATCHES,
    REPORTS,
    USERS,
    logged,
    on_match,
    on_report,
    on_rows,
    on_user,
)


def test_a_moderator_does_nothing_to_a_current_opponent(moderator_client, warden, troll, astrid):
    earlier, match = lose(troll, astrid, rated=True), play_until(begin(warden, troll, rated=True), warden)
    report = file_report(reporter=astrid, accused=troll, reason="abuse")
    pages = [
        *(on_user(moderator_client, kind, troll) for kind in ("ban", "silence", "warn")),
        on_rows(moderator_client, USERS, "ban", troll),
        on_report(moderator_client, "dismiss", report),
        on_match(moderator_client, "annul", earlier),
    ]
    assert all("in a running match with troll" in page for page in pages)
    assert (logged(), store.load(match.id).status) == ([], "running")
    actions.resign(match_id=match.id, user_id=warden.pk)
    assert "has been banned" in on_user(moderator_client, "ban", troll)


def test_a_moderator_does_nothing_to_their_own_matches(moderator_client, warden, troll):
    lost, won, running = lose(warden, troll), lose(troll, warden), begin(warden, troll)
    actions.annul(match_id=won.id)
    for kind, match in (("annul", lost), ("reinstate", won), ("abort", running)):
        assert "that you played in" in on_match(moderator_client, kind, match)
        assert "that you played in" in on_rows(moderator_client, MATCHES, kind, match)
    assert logged() == []


def test_a_moderator_does_nothing_for_themselves(moderator_client, warden, troll):
    lapse = Lapse.objects.create(user=warden, match_id=lose(warden, troll).id, kind="left")
    ticket = queue.join(user=warden, ladder="catan")
    assert "errornote" in on_rows(moderator_client, "/admin/ladder/lapse/", "forgive", lapse)
    assert "errornote" in on_rows(moderator_client, "/admin/ladder/ticket/", "take_out", ticket)
    assert logged() == []


def test_a_moderator_does_not_settle_their_own_report_from_another_page(
    moderator_client, warden, troll, astrid
):
    file_report(reporter=warden, accused=troll, reason="abuse")
    assert "Your own report about troll" in on_user(moderator_client, "ban", troll)
    file_report(reporter=astrid, accused=warden, reason="abuse")
    assert "has been banned" in on_user(moderator_client, "ban", astrid)


@pytest.mark.parametrize("cause", ["against", "by", "seated"])
@pytest.mark.slow
def test_a_moderator_finds_no_trace_of_a_report_in_their_own_cause(
    moderator_client, chief, warden, troll, astrid, cause
):
    reporter, accused = {"against": (astrid, warden), "by": (warden, troll), "seated": (astrid, troll)}[cause]
    match_id = lose(warden, troll).id if cause == "seated" else ""
    closed, waiting = (
        file_report(reporter=reporter, accused=accused, reason=reason, match_id=match_id)
        for reason in ("cheating", "abuse")
    )
    on_report(chief, "dismiss", closed, note="Hearsay.")
    searches = [{}, {"state": "closed"}, {"state": "all"}, {"q": reporter}, {"q": accused}, {"q": match_id}]

    def traces(client):
        lists = [client.get(REPORTS, query) for query in searches]
        lists += [client.get(LOG, query) for query in ({}, {"q": accused}, {"q": "chief"})]
        history = client.get(f"{USERS}{accused.pk}/moderate/").text
        pages = [f"{REPORTS}{waiting.pk}/change/", f"{REPORTS}{waiting.pk}/history/"]
        return {
            *(bool(page.context["cl"].result_count) for page in lists),
            *(
                client.get(page).status_code == 200
                for page in (*pages, f"{LOG}{Act.objects.get().pk}/change/")
            ),
            "Hearsay." in history,
            "reported by" in history,
            "<strong>1</strong> Reports waiting" in client.get("/admin/").text,
        }

    assert (traces(moderator_client), traces(chief)) == ({False}, {True})
    on_report(moderator_client, "dismiss", waiting)
    assert len(logged()) == 1


def test_inviting_a_moderator_hides_no_report_from_them(moderator_client, warden, troll, astrid):
    table = seating.open_table(
        host=troll,
        game=GAMES["catan"],
        options={},
        clock=PRESETS["daily"],
        seats=["me", "@warden", "@astrid"],
    )
    report = file_report(reporter=astrid, accused=troll, reason="abuse", match_id=table.id)
    assert "has been warned" in on_report(moderator_client, "warn", report)


def test_an_administrator_may_rule_on_their_own_cause_and_the_log_says_so(
    chief, administrator, troll, astrid
):
    report = file_report(reporter=astrid, accused=administrator, reason="abuse")
    begin(administrator, troll)
    on_report(chief, "dismiss", report), on_user(chief, "ban", troll), on_user(chief, "warn", astrid)
    assert [act.own_cause for act in Act.objects.order_by("id")] == [True, True, False]
    assert chief.get(LOG).text.count(", own cause") == 2
    assert "rule on yourself" in on_user(chief, "silence", administrator)


def test_an_administrator_gains_no_rating_from_a_running_match(chief, administrator, troll):
    match = play_until(begin(administrator, troll, rated=True), administrator)
    assert "could win you your rated match" in on_user(chief, "ban", troll)
    assert "could spare you a loss" in on_match(chief, "abort", match)
    password = {"password1": "a long new one", "password2": "a long new one", "note": "Why not."}
    assert "could win you" in chief.post(f"{USERS}{troll.pk}/password/", password).text
    assert (
        "could win you"
        in chief.post(f"{USERS}{troll.pk}/change/", {"username": "x1x", "note": "Why not."}).text
    )
    stored = User.objects.get(pk=troll.pk)
    assert (logged(), stored.password, stored.username) == ([], troll.password, "troll")
    assert "has been silenced" in on_user(chief, "silence", troll)


def test_an_administrator_gains_no_rating_from_a_finished_match(
    chief, moderator_client, administrator, troll
):
    lost, won = lose(administrator, troll, rated=True), lose(troll, administrator, rated=True)
    assert "raise your own rating" in on_match(chief, "annul", lost)
    assert "has been annulled" in on_match(chief, "annul", won)
    assert "raise your own rating" in on_match(chief, "reinstate", won)
    assert administrator.ratings.get().value == 1480
    assert "has been reinstated" in on_match(moderator_client, "reinstate", won)


def test_an_administrator_who_plays_learns_nothing_from_spectators_until_the_end(
    chief, administrator, troll, astrid, make_user
):
    match = begin(administrator, astrid)
    chat.say(match=match, author=troll, text="she holds two forests")
    report = file_report(
        reporter=make_user("other"), accused=troll, reason="other", details="wrote forests", match_id=match.id
    )
    path = f"{REPORTS}{report.pk}/change/"
    assert "forests" not in chief.get(path).text + chief.get(REPORTS).text
    assert chief.get(REPORTS, {"details__contains": "forests"}).status_code == 400
    actions.resign(match_id=match.id, user_id=administrator.pk)
    assert chief.get(path).text.count("forests") == 2
