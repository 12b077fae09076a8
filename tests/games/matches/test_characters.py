"""House bots take their seats as characters of the cast."""

from importlib import import_module

import pytest
from django.apps import apps
from django.contrib.staticfiles import finders

from games.catalogue import ALL_LEVELS, GAMES
from games.core.cast import CAST, CHARACTERS
from games.matches.actions import resign
from games.models import Seat

ROUTE = "/api/v1/matches/"
NAMING = import_module("games.migrations.0014_name_house_bots")


@pytest.fixture
def astrid(api, make_user):
    return api(make_user("astrid"))


def table(client, *others):
    options = {"size": "large"} if len(others) > 3 else {}
    return client.post(ROUTE, {"game": "catan", "options": options, "seats": ["me", *others]}).json()


def act(client, match, action, **body):
    return client.post(f"{ROUTE}{match['id']}/{action}/", body).json()


def characters(match):
    return [seat["character"] for seat in match["seats"]]


def bots(match):
    return sorted(filter(None, characters(match)))


def record_of(client, match):
    act(client, match, "resign")
    return client.get(f"{ROUTE}{match['id']}/record/").json()


def replayed(client, record):
    return client.post("/api/v1/records/replay/", record).json()


def test_the_cast_is_ordered_by_level_and_its_names_are_no_levels():
    levels = [ALL_LEVELS.index(character.level) for character in CAST]
    assert levels == sorted(levels)
    assert len(CHARACTERS) == len(CAST) == 5 * len(ALL_LEVELS)
    assert not set(CHARACTERS) & set(ALL_LEVELS)


def test_each_character_has_a_portrait():
    assert [character.name for character in CAST if not finders.find(character.portrait)] == []


@pytest.mark.parametrize("level", GAMES["catan"].levels)
def test_five_bots_of_one_level_all_differ(astrid, level):
    match = table(astrid, *[f"bot:{level}"] * 5)
    assert len(set(bots(match))) == 5
    assert {CHARACTERS[name].level for name in bots(match)} == {level}
    assert {seat["name"] for seat in match["seats"]} == {"astrid", f"bot:{level}"}


def test_a_character_can_be_asked_for_as_people_type_it(astrid):
    match = table(astrid, "bot:hard", " BOT: Freya ", "open")
    assert characters(match) == [None, "bragi", "freya", None]
    assert match["seats"][2]["name"] == "bot:hard"
    assert act(astrid, match, "seats", number=2, seat="bot:freya")["revision"] == match["revision"]
    assert "Freya has taken" in act(astrid, match, "seats", number=2, seat="bot:skadi")["detail"]
    assert "Freya cannot have two" in act(astrid, match, "seats", number=3, seat="bot:freya")["detail"]
    assert bots(act(astrid, match, "seats", number=3, seat="bot:orm")) == ["bragi", "freya", "orm"]


def test_an_unknown_or_repeated_character_is_refused(astrid):
    assert "The characters are: tofa, " in table(astrid, "bot:thor", "open")["detail"]
    assert table(astrid, "bot:orm", "bot:orm")["detail"] == "Orm cannot have two seats."


def test_filling_a_table_adds_other_characters(astrid):
    match = table(astrid, "bot:ketil", "open", "open")
    assert bots(act(astrid, match, "bots", level="easy")) == ["ketil", "ratatosk", "tofa"]


def test_a_bot_avoids_the_name_of_a_person_at_the_table(api, make_user, astrid):
    freya = api(make_user("FREYA"))
    assert bots(table(freya, "bot:hard", "bot:hard")) == ["bragi", "skadi"]
    joined, invited = (table(astrid, "bot:hard", "bot:hard", "open") for _ in range(2))
    assert bots(joined) == ["bragi", "freya"]
    assert bots(act(freya, joined, "join")) == ["bragi", "skadi"]
    assert bots(act(astrid, invited, "seats", number=3, seat="@freya")) == ["bragi", "skadi"]


def test_a_namesake_plays_if_asked_for_or_if_nobody_else_is_left(api, make_user):
    freya = api(make_user("Freya"))
    assert bots(table(freya, "bot:freya", "bot:easy")) == ["freya", "tofa"]
    assert len(set(bots(table(freya, *["bot:hard"] * 5)))) == 5


def test_characters_stay_in_lists_the_record_its_replay_and_the_rematch(astrid):
    match = table(astrid, "bot:fenrir", "bot:mosi", "bot:normal")
    assert bots(match) == ["fenrir", "hervor", "mosi"]
    assert characters(astrid.get(ROUTE).json()["results"][0]) == characters(match)
    record = record_of(astrid, match)
    assert record["characters"] == replayed(astrid, record)["characters"] == characters(match)
    assert bots(act(astrid, match, "rematch")) == bots(match)


def test_a_bot_that_replaces_a_player_is_no_character(island):
    game = island()
    seat = resign(match_id=game.id, user_id=game.users[1].pk).seat_list[1]
    assert (seat.level, seat.character, seat.title) == ("normal", "", "bjorn")


def test_older_matches_and_their_records_get_the_same_characters(api, make_user, monkeypatch):
    tofa = api(make_user("Tofa"))
    matches = [table(tofa, "bot:easy", "bot:hard", "bot:easy") for _ in range(3)]
    Seat.objects.update(character="")
    records = [record_of(tofa, match) for match in matches]
    monkeypatch.setattr(NAMING, "BATCH", 2)
    NAMING.name_house_bots(apps, None)
    for record in records:
        assert "characters" not in record
        stored = Seat.objects.filter(match=record["id"]).order_by("number")
        named = [seat.character or None for seat in stored]
        assert named == replayed(tofa, record)["characters"]
        assert set(named) == {None, "ketil", "ratatosk", "freya"}


def test_a_record_cannot_bring_characters_of_its_own(astrid):
    record = record_of(astrid, table(astrid, "bot:easy", "bot:easy", "bot:easy"))
    record["players"] = ["astrid", "bot:easy", "bot:easy", "bot:easy"]
    strange = replayed(astrid, {**record, "characters": ["orm", "../logo", "freya", ["orm"]]})
    assert strange["characters"] == [None] * 4
    assert "“characters” must have one entry" in replayed(astrid, {**record, "characters": "orm"})["detail"]
