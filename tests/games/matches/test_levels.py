"""`expert` is offered wherever a game has it, and a game with three levels does without."""

from dataclasses import replace

import pytest

from games.bots import turns
from games.catalogue import GAMES, LEVELS
from games.matches import store
from games.models import Move
from ladder import tasks
from ladder.catalogue import find_ladder
from ladder.matchmaking import queue
from ladder.models import Rating
from tests.harness.prepared import make_match
from tests.ladder.factories import let_wait
from tests.third_game import game as pig
from tests.training.matches import finish

ROUTE = "/api/v1/matches/"
POSITION = {"target": 20, "banked": [0, 0], "bonuses": [1, 2], "turn": 0, "pot": 0}
NO_EXPERT = "Pig has no bot of the level “expert”. Its levels are: easy, normal, hard."


@pytest.fixture(autouse=True)
def _two_pigs(monkeypatch):
    """Only Boar has an expert, which is the only bot that holds on an empty pot."""
    bots = {**pig.GAME.bots, "expert": lambda *_: "hold"}
    ladders = [replace(pig.GAME.ladders[0], name="boar")]
    monkeypatch.setitem(GAMES, "pig", pig.GAME)
    monkeypatch.setitem(GAMES, "boar", replace(pig.GAME, name="boar", bots=bots, ladders=ladders))


@pytest.fixture
def user(make_user):
    return make_user("astrid")


@pytest.fixture
def astrid(api, user):
    return api(user)


def open_table(client, game, seat):
    return client.post(ROUTE, {"game": game, "seats": ["me", seat]})


def on_open_table(action, **body):
    return lambda client, game: client.post(
        f"{ROUTE}{open_table(client, game, 'open').json()['id']}/{action}/", body
    )


def experts(match):
    return [(seat["name"], seat["character"]) for seat in match["seats"] if seat["level"] == "expert"]


WAYS_TO_SEAT = {
    "level": lambda client, game: open_table(client, game, " BOT: Expert "),
    "character": lambda client, game: open_table(client, game, "bot:odin"),
    "filling": on_open_table("bots", level="Expert "),
    "one seat": on_open_table("seats", number=1, seat="bot:odin"),
    "playing on": lambda client, game: client.post(
        "/api/v1/records/play-on/?level=expert", {"game": game, "position": POSITION}
    ),
}


def test_the_released_levels_stay_three_and_a_game_lists_its_own():
    assert LEVELS == ("easy", "normal", "hard")
    assert (GAMES["pig"].levels, GAMES["boar"].levels) == ([*LEVELS], [*LEVELS, "expert"])


@pytest.mark.parametrize("way", WAYS_TO_SEAT)
def test_an_expert_is_seated_only_if_the_game_has_one(astrid, way):
    assert experts(WAYS_TO_SEAT[way](astrid, "boar").json()) == [("bot:expert", "odin")]
    refusal = WAYS_TO_SEAT[way](astrid, "pig")
    assert (refusal.status_code, refusal.json()["detail"]) == (400, NO_EXPERT)


def test_an_unknown_bot_is_answered_with_those_that_the_game_has(astrid):
    with_expert, without = (open_table(astrid, game, "bot:thor").json()["detail"] for game in ("boar", "pig"))
    assert "expert" in with_expert and "odin" in with_expert
    assert "expert" not in without and "odin" not in without


def test_an_expert_stays_in_the_record_the_rematch_and_the_profile(astrid, user):
    route = f"{ROUTE}{finish(open_table(astrid, 'boar', 'bot:hel').json()['id'], user, 1).id}/"
    replay = astrid.post("/api/v1/records/replay/", astrid.get(route + "record/").json()).json()
    assert set(replay["characters"]) == {None, "hel"}
    assert experts(astrid.post(route + "rematch/").json()) == [("bot:expert", "hel")]
    assert "(Expert bot)" in astrid.get("/players/astrid/").text


@pytest.mark.parametrize(("game", "move"), [("boar", "hold"), ("pig", "roll")])
def test_a_hint_is_the_move_of_the_games_strongest_level(astrid, game, move):
    match_id = make_match(game, ["astrid", "bot:easy"], POSITION)
    assert astrid.post(f"{ROUTE}{match_id}/hint/").json()["move"] == move


def test_a_seated_expert_plays_on_as_hard_if_its_game_gives_the_level_up(user):
    match_id = make_match("boar", ["bot:expert", "astrid"], POSITION)
    del GAMES["boar"].bots["expert"]
    turns.take_turn(match_id=match_id, revision=store.load(match_id).revision)
    assert Move.objects.get(number=1).text == "roll"


def test_the_pages_offer_each_game_its_own_levels(astrid):
    cards = astrid.get("/").text.split('data-ladder="')[1:]
    offered = {card.split('"')[0]: 'value="expert"' in card for card in cards}
    assert (offered["boar"], offered["pig"]) == (True, False)
    assert "Take on Odin" in astrid.get("/opponents/?ladder=boar").text
    assert "Take on Odin" not in astrid.get("/opponents/?ladder=pig").text
    games = {one["name"]: set(one["games"]) for one in astrid.get("/api/v1/opponents/").json()["opponents"]}
    assert (games["odin"] & {"pig", "boar"}, games["freya"]) == ({"boar"}, set(GAMES))


@pytest.mark.parametrize(("game", "suggested"), [("boar", "Take on Odin"), ("pig", "Take on Bragi")])
def test_a_win_over_hard_leads_to_the_expert_if_there_is_one(astrid, user, game, suggested):
    match = finish(open_table(astrid, game, "bot:freya").json()["id"], user, 1)
    assert astrid.get(f"{ROUTE}{match.id}/next-step/").json()["next"]["text"] == suggested


def test_the_expert_is_ranked_only_in_games_that_have_it(api):
    tasks.tidy_ladders()
    listed = set(Rating.objects.filter(level="expert").values_list("ladder", flat=True))
    assert listed & {"pig-bots", "boar-bots"} == {"boar-bots"}
    assert set(api().get("/api/v1/players/bot:expert/").json()["ratings"]) == listed


@pytest.mark.parametrize(("game", "levels"), [("boar", {"hard", "expert"}), ("pig", {"hard", "normal"})])
def test_the_queue_fills_seats_with_the_nearest_of_the_games_levels(make_user, game, levels):
    ladder, robot = find_ladder(f"{game}-bots"), make_user("robot", is_bot=True)
    for level, value in {"easy": 1000, "normal": 1200, "hard": 1400}.items():
        Rating.objects.create(ladder=ladder.name, level=level, value=value)
    queue.join(user=robot, ladder=game, clock="standard")
    let_wait(10)
    tasks.pair_queue()
    match = store.load(robot.tickets.get().match_id)
    assert {seat.level for seat in match.seat_list if seat.level} == levels
