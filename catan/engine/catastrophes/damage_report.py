"""The report of who lost what in a catastrophe."""

from catan.engine.board.geometry import (
    HEX_NAMES,
    corner_names,
    corners_of_hexes,
    indices_in,
    mask_of,
    side_names,
)
from catan.engine.cards import as_counts
from catan.engine.state import State
from games.rules import Json


def damage_between(before: State, after: State, struck: int) -> Json:
    losses = [_losses(before, after, seat) for seat in before.seats]
    return {
        "hexes": [
            {"hex": HEX_NAMES[hex_], "before": before.board.tile(hex_), "after": after.board.tile(hex_)}
            for hex_ in indices_in(struck)
        ],
        "losses": [{"seat": seat, **lost} for seat, lost in enumerate(losses) if any(lost.values())],
        "harbours": after.board.harbours_lost_since(before.board),
        "robber": before.robber != after.robber,
    }


def cost_of(damage: Json, before: State) -> Json:
    """Whether the damage changed nothing, and which seats lost something or stand on a changed hex."""
    hex_by_name = before.board.grid.hex_by_name
    changed = mask_of(hex_by_name[hit["hex"]] for hit in damage["hexes"] if hit["before"] != hit["after"])
    neighbours = {seat for seat in before.seats if before.buildings(seat) & corners_of_hexes(changed)}
    affected = sorted(neighbours | {loss["seat"] for loss in damage["losses"]})
    return {"harmless": not changed and not affected, "affected": affected}


def _losses(before: State, after: State, seat: int) -> Json:
    markers = before.cities[seat] & before.vaccinated & ~after.vaccinated
    return {
        "settlements": corner_names(before.settlements[seat] & ~after.settlements[seat]),
        "cities": corner_names(before.cities[seat] & ~after.buildings(seat)),
        "downgraded": corner_names(before.cities[seat] & after.settlements[seat]),
        "markers": corner_names(markers),
        "saved": corner_names(markers & after.cities[seat]),
        "roads": side_names(before.roads[seat] & ~after.roads[seat]),
        "cards": as_counts(before.hands[seat] - after.hands[seat]),
    }
