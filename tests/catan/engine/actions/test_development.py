from catan.engine import RULES
from tests.catan.scenario import RESOURCES, RICH, Scenario, zigzag


def test_a_bought_card_is_secret_and_playable_next_turn():
    scenario = Scenario({"hand": RICH}, deck={"monopoly": 1}).refuses("0 buy = knight", "cannot be drawn")
    scenario.play("0 buy = monopoly").refuses("0 buy", "no development cards").refuses(
        "0 monopoly ore", "was bought"
    )
    assert [scenario.events[0].seen_by(seat).get("card") for seat in (0, 1, None)] == ["monopoly", None, None]
    scenario.play("0 end", "1 roll = 2 3", "1 end", "2 roll = 2 3", "2 end")
    assert len(scenario.legal(0, "monopoly")) == 5


def test_an_older_card_of_the_same_kind_can_be_played():
    scenario = Scenario({"cards": ["knight"], "fresh": ["knight"]}).play("0 knight")
    assert (scenario.player(0)["cards"], scenario.player(0)["fresh"]) == ([], ["knight"])


def test_the_third_knight_can_win_before_the_robber_moves():
    scenario = Scenario(
        {"cards": ["knight"], "knights": 2, "settlements": ["D4:12"]}, options={"target": 3}, phase="roll"
    )
    assert RULES.places(scenario.play("0 knight").state) == [1, 2, 2]


def test_a_larger_army_takes_the_award():
    scenario = Scenario({"cards": ["knight"], "knights": 3}, {"knights": 3}, largest_army=1).play("0 knight")
    assert scenario.public_events("largest_army") == [{"seat": 0, "previous": 1, "knights": 4}]


def test_free_roads_before_the_roll_lead_back_to_it():
    scenario = Scenario({"cards": ["roadbuilding"], "settlements": ["D4:12"]}, phase="roll").play(
        "0 roadbuilding"
    )
    assert scenario.play("0 road D4:1").refuses("0 roll", "free roads").play("0 road D4:3").phase == "roll"


def test_road_building_stops_when_hemmed_in_and_needs_a_first_road():
    mine = {"cards": ["roadbuilding"], "settlements": ["B2:12"]}
    scenario = Scenario(mine, {"roads": ["B2:1", "B2:9"]}).play("0 roadbuilding", "0 road B2:11")
    assert scenario.phase == "build"
    assert Scenario(mine, {"roads": ["B2:1", "B2:11"]}).refuses("0 roadbuilding", "nowhere").legal(0) == [
        "end"
    ]


def test_the_first_free_road_can_win():
    player = {"cards": ["roadbuilding", "point"], "roads": zigzag("D", 4)}
    assert Scenario(player, options={"target": 3}).play("0 roadbuilding", "0 road D4:11").phase == "over"


def plenty_scenario(**bank):
    return Scenario({"cards": ["plenty"]}, {"hand": {name: 19 - bank.get(name, 0) for name in RESOURCES}})


def test_plenty_takes_two_as_far_as_the_bank_has_them():
    scenario = (
        plenty_scenario(wood=1, ore=5)
        .refuses("0 plenty ore", "two cards")
        .refuses("0 plenty wood wood", "bank")
    )
    assert scenario.legal(0, "plenty") == ["plenty ore ore", "plenty wood ore"]
    assert plenty_scenario(ore=1).play("0 plenty ore").hands[0] == {"ore": 1}
    assert plenty_scenario().refuses("0 plenty ore", "bank").legal(0) == ["end"]


def test_monopoly_tells_who_gave_how_many():
    scenario = Scenario({"cards": ["monopoly"], "hand": {"ore": 1}}, {"hand": {"ore": 2}}).play(
        "0 monopoly ore"
    )
    assert scenario.public_events("monopoly") == [{"seat": 0, "resource": "ore", "taken": [0, 2, 0]}]
