"""What players are told."""

import time

import pytest
from django.test import Client

from accounts.auth.tokens import make_token
from accounts.models import User
from accounts.privacy.deletion import delete_account
from games.realtime.identity import Caller
from games.refusals import Forbidden
from moderation.banned_visitors import PROOF_SECONDS
from moderation.models import Act, Notice
from tests.accounts.matches import begin, lose
from tests.accounts.sessions import log_in
from tests.moderation.admin_requests import hidden_fields, on_match, on_user

BAR = "/accounts/notices/"
BAN_PAGE = "/accounts/inactive/"


def browser_of(user):
    client = Client()
    client.force_login(user)
    return client


def understand(client, page):
    client.post("/accounts/warning/", {"notice": hidden_fields(page)["notice"]})


def test_a_warning_shows_on_every_page_until_it_is_acknowledged(moderator_client, troll, astrid):
    over, running, client = lose(troll, astrid), begin(troll, astrid), browser_of(troll)
    on_user(moderator_client, "warn", troll, note="Mind <b>your</b> words.")
    paths = (
        "/",
        "/friends/",
        "/nothing/",
        running.get_absolute_url(),
        f"{over.get_absolute_url()}replay/",
        BAR,
    )
    assert [path for path in paths if "Mind &lt;b&gt;your" not in client.get(path).text] == []
    assert "Mind" not in browser_of(astrid).get("/").text + Client().get(BAR).text
    understand(client, client.get("/").text)
    assert "Mind" not in client.get("/").text


def test_i_understand_clears_only_what_was_shown_and_only_for_its_reader(moderator_client, troll, astrid):
    client = browser_of(troll)
    on_user(moderator_client, "warn", troll, note="The first.")
    shown = client.get("/").text
    on_user(moderator_client, "warn", troll, note="The second.")
    understand(client, shown), understand(client, shown)
    understand(browser_of(astrid), client.get("/").text)
    for nonsense in ({}, {"notice": ["x", "²", "9" * 40]}):
        assert client.post("/accounts/warning/", nonsense).status_code == 302
    assert ["The first." in (page := client.get("/").text), "The second." in page] == [False, True]


def test_a_silenced_player_is_told_why_and_until_when_while_that_is_true(moderator_client, troll):
    client = browser_of(troll)
    on_user(moderator_client, "silence", troll, days=30, note="Insults.")
    end = Act.objects.get().until.isoformat()
    assert all(text in client.get("/").text for text in ("Insults.", end))
    on_user(moderator_client, "unsilence", troll, note="For the log.")
    page = client.get("/").text
    told = {text: text in page for text in ("Insults.", "You can chat again.", end, "For the log.")}
    assert list(told.values()) == [True, True, False, False]
    on_user(moderator_client, "silence", troll)
    assert "You can chat again." not in client.get("/").text


def test_the_right_password_shows_why_and_until_when_for_a_while(
    moderator_client, client, troll, monkeypatch
):
    on_user(moderator_client, "ban", troll, ban_days=7, note="<i>Cheating.")
    log_in(client, "troll", "guess")
    assert "Cheating." not in client.get(BAN_PAGE).text
    log_in(client, "troll")
    for page in (client.get(BAN_PAGE).text, client.get(BAN_PAGE).text):
        assert all(text in page for text in ("&lt;i&gt;Cheating.", Act.objects.get().until.isoformat()))
    later = time.time() + PROOF_SECONDS
    monkeypatch.setattr(time, "time", lambda: later)
    assert "Cheating." not in client.get(BAN_PAGE).text


def test_a_player_who_was_logged_in_is_told_of_their_ban(moderator_client, make_user):
    guest = make_user("visitor", is_guest=True)
    client = browser_of(guest)
    on_user(moderator_client, "ban", guest, note="Spam.")
    page = client.get("/").text
    assert all(text in page for text in ("Spam.", "until a moderator lifts it"))
    understand(client, page)
    assert ("Spam." in client.get("/").text, "Spam." in client.get(BAN_PAGE).text) == (False, True)


def test_a_session_from_before_a_new_password_is_told_nothing(moderator_client, troll):
    stale = browser_of(troll)
    troll.set_password("another long one")
    troll.save()
    on_user(moderator_client, "ban", troll, note="Spam.")
    assert "Spam." not in stale.get("/").text + stale.get(BAN_PAGE).text


def test_whoever_was_away_for_a_whole_ban_or_silence_still_learns_of_it(moderator_client, troll):
    for kind in ("silence", "unsilence", "ban", "unban"):
        on_user(moderator_client, kind, troll, note=f"Why we {kind}.")
    page = browser_of(troll).get("/").text
    told = ("was banned for a time", "Why we ban.", "Earlier, a moderator closed", "Why we silence.")
    assert [text for text in told if text not in page] == []
    assert [text for text in ("is banned", "A warning from") if text in page] == []


def test_a_banned_players_token_is_told_of_the_ban(moderator_client, client, troll):
    header = f"Bearer {make_token(user=troll)}"
    on_user(moderator_client, "ban", troll)
    assert (
        "account is banned" in client.get("/api/v1/me/", headers={"Authorization": header}).json()["detail"]
    )
    with pytest.raises(Forbidden, match="account is banned"):
        Caller("", "en", "", header).user()


@pytest.mark.parametrize(
    ("kinds", "sentence"),
    [(["abort"], "stopped one"), (["annul"], "annulled the"), (["annul", "reinstate"], "reinstated the")],
)
def test_players_learn_what_was_last_done_to_their_match(moderator_client, troll, astrid, kinds, sentence):
    match = begin(troll, astrid) if kinds == ["abort"] else lose(troll, astrid)
    for kind in kinds:
        on_match(moderator_client, kind, match, note="Carl tipped us off.")
    for client in map(browser_of, (troll, astrid)):
        page, export = client.get(BAR).text, client.get("/settings/export/")
        assert (page.count("<form"), sentence in page, match.get_absolute_url() in page) == (1, True, True)
        assert [notice["kind"] for notice in export.json()["unread_notices"]] == kinds[-1:]
        assert "Carl" not in page + export.text


def test_the_export_has_the_reasons_that_were_meant_for_the_player(moderator_client, troll):
    for kind in ("warn", "ban", "unban"):
        on_user(moderator_client, kind, troll, note=f"Why we {kind}.")
    data = browser_of(troll).get("/settings/export/").json()
    assert [act["note"] for act in data["sanctions"]] == ["Why we warn.", "Why we ban.", ""]
    assert data["account"]["warning"] == "Why we warn."


def test_a_deleted_account_keeps_no_notice(moderator_client, troll, astrid):
    match = lose(troll, astrid)
    on_user(moderator_client, "warn", troll)
    delete_account(user_id=troll.pk)
    on_match(moderator_client, "annul", match)
    assert [notice.user for notice in Notice.objects.all()] == [User.objects.get(pk=astrid.pk)]
