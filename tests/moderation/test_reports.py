from datetime import timedelta

import pytest
from celery import current_app
from django.apps import apps
from django.utils import timezone

from accounts.privacy.deletion import delete_account
from games import chat
from games.catalogue import GAMES
from games.core.clocks import PRESETS
from games.matches import seating
from moderation.models import Report
from moderation.reports import REPORTS, file_report
from moderation.tasks import erase_expired_evidence
from tests.accounts.matches import begin, lose
from tests.moderation.admin_requests import on_report

QUEUE = "/admin/moderation/report/"


def test_a_report_reaches_the_queue_once_with_its_chat_as_text(api, make_user, moderator_client):
    astrid, troll = make_user("astrid"), make_user("troll")
    match = begin(astrid, troll)
    chat.say(match=match, author=troll, text="<b>fool</b>")
    body = {"name": " TROLL", "reason": "Abuse ", "details": "<i>rude", "match": match.id.upper()}
    answers = [api(astrid).post("/api/v1/reports/", body) for _ in range(2)]
    report = Report.objects.get()
    assert [(answer.status_code, answer.json()) for answer in answers] == [(201, {"id": report.pk})] * 2
    assert f"{QUEUE}{report.pk}/change/" in moderator_client.get(QUEUE).text
    page = moderator_client.get(f"{QUEUE}{report.pk}/change/")
    assert all(text in page.text for text in ("&lt;b&gt;fool", "&lt;i&gt;rude", match.get_absolute_url()))
    assert match.secret not in page.text


@pytest.mark.parametrize(
    ("change", "status", "cause"),
    [
        ({"name": "astrid"}, 400, "yourself"),
        ({"name": "nobody"}, 404, "no player"),
        ({"reason": "dislike"}, 400, "reason"),
        ({"match": "nonsense"}, 404, "no such match"),
        ({"details": "x" * 2001}, 400, "2000"),
    ],
)
def test_a_bad_report_names_its_cause(api, make_user, change, status, cause):
    body = {"name": make_user("troll").username, "reason": "abuse", **change}
    answer = api(make_user("astrid")).post("/api/v1/reports/", body)
    assert (answer.status_code, cause in answer.json()["detail"], Report.objects.count()) == (status, True, 0)


def test_past_the_limit_the_page_keeps_what_was_typed(client, make_user, monkeypatch):
    monkeypatch.setattr("moderation.reports.REPORTS", REPORTS._replace(most=1, seconds=10**9))
    make_user("troll"), client.force_login(make_user("astrid"))
    pages = [client.post("/report/troll/", {"reason": "name", "details": word}) for word in ("one", "twice")]
    assert "Thank you" in pages[0].text
    assert "too much at once" in pages[1].text
    assert "twice</textarea>" in pages[1].text


def test_the_queue_is_for_moderators_only(api, make_user):
    report = file_report(reporter=make_user("astrid"), accused=make_user("troll"), reason="abuse")
    for user, status in ((make_user("astrid"), 302), (make_user("clerk", is_staff=True), 403)):
        for path in (f"{QUEUE}{report.pk}/change/", f"/admin/accounts/user/{report.accused_id}/moderate/"):
            assert api(user).get(path).status_code == api(user).post(path).status_code == status


def test_the_reported_lines_and_name_outlast_the_account_for_90_days(
    moderator_client, astrid, troll, monkeypatch
):
    match = begin(astrid, troll)
    chat.say(match=match, author=astrid, text="hello there")
    for text in ("you turnip", "you swede"):
        chat.say(match=match, author=troll, text=text)
        report = file_report(reporter=astrid, accused=troll, reason="name", match_id=match.id)
    path, start = f"{QUEUE}{report.pk}/change/", timezone.now()
    assert moderator_client.get(path).text.count("you turnip") == 1
    delete_account(user_id=troll.pk)

    def stored_after(days):
        monkeypatch.setattr(timezone, "now", lambda: start + timedelta(days=days))
        erase_expired_evidence()
        everything = str([list(model.objects.values()) for model in apps.get_models()])
        page = moderator_client.get(path).text
        return {
            text in place for text in ("you turnip", "you swede", "troll") for place in (page, everything)
        }

    assert (stored_after(89), stored_after(90)) == ({True}, {False})
    assert all(text in moderator_client.get(path).text for text in ("hello there", "no lines of it are kept"))
    assert erase_expired_evidence.name in current_app.conf.beat_schedule


def test_a_report_names_only_a_match_in_which_the_accused_played_or_wrote(api, astrid, troll, make_user):
    match = begin(astrid, make_user("bjorn"))
    invitation = seating.open_table(
        host=astrid, game=GAMES["ravens"], options={}, clock=PRESETS["daily"], seats=["me", "@troll"]
    )

    def send(match):
        return api(astrid).post("/api/v1/reports/", {"name": "troll", "reason": "abuse", "match": match.id})

    for answer in map(send, (match, invitation)):
        assert (answer.status_code, answer.json()["detail"]) == (
            400,
            "troll neither played nor wrote in this match.",
        )
    chat.say(match=match, author=troll, text="boo")
    assert send(match).status_code == 201


def test_the_page_offers_to_send_the_report_without_a_strangers_match(client, astrid, troll, make_user):
    client.force_login(astrid)
    page = client.get("/report/troll/", {"match": begin(astrid, make_user("bjorn")).id}).text
    assert all(text in page for text in ("had no part in it", 'action="/report/troll/"'))


def test_an_earlier_report_with_a_strangers_match_cannot_annul_it(moderator_client, astrid, troll, make_user):
    match = lose(astrid, make_user("bjorn"))
    report = Report.objects.create(reporter=astrid, accused=troll, reason="cheating", match_id=match.id)
    assert "neither played nor wrote" in moderator_client.get(f"{QUEUE}{report.pk}/change/").text
    assert "had no part in this match" in on_report(moderator_client, "annul", report)


def test_a_search_finds_closed_reports_too(moderator_client, astrid, troll):
    match = lose(astrid, troll)
    closed = file_report(reporter=astrid, accused=troll, reason="abuse", match_id=match.id)
    waiting = file_report(reporter=astrid, accused=troll, reason="name")
    on_report(moderator_client, "dismiss", closed)

    def found(**query):
        return list(moderator_client.get(QUEUE, query).context["cl"].result_list)

    assert (found(), found(state="closed"), found(q=match.id.upper())) == ([waiting], [closed], [closed])
    assert found(q=" TROLL") == found(q="astrid") == [waiting, closed]
    assert (found(q="troll", state="closed"), found(q="troll", state="waiting")) == ([closed], [waiting])
    assert found(q="nobody") == []
    assert 'name="state" value="closed"' in moderator_client.get(QUEUE, {"state": "closed"}).text
