from datetime import timedelta

import pytest
from django.utils import timezone

from accounts.models import Relation
from games import chat


def heard(client, table):
    return [m["text"] or m["phrase"] for m in client.get(table.url + "chat/").json()["messages"]]


def test_spectators_chat_reaches_the_players_only_at_the_end(api, race, make_user):
    table = race()
    player, spectator = api(table.users[0]), api(make_user("eve"))
    player.post(table.url + "chat/", {"phrase": "good_luck"})
    spectator.post(table.url + "chat/", {"text": "fly forest!"})
    assert heard(player, table) == ["good_luck"]
    assert heard(spectator, table) == heard(api(), table) == ["good_luck", "fly forest!"]
    player.post(table.url + "resign/")
    assert heard(player, table) == ["good_luck", "fly forest!"]


def test_in_a_running_rated_match_only_accounts_read_the_spectators(api, race, make_user):
    table = race(ladder="ravens")
    player, spectator, guest = map(api, (table.users[0], make_user("eve"), make_user("g", is_guest=True)))
    for client, text in ((player, "hello"), (spectator, "fly forest!"), (guest, "caw")):
        client.post(table.url + "chat/", {"text": text})
    assert heard(api(), table) == heard(player, table) == ["hello"]
    assert heard(guest, table) == ["hello", "caw"]
    assert heard(spectator, table) == ["hello", "fly forest!", "caw"]
    player.post(table.url + "resign/")
    assert heard(api(), table) == ["hello", "fly forest!", "caw"]


def test_text_in_any_script_stays_as_typed_but_for_controls(api, race):
    table = race()
    client = api(table.users[0])
    client.post(table.url + "chat/", {"text": " <b>烏鴉</b>\r\n  Grüß\u202e dich\x07 "})
    assert heard(client, table) == ["<b>烏鴉</b> Grüß dich"]


@pytest.mark.parametrize("body", [{}, {"text": " "}, {"text": "x" * 301}, {"phrase": "boo"}, {"text": {}}])
def test_a_wrong_message_is_refused(api, race, body):
    table = race()
    assert api(table.users[0]).post(table.url + "chat/", body).status_code == 400


def test_a_muted_player_is_not_heard_and_a_silenced_one_cannot_speak(api, race):
    table = race()
    astrid, bjorn = table.users
    api(bjorn).post(table.url + "chat/", {"text": "caw"})
    Relation.objects.create(user=astrid, other=bjorn, kind="mute")
    assert heard(api(astrid), table) == []
    bjorn.silenced_until = timezone.now() + timedelta(hours=1)
    bjorn.save()
    refused = api(bjorn).post(table.url + "chat/", {"text": "caw"})
    assert refused.status_code == 403
    assert "Time left: 1\xa0hour." in refused.json()["detail"]


def test_a_flood_is_refused_with_the_time_to_wait(api, race, monkeypatch):
    monkeypatch.setattr(chat, "MESSAGES", type(chat.MESSAGES)("chat", 2, 10**9))
    table = race()
    answers = [api(table.users[0]).post(table.url + "chat/", {"text": "caw"}) for _ in range(3)]
    assert [answer.status_code for answer in answers] == [201, 201, 429]
    assert answers[2].headers["Retry-After"] in answers[2].json()["detail"]


def test_a_key_adds_one_message_for_each_author(api, race):
    table = race()
    first, second = map(api, table.users)
    said = [(first, "a"), (first, "a"), (second, "a"), (first, "b"), (first, ""), (first, None)]
    ids = [who.post(table.url + "chat/", {"text": "caw", "key": key}).json()["id"] for who, key in said]
    assert ids[0] == ids[1] and len(set(ids)) == len(heard(first, table)) == 5
    assert first.post(table.url + "chat/", {"text": "caw", "key": "k" * 65}).status_code == 400
