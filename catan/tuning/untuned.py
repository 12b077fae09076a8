"""What the tuning for Catastrophes is measured against: `catan.tuning.untuned:hard` in the arena."""

from dataclasses import replace

from catan.bots.levels import HARD
from catan.bots.weights import PLAIN_PREVENTION, VARIANT_ONLY, Weights

_DEFAULTS = {name: getattr(Weights(), name) for name in VARIANT_ONLY}

hard = replace(
    HARD,
    skill=HARD.skill._replace(plans_prevention=False),
    variant=HARD.base._replace(**_DEFAULTS | PLAIN_PREVENTION),
)
"""`hard` with the base game's weights, and with no more planning of prevention than `easy` has."""
