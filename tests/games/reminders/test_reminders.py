"""Turn reminders, sent to a real mail server."""

import subprocess
import sys

import pytest
from allauth.account.models import EmailAddress
from django.core.signing import Signer
from django.db.models import F
from django.test import Client

from accounts.models import User
from games.models import Match, Move
from games.reminders import sending
from games.reminders.tasks import send_reminders
from tests.accounts.mailbox import Mailbox, links_in
from tests.accounts.matches import begin, play_until


@pytest.fixture
def mailbox(settings):
    with Mailbox() as box:
        box.use_in(settings)
        yield box


@pytest.fixture
def astrid(make_user):
    user = make_user("astrid", turn_mail=True)
    EmailAddress.objects.create(user=user, email="astrid@example.org", verified=True, primary=True)
    return user


@pytest.fixture
def her_turn(astrid, make_user):
    return lambda clock="daily": play_until(begin(astrid, make_user("Björn"), clock=clock), astrid)


def after(time):
    Move.objects.update(played_at=F("played_at") - time)
    Match.objects.update(started_at=F("started_at") - time)
    User.objects.update(reminded_at=F("reminded_at") - time)
    send_reminders()


def test_one_digest_for_all_waiting_games_and_no_more_without_news(mailbox, her_turn):
    matches = her_turn(), her_turn()
    send_reminders()
    assert mailbox.mails == []
    after(sending.GRACE)
    after(sending.QUIET * 3)
    [mail] = mailbox.to("astrid@example.org")
    assert mail["Subject"] == "[Longhouse] It is your turn in 2 games"
    assert "Odin's Ravens against Björn, about 48 hours left" in mail.get_content()
    assert set(links_in(mail)[:2]) == {f"http://testserver/matches/{match.id}/" for match in matches}


def test_news_waits_for_the_quiet_time(mailbox, her_turn):
    her_turn()
    after(sending.GRACE)
    her_turn()
    after(sending.QUIET / 2)
    assert len(mailbox.mails) == 1
    after(sending.QUIET / 2)
    assert len(mailbox.mails) == 2


@pytest.mark.parametrize("hindrance", ["unwanted", "unconfirmed", "banned", "live", "not her turn"])
def test_no_mail(mailbox, her_turn, make_user, hindrance):
    match = her_turn("standard" if hindrance == "live" else "daily")
    User.objects.update(turn_mail=hindrance != "unwanted", is_active=hindrance != "banned")
    EmailAddress.objects.update(verified=hindrance != "unconfirmed")
    if hindrance == "not her turn":
        play_until(match, make_user("Björn"))
    after(sending.GRACE)
    assert mailbox.mails == []


@pytest.mark.parametrize(("language", "words"), [("de", "Du bist in 1 Partie am Zug"), ("zh-hant", "輪到你")])
def test_in_the_users_language(mailbox, her_turn, language, words):
    her_turn()
    User.objects.update(language=language)
    after(sending.GRACE)
    assert words in mailbox.mails[0]["Subject"]
    assert "against" not in mailbox.mails[0].get_content()


def test_a_mail_that_failed_is_sent_later(mailbox, her_turn):
    her_turn()
    mailbox.refusing = True
    after(sending.GRACE)
    assert mailbox.mails == []
    mailbox.refusing = False
    send_reminders()
    assert len(mailbox.mails) == 1


def test_two_runs_at_once_send_one_mail(mailbox, her_turn, monkeypatch):
    her_turn()
    look = sending._waiting_seats

    def overtaken(now):
        found = look(now)
        monkeypatch.setattr(sending, "_waiting_seats", look)
        send_reminders()
        return found

    monkeypatch.setattr(sending, "_waiting_seats", overtaken)
    after(sending.GRACE)
    assert len(mailbox.mails) == 1


def test_one_click_unsubscribes_without_a_session(mailbox, her_turn, astrid):
    her_turn()
    after(sending.GRACE)
    [mail], program = mailbox.mails, Client(enforce_csrf_checks=True)
    link = links_in(mail)[-1]
    assert dict(mail.raw_items())["List-Unsubscribe"].strip() == f"<{link}>"
    assert mail["List-Unsubscribe-Post"] == "List-Unsubscribe=One-Click"
    assert (program.get(link).status_code, program.post(link[:-3] + "/").status_code) == (200, 404)
    assert User.objects.get(pk=astrid.pk).turn_mail
    program.post(link, {"List-Unsubscribe": "One-Click"})
    assert not User.objects.get(pk=astrid.pk).turn_mail


def test_a_link_in_mail_that_was_already_sent_still_works(client, astrid):
    key = Signer(salt="accounts.unsubscribe", sep=".").sign(str(astrid.pk))
    assert client.post(f"/unsubscribe/{key}/").status_code == 200
    assert not User.objects.get(pk=astrid.pk).turn_mail


@pytest.mark.slow
def test_a_new_worker_finds_and_schedules_the_task():
    # In a new process, because this module has imported the task itself.
    script = (
        "from config.celery import app; app.loader.import_default_modules(); print(*app.conf.beat_schedule)"
    )
    assert send_reminders.name in subprocess.check_output([sys.executable, "-c", script], text=True).split()
