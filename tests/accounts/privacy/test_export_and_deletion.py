"""Exporting and deleting an account, and forgetting guests."""

from datetime import timedelta
from unittest.mock import Mock

import pytest
from allauth.account.models import EmailAddress
from django.apps import apps
from django.test import Client
from django.utils import timezone

from accounts.auth.tokens import make_token
from accounts.models import Invitation, InvitationUse, User
from accounts.privacy.deletion import delete_account
from accounts.privacy.registry import registered
from accounts.relations import relate
from accounts.tasks import delete_idle_guests_and_sessions
from clubs import editing, joining
from games import chat
from games.catalogue import GAMES
from games.core.clocks import PRESETS
from games.matches import store
from ladder.matchmaking import queue
from moderation.reports import file_report
from tests.accounts.matches import begin, lose, play_until
from tests.accounts.sessions import log_in, sign_up, who
from tests.harness.prepared import PASSWORD
from tests.moderation.factories import perform_act
from tests.training.progress import train
from tournaments import chat as tournament_chat
from tournaments import creation, entries


@pytest.fixture
def history(client, make_user):
    """Astrid, who is logged in, has lost one rated match to Bjorn and is in the middle of another."""
    astrid, bjorn = make_user("astrid", email="astrid@example.org"), make_user("bjorn")
    EmailAddress.objects.create(user=astrid, email=astrid.email, verified=True, primary=True)
    over, running = lose(astrid, bjorn, rated=True), play_until(begin(astrid, bjorn), astrid)
    chat.say(match=over, author=astrid, text="astrid says 你好")
    chat.say(match=over, author=bjorn, text="private to bjorn")
    relate(user=astrid, other=bjorn, kind="follow"), relate(user=bjorn, other=astrid, kind="follow")
    InvitationUse.objects.create(user=astrid, invitation=Invitation.objects.create(note="For Astrid"))
    club = editing.create_club(user=astrid, name="Fjord Folk")
    joining.join(club_id=club.id, user=bjorn, key=club.key)
    cup = creation.create(organiser=bjorn, name="Cup", game=GAMES["ravens"], clock=PRESETS["daily"], rounds=1)
    entries.join(tournament_id=cup.id, user=astrid)
    tournament_chat.say(tournament=cup, author=astrid, text="astrid is ready")
    make_token(user=astrid, label="astrid's laptop")
    file_report(reporter=astrid, accused=bjorn, reason="other", details="from astrid")
    file_report(reporter=make_user("informer"), accused=astrid, reason="abuse")
    perform_act(moderator=make_user("warden"), kind="warn", user=astrid, note="Be kind.")
    client.force_login(astrid)
    return astrid, bjorn, over, running


def test_the_export_holds_the_users_data_and_no_secret(client, history):
    astrid, _, over, running = history
    answer = client.get("/settings/export/")
    data = answer.json()
    assert (data["account"]["name"], data["addresses"][0]["email"]) == ("astrid", "astrid@example.org")
    assert (data["following"], data["chat"][0]["text"]) == (["bjorn"], "astrid says 你好")
    assert [(match["id"], match["place"]) for match in data["matches"]] == [(over.id, 2), (running.id, None)]
    assert client.get(data["matches"][0]["record"]).json()["id"] == over.id
    assert data["ladders"]["changes"][0]["change"] == data["ladders"]["ratings"][0]["value"] - 1500 == -20
    assert (data["reports"][0]["details"], data["sanctions"][0]["note"]) == ("from astrid", "Be kind.")
    secrets = (running.secret, astrid.password, astrid.tokens.get().digest, "informer", "warden", "private")
    assert [secret for secret in secrets if secret in answer.text] == []


def test_deleting_needs_the_password(client, history):
    assert "This is not your password." in client.post("/settings/delete/", {"password": "guess"}).text
    assert who(client) == "astrid"


def test_deleting_leaves_no_trace_of_the_name_and_keeps_the_opponents_records(client, api, history):
    astrid, bjorn, over, running = history
    elsewhere = api(astrid)
    client.post("/settings/delete/", {"password": PASSWORD})
    assert (who(client), who(elsewhere)) == (None, None)
    traces = [model for model in apps.get_models() if "astrid" in str(list(model.objects.values())).lower()]
    assert traces == []
    gone = User.objects.get(pk=astrid.pk).username
    assert sorted(api().get(f"/api/v1/matches/{over.id}/record/").json()["players"]) == [gone, "bjorn"]
    assert api().get("/api/v1/players/bjorn/").json()["ratings"]["ravens"]["rating"] == 1520
    assert store.load(running.id).seat_of(bjorn.pk).place == 1
    assert "wrong" in log_in(client, gone).text
    assert sign_up(Client(), "astrid").status_code == 302


def test_a_guest_deletes_without_a_password(client, db):
    client.post("/api/v1/guest/", content_type="application/json")
    client.post("/settings/delete/")
    assert User.objects.get().deleted_at


def test_only_old_guests_who_left_nothing_are_forgotten(make_user):
    old = {"date_joined": timezone.now() - timedelta(days=8)}
    make_user("idle", is_guest=True, **old), make_user("new", is_guest=True)
    make_user("returning", is_guest=True, seen_at=timezone.now(), **old)
    member = make_user("member", **old)
    lose(make_user("played", is_guest=True, **old), member)
    file_report(reporter=member, accused=make_user("reported", is_guest=True, **old), reason="abuse")
    delete_idle_guests_and_sessions()
    assert set(map(str, User.objects.all())) == {"new", "returning", "member", "played", "reported"}


def test_the_export_keeps_its_sections(client, history):
    data = client.get("/settings/export/").json()
    assert list(data) == [
        *(
            "exported_at",
            "account",
            "addresses",
            "tokens",
            "invitations_used",
            "following",
            "muted",
            "blocked",
        ),
        *(
            "matches",
            "chat",
            "inbox",
            "ladders",
            "clubs",
            "club_texts",
            "tournaments",
            "training",
            "reports",
            "sanctions",
            "unread_notices",
        ),
    ]
    assert data["account"]["warning"] == "Be kind."


def test_what_is_declared_erased_is_gone_after_a_deletion(api, history, django_capture_on_commit_callbacks):
    astrid = history[0]
    train(api, astrid)
    queue.join(user=astrid, ladder="ravens", clock="daily")
    erased = {model for app in registered() for model in app.erased}

    def models_with_her_rows():
        return {
            model
            for model in erased
            for field in model._meta.fields
            if field.related_model is User and model.objects.filter(**{field.name: astrid}).exists()
        }

    assert models_with_her_rows() == erased, "Give `history` a row of every model that is erased."
    with django_capture_on_commit_callbacks(execute=True):
        delete_account(user_id=astrid.pk)
    assert models_with_her_rows() == set()


def test_an_error_in_one_app_undoes_the_whole_deletion(history, monkeypatch):
    astrid = history[0]
    monkeypatch.setattr(registered()[-1], "erase", Mock(side_effect=OSError))
    with pytest.raises(OSError):
        delete_account(user_id=astrid.pk)
    astrid.refresh_from_db()
    assert (astrid.username, astrid.tokens.count(), astrid.chat_messages.count()) == ("astrid", 1, 1)
