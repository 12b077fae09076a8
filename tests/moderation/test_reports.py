import pytest

from games import chat, play
from moderation.models import Report
from moderation.reports import REPORTS, file_report
from tests.members.tables import begin

QUEUE = "/admin/moderation/report/"


def test_a_report_reaches_the_queue_once_with_its_chat_as_text(api, make_user, desk):
    astrid, troll = make_user("astrid"), make_user("troll")
    match = begin(astrid, troll)
    chat.say(match=match, author=troll, text="<b>fool</b>")
    body = {"name": " TROLL", "reason": "Abuse ", "details": "<i>rude", "match": match.id.upper()}
    answers = [api(astrid).post("/api/v1/reports/", body) for _ in range(2)]
    report = Report.objects.get()
    assert [(answer.status_code, answer.json()) for answer in answers] == [(201, {"id": report.pk})] * 2
    assert f"{QUEUE}{report.pk}/change/" in desk.get(QUEUE).text
    page = desk.get(f"{QUEUE}{report.pk}/change/")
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


def test_a_moderator_who_plays_learns_nothing_from_spectators_until_the_end(desk, warden, make_user):
    match, watcher = begin(warden, make_user("astrid")), make_user("watcher")
    chat.say(match=match, author=watcher, text="she holds two forests")
    report = file_report(
        reporter=make_user("other"),
        accused=watcher,
        reason="other",
        details="wrote forests",
        match_id=match.id,
    )
    path = f"{QUEUE}{report.pk}/change/"
    assert "forests" not in desk.get(path).text + desk.get(QUEUE).text
    assert desk.get(QUEUE, {"details__contains": "forests"}).status_code == 400
    play.resign(match_id=match.id, user_id=warden.pk)
    assert desk.get(path).text.count("forests") == 2


def test_the_queue_is_for_moderators_only(api, make_user):
    report = file_report(reporter=make_user("astrid"), accused=make_user("troll"), reason="abuse")
    for user, status in ((make_user("astrid"), 302), (make_user("clerk", is_staff=True), 403)):
        for path in (f"{QUEUE}{report.pk}/change/", f"/admin/accounts/user/{report.accused_id}/moderate/"):
            assert api(user).get(path).status_code == api(user).post(path).status_code == status
