from random import Random

import pytest

from catan.engine import RULES
from catan.engine.actions.listed_moves import MAX_LISTED_CHOICES
from games import referee
from games.bots.decisions import prepare_job
from games.catalogue import GAMES, Observation
from games.chance import SeededChance
from games.core.review import review_record
from tests.catan.scenario import RESOURCES, position

EVERY_CARD = dict.fromkeys(RESOURCES, 19)
UNLISTED = " ".join(["discard", *["wood"] * 19, *["brick"] * 19, *["wool"] * 9])


def test_a_huge_hand_is_sent_a_short_list_and_may_discard_anything(api, island):
    table = island(hands=(EVERY_CARD, {}, {}), phase="discard")
    client = api(table.users[0])
    reply = client.get(table.url)
    assert len(reply.content) < 150_000
    assert reply.json()["legal_cut"] and UNLISTED not in reply.json()["legal"]
    assert "legal_cut" not in api(table.users[1]).get(table.url).json()
    after = client.post(f"{table.url}moves/", {"move": UNLISTED, "version": 0}).json()
    assert after["view"]["you"]["hand"] == {"wool": 10, "grain": 19, "ore": 19}
    assert "legal_cut" not in after


def test_a_hint_for_a_huge_hand_comes_from_the_short_list(api, island):
    table = island(hands=(EVERY_CARD, {}, {}), phase="discard", seats=["astrid", "bot:easy", "bot:easy"])
    client = api(table.users[0])
    listed = client.get(table.url).json()["legal"]
    assert prepare_job(table.match, 0, "hard").legal == listed
    assert client.post(f"{table.url}hint/").json()["move"] in listed


def test_a_list_is_cut_only_when_long_and_keeps_legal_moves_and_the_default():
    random, cuts = Random(1), set()
    for _ in range(40):
        hand = {name: random.choice([0, 2, 4, 5, 9, 19]) for name in RESOURCES} | {"ore": 8}
        gold = {"phase": "gold", "owed": [random.randint(1, 12), 0, 0]}
        for state in map(RULES.read_position, (position({"hand": hand}, phase="discard"), position(**gold))):
            legal, (texts, cut) = RULES.legal(state, 0), RULES.listed_moves(state, 0)
            listed = set(map(RULES.read_move, texts))
            assert cut == (len(legal) > MAX_LISTED_CHOICES) == (len(listed) < len(legal))
            assert 0 < len(texts) == len(listed) <= MAX_LISTED_CHOICES
            assert RULES.default_move(state, 0) in listed <= set(legal)
            assert RULES.listed_moves(state, 1) == ([], False)
            cuts.add((state.phase, cut))
    assert len(cuts) == 4


@pytest.mark.parametrize("level", GAMES["catan"].bots)
def test_a_bot_discards_from_the_short_list(level):
    state = RULES.read_position(position({"hand": EVERY_CARD, "settlements": ["D4:12"]}, phase="discard"))
    observation = Observation.of(RULES, state, 0, ())
    assert len(observation.legal) <= MAX_LISTED_CHOICES
    move = GAMES["catan"].bots[level](observation, Random(1))
    RULES.apply(state, 0, RULES.read_move(move), SeededChance(Random(1)))
    assert state.phase != "discard"


def test_the_review_judges_a_discard_that_was_not_listed():
    holder = {"hand": dict.fromkeys(RESOURCES, 6), "settlements": ["D4:12", "D4:4"]}
    start = position(holder, hexes={"D4": "forest 8"}, phase="discard")
    played = " ".join(["discard", *["wool"] * 3, *["grain"] * 6, *["ore"] * 6])
    assert played not in RULES.listed_moves(RULES.read_position(start), 0).texts
    review = review_record(GAMES["catan"], {"position": start, "moves": [f"0 {played}"]})
    assert [mistake["played"] for mistake in review["mistakes"]] == [played]


def test_the_referee_lists_every_move_unless_it_may_cut():
    request = {"game": "catan", "position": position({"hand": dict.fromkeys(RESOURCES, 8)}, phase="discard")}
    whole, cut = referee.judge(request), referee.judge({**request, "cut_legal": True})
    assert len(whole["legal"]["0"]) == 3951 and "legal_cut" not in whole
    assert (len(cut["legal"]["0"]), cut["legal_cut"]) == (381, [0])
