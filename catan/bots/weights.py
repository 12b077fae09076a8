"""The numbers behind a bot's judgement. Worth is counted in victory points, production in dots."""

import json
from pathlib import Path
from typing import NamedTuple

TUNED_PATH = Path(__file__).with_name("weights.json")


class Weights(NamedTuple):
    """All are positive. The defaults are rules of thumb: `normal` plays by them and tuning starts there."""

    # Production: the worth of a first dot of each resource, and how soon more of the same palls.
    wood: float = 1.0
    brick: float = 1.0
    wool: float = 0.9
    grain: float = 1.1
    ore: float = 1.1
    gold: float = 1.3
    saturation_dots: float = 9.0
    surplus_dot: float = 1.3
    """Divided by the bank's rate, what a dot is still worth in a glut."""
    variety: float = 0.8
    rarity: float = 0.15
    """How much more a resource is worth where the board has little of it."""
    road_pair: float = 0.1
    city_pair: float = 0.1
    late_roads: float = 0.3
    """How fast wood and brick lose their worth as the game goes on."""
    dot_per_roll: float = 0.004
    """Points for one dot over one roll."""
    pace: float = 400.0
    """Rolls left = `pace` × points needed ÷ (dots + `pace_dots`), mostly of the quickest player."""
    pace_dots: float = 25.0

    # Cards in the hand.
    resource_card: float = 0.08
    early_resource: float = 0.001
    """Added to `card` for each roll left."""
    scarcity: float = 0.5
    excess_card: float = 0.6
    """The share of its worth that a card keeps beyond the third of its kind."""
    discard_risk: float = 0.35
    delay_loss: float = 0.15
    """What a purchase loses by waiting for the next turn."""
    waiting_dots: float = 3.0
    """The dots at which waiting for one missing card halves a purchase."""
    bank_supply: float = 0.7
    second_goal: float = 0.3
    win_bonus: float = 2.0

    # Buildings and roads.
    settlement: float = 1.0
    city: float = 1.0
    city_site: float = 0.2
    room_beyond: float = 0.05
    """For each free corner two roads beyond a new settlement."""
    distance: float = 0.25
    contested: float = 0.3
    blocking: float = 0.15
    road_credit: float = 1.1
    spare_road_credit: float = 0.7
    road_length: float = 0.05
    road_award: float = 1.5
    early_award: float = 0.01
    """How much less the longest road is worth for each roll in which it could be lost again."""
    road_award_taken: float = 0.4
    road_defence: float = 0.6
    race_credit: float = 0.7

    # Development cards.
    point_card: float = 1.0
    knight_card: float = 0.3
    progress_card: float = 0.5
    early_development: float = 0.003
    army: float = 2.0
    army_slope: float = 1.0
    knight_for_army: float = 0.6
    knight_kept: float = 0.2
    plenty_kept: float = 0.5
    monopoly_kept: float = 0.9
    roadbuilding_kept: float = 0.3

    # Rivals.
    leader: float = 0.35
    rival_dots: float = 0.08
    own_hex: float = 2.5
    stolen_card: float = 1.0

    # The set-up.
    room: float = 0.15
    room_decay: float = 0.55
    first_cards: float = 0.1

    # Catastrophes.
    flood_discount: float = 0.03
    drought_discount: float = 0.02
    flood_loss: float = 0.5
    earthquake_loss: float = 0.7
    epidemic_loss: float = 0.7
    vaccination: float = 1.0
    irrigation: float = 1.0
    reclamation: float = 1.0
    new_corners: float = 0.4
    dike_credit: float = 0.8
    shared_land: float = 0.3
    """How much a rival's gain or loss from a hex counts beside one's own."""


VARIANT_ONLY = Weights._fields[Weights._fields.index("flood_discount") :]


def read_tuned() -> dict[str, Weights]:
    """The weights for the ladders `catan` and `catastrophes`."""
    return {name: Weights(**values) for name, values in json.loads(TUNED_PATH.read_bytes()).items()}
