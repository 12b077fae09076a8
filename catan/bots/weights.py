"""The weights of a bot's evaluation. Values are in victory points, and production is in dots."""

import json
from pathlib import Path
from typing import NamedTuple

TUNED_PATH = Path(__file__).with_name("weights.json")


class Weights(NamedTuple):
    """All weights are positive. `normal` uses the defaults, which are rules of thumb, and tuning starts
    there.
    """

    # Production. The first six are the value of a first dot of each resource.
    wood: float = 1.0
    brick: float = 1.0
    wool: float = 0.9
    grain: float = 1.1
    ore: float = 1.1
    gold: float = 1.3
    saturation_dots: float = 9.0
    """Past about this many dots of one resource, further dots are worth much less."""
    surplus_dot: float = 1.3
    """Divided by the bank's rate, this is the value of a dot that can only be traded away."""
    variety: float = 0.8
    """A bonus for each resource that the seat produces at all."""
    rarity: float = 0.15
    """How much more a resource is worth where the board has little of it."""
    road_pair: float = 0.1
    city_pair: float = 0.1
    """Bonuses for producing wood with brick (`road_pair`), and ore with grain."""
    late_roads: float = 0.3
    """How fast wood and brick lose their value as the seat gains points."""
    dot_per_roll: float = 0.004
    """Points for one dot over one roll."""
    pace: float = 400.0
    """Rolls left = `pace` × points needed ÷ (dots + `pace_dots`), mostly of the quickest player."""
    pace_dots: float = 25.0

    # Cards in the hand.
    resource_card: float = 0.08
    early_resource: float = 0.001
    """Added to `resource_card` for each roll left."""
    scarcity: float = 0.5
    """How much more a card is worth when the seat produces little of it."""
    excess_card: float = 0.6
    """The share of its value that a card keeps beyond the third of its kind."""
    discard_risk: float = 0.35
    """The share of a hand's value that is written off when it is over the discard limit."""
    delay_loss: float = 0.15
    """What a purchase loses by waiting for the next turn."""
    waiting_dots: float = 3.0
    """With this many dots of a resource, lacking one such card halves the value of a purchase."""
    bank_supply: float = 0.7
    """How much the production of other resources counts as a supply through the bank."""
    second_goal: float = 0.3
    """How much the second best purchase to save for counts beside the best."""
    win_bonus: float = 2.0
    """Added to the gain of a purchase that would win the match."""

    # Buildings and roads.
    settlement: float = 1.0
    city: float = 1.0
    city_site: float = 0.2
    """A settlement's bonus as the site of a future city."""
    room_beyond: float = 0.05
    """A bonus for each free corner two roads beyond a new settlement."""
    distance: float = 0.25
    contested: float = 0.3
    """Discounts on a site for each road that it needs (`distance`), and if a rival could get there first."""
    blocking: float = 0.15
    """A bonus for a site that takes a corner from a rival."""
    road_credit: float = 1.1
    spare_road_credit: float = 0.7
    """A road's gain as a share of its price: towards the best site (`road_credit`), and towards others."""
    road_length: float = 0.05
    road_award: float = 1.5
    early_award: float = 0.01
    """How much less the longest road is worth for each roll in which it could be lost again."""
    road_award_taken: float = 0.4
    """Added to `road_award` when it is taken from a rival."""
    road_defence: float = 0.6
    race_credit: float = 0.7
    """A road's gain as a share of its price, when it is built for the longest road."""

    # Development cards.
    point_card: float = 1.0
    knight_card: float = 0.3
    progress_card: float = 0.5
    early_development: float = 0.003
    """How much more knights and progress cards are worth for each roll left."""
    army: float = 2.0
    army_slope: float = 1.0
    """How sharply the chance of the largest army rises with a lead in knights."""
    knight_for_army: float = 0.6
    knight_kept: float = 0.2
    plenty_kept: float = 0.5
    monopoly_kept: float = 0.9
    roadbuilding_kept: float = 0.3
    """The four `_kept` weights are the value of keeping that card for a better moment."""

    # Rivals.
    leader: float = 0.35
    """How much more a rival matters for each point that it has."""
    rival_dots: float = 0.08
    """How many points each of a rival's dots counts as."""
    own_hex: float = 2.5
    """How much worse it is to put the robber on one's own building than on a rival's."""
    stolen_card: float = 1.0

    # The set-up.
    room: float = 0.15
    room_decay: float = 0.55
    """`room` weighs the sites near a starting corner, and each further road multiplies that by this."""
    first_cards: float = 0.1

    # Catastrophes.
    flood_discount: float = 0.03
    drought_discount: float = 0.02
    flood_loss: float = 0.5
    earthquake_loss: float = 0.7
    epidemic_loss: float = 0.7
    vaccination: float = 1.5
    irrigation: float = 1.5
    reclamation: float = 1.5
    """These three multiply the expected gain from that kind of prevention."""
    new_corners: float = 0.4
    dike_credit: float = 0.8
    """Only a bot that doesn't plan prevention uses these two, in place of `new_site` and `land_credit`."""
    shared_land: float = 0.3
    """How much a rival's gain or loss from a hex counts against the seat's own."""

    # Catastrophes, for a bot that plans prevention.
    scattered_pace: float = 1.5
    """How many times as long a match lasts on scattered land."""
    land_credit: float = 1.6
    """The gain of a dike or road that leads to new land, as a share of its price."""
    land_delay: float = 0.1
    """The discount on new land for each piece beyond the first."""
    new_site: float = 0.6
    """How much it counts that new land brings a better site for a settlement."""
    forest_chip: float = 0.9
    """The share that counts of the chip that a new forest is to get."""
    forest_credit: float = 0.7
    """The share of that chip's net gain that afforesting gains in advance."""


VARIANT_ONLY = Weights._fields[Weights._fields.index("flood_discount") :]
PLAIN_PREVENTION = {"vaccination": 1.0, "irrigation": 1.0, "reclamation": 1.0}
"""The weights of a bot that doesn't plan prevention."""


def read_tuned() -> dict[str, Weights]:
    """The weights for the ladders `catan` and `catastrophes`."""
    return {name: Weights(**values) for name, values in json.loads(TUNED_PATH.read_bytes()).items()}
