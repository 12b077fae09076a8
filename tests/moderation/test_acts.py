import pytest

from accounts.models import User
from accounts.tokens import make_token
from games import store
from moderation.models import Act, Report
from moderation.reports import file_report
from tests.accounts.entering import log_in, who
from tests.members.tables import begin, lose, play_until


@pytest.fixture
def troll(make_user):
    return make_user("troll")


@pytest.fixture
def rule(desk, make_user, troll):
    """Report the troll, and rule on that report. Gives the page that follows."""

    def act(kind, match=None, accused=troll, **fields):
        report = file_report(
            reporter=make_user("astrid"), accused=accused, reason="abuse", match_id=match.id if match else ""
        )
        path = f"/admin/moderation/report/{report.pk}/change/"
        return desk.post(path, {"kind": kind, **fields}, follow=True).text

    return act


def logged():
    return [(str(act.moderator), act.kind, str(act.user)) for act in Act.objects.order_by("id")]


def test_a_warning_shows_until_it_is_acknowledged(rule, api, troll):
    assert "needs a note" in rule("warn", note=" ")
    rule("warn", note="Mind <b>your</b> words.")
    client = api(troll)
    assert all("Mind &lt;b&gt;your" in client.get(path).text for path in ("/", "/friends/"))
    client.post("/accounts/warning/")
    assert "Mind" not in client.get("/").text
    assert logged() == [("warden", "warn", "troll")]
    assert Report.objects.get().closed_at


def test_a_silence_closes_the_chat_until_it_is_lifted(rule, api, troll, make_user):
    match = begin(troll, make_user("astrid"))

    def say():
        return api(troll).post(f"/api/v1/matches/{match.id}/chat/", {"text": "hi"}).status_code

    rule("silence", days=7)
    act = Act.objects.get()
    assert (say(), round((act.until - act.created_at).total_seconds() / 86400)) == (403, 7)
    rule("unsilence")
    assert say() == 201


def test_a_ban_ends_sessions_tokens_and_games_until_it_is_lifted(rule, api, client, troll, make_user):
    match = play_until(begin(troll, make_user("astrid")), troll)
    session, token = api(troll), make_token(user=troll)
    rule("ban")
    assert who(session) is None
    assert api().get("/api/v1/me/", HTTP_AUTHORIZATION=f"Bearer {token}").status_code == 403
    assert store.load(match.id).seat_of(troll.pk).place == 2
    assert "already banned" in rule("ban")
    rule("unban")
    log_in(client, "troll")
    assert who(client) == "troll"
    assert logged() == [("warden", "ban", "troll"), ("warden", "unban", "troll")]


def test_annulling_takes_the_rating_back_once(rule, troll, make_user):
    match = lose(make_user("astrid"), troll, rated=True)
    assert troll.ratings.get().value == 1520
    rule("annul", match)
    assert "already been annulled" in rule("annul", match)
    assert (troll.ratings.get().value, Act.objects.get().match_id) == (1500, match.id)


def test_a_dismissed_report_leaves_the_queue(rule, desk):
    rule("dismiss")
    lists = [desk.get("/admin/moderation/report/", query).text for query in ({}, {"state": "closed"})]
    assert ["troll</td>" in page for page in lists] == [False, True]
    assert logged() == [("warden", "dismiss", "troll")]
    found = [desk.get("/admin/moderation/act/", {"q": name}) for name in ("TROLL", "warden", "astrid", "who")]
    assert [page.context["cl"].result_count for page in found] == [1, 1, 0, 0]


def test_what_a_moderator_may_not_do(rule, warden, troll, make_user):
    assert "that you played in" in rule("annul", lose(warden, troll))
    assert "no match to annul" in rule("annul")
    assert "Only an administrator" in rule("dismiss", accused=warden)
    assert "Only an administrator" in rule("ban", accused=make_user("chief", is_superuser=True))
    assert "valid choice" in rule("flog")
    assert logged() == []
    assert not User.objects.filter(is_active=False).exists()
