"""What becomes of the reports, warnings and notes in a database of version 0.1."""

import sqlite3
import zipfile
from contextlib import closing
from datetime import timedelta

import pytest
from django.test import Client
from django.utils import timezone

from accounts.names import find_user
from accounts.privacy.deletion import delete_account
from accounts.privacy.export import export_user_data
from moderation import evidence
from moderation.models import KeptEvidence, Report
from moderation.notices import unread_by
from tests.harness.prepared import PASSWORD
from tests.harness.processes import ROOT
from tests.harness.site import Site

# The released site has a waiting report by astrid (1) about bjorn (4). Its operator is 3, carl 5, dagny 6.
WRITTEN_BY_THE_RELEASE = """
    UPDATE moderation_report SET created_at = '2020-01-02 00:00:00';
    INSERT INTO games_chatmessage (match_id, author_id, text, phrase, spectator, said_at)
        VALUES ('ns2ud9sdg3zy', 4, 'You turnip', '', 0, '2020-01-01 00:00:00');
    INSERT INTO moderation_act (moderator_id, user_id, kind, note, until, created_at) VALUES
        (3, 5, 'warn', 'Be kind.', NULL, '2020-01-01 00:00:00'),
        (3, 5, 'silence', 'Insults.', '2999-01-01 00:00:00', '2020-01-01 00:00:00'),
        (3, 6, 'ban', 'Astrid told us.', NULL, '2020-01-01 00:00:00');
    UPDATE accounts_user SET warning = 'Be kind.\nInsults.',
        silenced_until = '2999-01-01 00:00:00' WHERE id = 5;
    UPDATE accounts_user SET is_active = 0 WHERE id = 6;
"""


@pytest.fixture(scope="module")
def upgraded(tmp_path_factory):
    folder = tmp_path_factory.mktemp("upgrade")
    with zipfile.ZipFile(ROOT / "tests/releases/0.1/site.zip") as released:
        files = [released.extract(name, folder / "released") for name in ("longhouse.sqlite3", "secret-key")]
    with closing(sqlite3.connect(files[0])) as database:
        database.executescript(WRITTEN_BY_THE_RELEASE)
    with zipfile.ZipFile(folder / "site.zip", "w") as backup:
        for file in files:
            backup.write(file, file.rpartition("/")[2])
    site = Site(folder)
    site.manage("restore", folder / "site.zip").check_returncode()
    with site:
        yield site


def notices_of(name):
    return [(notice.kind, notice.text) for notice in unread_by(find_user(name))]


def told_of_ban(name):
    login = {"login": name, "password": PASSWORD}
    page = Client(SERVER_NAME="localhost").post("/accounts/login/", login, follow=True).text
    return page + str(export_user_data(find_user(name)))


def chat_after_deleting_the_accused():
    report = Report.objects.get()
    delete_account(user_id=report.accused_id)
    left = KeptEvidence.objects.get().erase_at - timezone.now()
    return [line.text for line in evidence.evidence_for(report, find_user("operator")).chat], left


def test_unread_warnings_and_running_silences_become_notices(upgraded):
    assert upgraded.call(notices_of, "carl") == [("warn", "Be kind."), ("silence", "Insults.")]


def test_the_note_of_an_earlier_ban_stays_in_the_log(upgraded):
    told = upgraded.call(told_of_ban, "dagny")
    assert ("until a moderator lifts it" in told, "Astrid told us." in told) == (True, False)


def test_a_report_that_was_waiting_keeps_its_lines_for_the_whole_time(upgraded):
    chat, left = upgraded.call(chat_after_deleting_the_accused)
    assert chat == ["Grüß dich, 烏鴉", "You turnip"]
    assert evidence.KEPT_FOR - timedelta(hours=1) < left <= evidence.KEPT_FOR
