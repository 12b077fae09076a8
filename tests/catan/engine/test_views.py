from tests.catan.scenario import RICH, VARIANT, Scenario


def test_a_hex_shows_its_dangers_and_remedies():
    hexes = Scenario(hexes={"B2": "hills 8", "D4": "gold 5", "C3": "desert"}, options=VARIANT).view()["hexes"]
    threats = ["flood", "earthquake", "tornado"]
    assert hexes["B2"] == {
        "terrain": "hills",
        "chip": 8,
        "coastal": True,
        "threats": threats,
        "irrigation": None,
        "afforest": True,
    }
    assert hexes["D4"]["threats"] == ["earthquake", "volcano", "tornado", "epidemic"]
    assert [(hexes[name]["threats"], hexes[name]["irrigation"]) for name in ("C3", "C4")] == [
        ([], 5),
        ([], 3),
    ]


def test_the_base_game_shows_nothing_of_the_variant():
    view = Scenario(hexes={"B2": "hills 8"}).view(0)
    assert not any(
        tile["threats"] or tile["irrigation"] or tile["afforest"] for tile in view["hexes"].values()
    )
    assert list(view["costs"]) == list(view["you"]["unavailable"]) == ["road", "settlement", "city", "card"]


def test_point_cards_count_only_in_their_holders_view():
    scenario = Scenario({"cards": ["point"], "fresh": ["point"], "settlements": ["D4:12"]})
    public = scenario.view(1)["players"][0]
    assert (public["points"], public["card_count"], scenario.view(0)["you"]["points"]) == (1, 2, 3)


def test_a_seat_is_told_why_it_cannot_build():
    players = (
        {"settlements": ["B2:12"], "hand": {"wood": 2, "brick": 1}},
        {"settlements": ["D4:12"], "hand": RICH},
    )
    scenario = Scenario(*players, deck={}, stock_tiles={}, options=VARIANT)
    assert scenario.view(0)["you"]["unavailable"] == {
        "road": None,
        "settlement": "place",
        "city": "cards",
        "card": "stock",
        "irrigation": None,
        "afforestation": "stock",
        "vaccination": "place",
        "dike": "cards",
    }
    assert scenario.view(1)["you"]["unavailable"]["city"] == "phase"


def test_a_seat_is_told_why_it_cannot_play_a_card():
    scenario = Scenario(
        {"cards": ["knight", "roadbuilding", "plenty", "point"], "fresh": ["monopoly"]}, {"cards": ["knight"]}
    )
    assert scenario.view(0)["you"]["unplayable"] == {
        "knight": None,
        "roadbuilding": "useless",
        "plenty": None,
        "monopoly": "fresh",
    }
    assert scenario.play("0 plenty ore ore").view(0)["you"]["unplayable"]["knight"] == "played"
    assert scenario.view(1)["you"]["unplayable"] == {"knight": "phase"}
