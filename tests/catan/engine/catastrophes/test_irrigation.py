from tests.catan.scenario import VARIANT, Scenario

HAND = {"wood": 3, "ore": 2}


def coastal(tile, **keys):
    return Scenario({"settlements": ["B2:12"], "hand": HAND}, hexes={"B2": tile}, options=VARIANT, **keys)


def test_the_price_is_any_three_cards_or_five_for_desert():
    scenario = coastal("fields").refuses("0 irrigate B2 wood wood wood ore ore", "exactly 3")
    assert scenario.legal(0, "irrigate") == [
        f"irrigate B2 wood {rest}" for rest in ("ore ore", "wood ore", "wood wood")
    ]
    scenario.refuses("0 irrigate B2 ore ore ore", "don't have").refuses(
        "0 irrigate D4 wood wood wood", "need a building"
    )
    coastal("desert").refuses("0 irrigate B2 wood wood wood", "exactly 5")
    coastal("fields 5").refuses("0 irrigate B2 wood wood wood", "no chip")


def test_what_the_stock_cannot_supply_cannot_be_bought():
    five = "0 irrigate B2 wood wood wood ore ore"
    for scenario, line, reason in (
        (coastal("fields", stock_chips=[]), "0 irrigate B2 wood wood wood", "no chip left"),
        (coastal("desert", stock_chips=[]), five, "no chip left"),
        (coastal("desert", stock_tiles={"desert": 2}), five, "no tile left"),
        (coastal("hills 5", stock_tiles={"hills": 2}), "0 afforest B2 ore", "no forest left"),
    ):
        assert scenario.refuses(line, reason).legal(0) == ["end"]
    coastal("desert").refuses(f"{five} = desert 6", "cannot be drawn")


def test_afforesting_takes_two_wood_and_another_card_and_returns_the_chip():
    scenario = coastal("hills 5", stock_chips=[]).refuses("0 afforest B2 wood", "another resource")
    assert scenario.legal(0, "afforest") == ["afforest B2 ore"]
    assert scenario.play("0 afforest B2 ore").position["stock_chips"] == [5]
    assert scenario.public_events("afforest")[0]["cost"] == {"wood": 2, "ore": 1}
    scenario.refuses("0 afforest B2 ore", "Only hills")


def test_a_way_to_water_may_end_at_a_rival_but_not_pass_one():
    def watered(rival):
        mine = {"settlements": ["C3:2"], "roads": ["C3:1", "B2:3"]}
        return Scenario(mine, {"settlements": [rival]}, options=VARIANT).view(0)["you"]["watered"]

    assert watered("B2:2") == ["B3", "C3", "C4"]
    assert watered("B2:4") == []


def test_the_building_on_the_hex_must_itself_have_the_way():
    player = {"settlements": ["B2:12", "D4:12"], "hand": HAND}
    scenario = Scenario(player, hexes={"D4": "hills"}, options=VARIANT)
    scenario.refuses("0 irrigate D4 wood wood wood", "way to water").refuses(
        "0 afforest D4 ore", "way to water"
    )


def test_an_irrigated_hex_produces():
    scenario = coastal("fields", phase="roll").play(
        "0 roll = 4 5", "0 irrigate B2 wood wood wood = 9", "0 end"
    )
    assert scenario.play("1 settle F2:6", "1 roll = 4 5").hands[0] == {"grain": 1, "ore": 2}
