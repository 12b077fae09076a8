"""Rolling the dice: what the hexes produce, what happens when the bank runs short, and gold."""

from collections.abc import Sequence

from catan.engine.actions.bank import check_bank_holds
from catan.engine.actions.dice_deck import draw_dice
from catan.engine.actions.robber import roll_seven
from catan.engine.board.board import DESERT, GOLD
from catan.engine.board.geometry import HEX_CORNERS, HEX_NAMES, indices_in
from catan.engine.cards import ONE, RESOURCES, Cards, as_counts, counts, holds, size
from catan.engine.catastrophes.effects import CATASTROPHES, roll_catastrophe
from catan.engine.moves import Move
from catan.engine.state import Claim, Events, State
from games.rules import Chance, Event, IllegalMove, Json

CITY_YIELD = 2


def roll(state: State, seat: int, move: Move, chance: Chance, events: Events) -> None:
    from_deck = state.options.dice == "deck"
    first, second = state.dice = draw_dice(state, chance) if from_deck else (chance.die(), chance.die())
    state.rolled = True
    threatening = first == second and state.options.catastrophes
    if events is not None:
        reshuffled = {"reshuffled": True} if from_deck and not state.dice_drawn else {}
        events.append(Event("roll", {"seat": seat, "dice": [first, second], **reshuffled}))
        if threatening:
            events.append(Event("threat", {"seat": seat, "catastrophe": CATASTROPHES[first - 1].name}))
    number = first + second
    if number == 7:
        roll_seven(state, events)
        return
    state.phase = "build"
    if (claims := claims_on(state, number)) or events is not None:
        pay_claims(state, number, claims, state.robber, events)
    if threatening and state.phase == "build":
        roll_catastrophe(state, first, chance, events)


def claims_on(state: State, number: int) -> list[Claim]:
    """What the hexes with this number owe, before the robber and a short bank are considered."""
    claims = state.claims.get(number)
    if claims is None:
        claims = state.claims[number] = []
        for hex_ in indices_in(state.board.hexes_by_chip[number]):
            corners, terrain = HEX_CORNERS[hex_], state.board.terrains[hex_]
            if corners & state.built_corners:
                for seat, settlements in enumerate(state.settlements):
                    due = (settlements & corners).bit_count()
                    due += CITY_YIELD * (state.cities[seat] & corners).bit_count()
                    if due:
                        claims.append((hex_, seat, terrain, due))
    return claims


def pay_claims(
    state: State, number: int | None, claims: list[Claim], robber: int | None, events: Events
) -> None:
    asked: Cards = 0
    paid: list[Claim] = []
    gold: list[Claim] = []
    for claim in claims:
        hex_, _, terrain, due = claim
        if hex_ != robber:
            if terrain < DESERT:
                asked += due * ONE[terrain]
                paid.append(claim)
            else:
                gold.append(claim)
    short: list[Claim] = []
    if not holds(state.bank, asked):
        paid, short = _share_short_bank(paid, state.bank, asked)
    for _, seat, terrain, due in paid:
        state.receive(seat, due * ONE[terrain])
    if gold:
        _owe_gold(state, gold)
    if events is not None:
        blocked = [claim for claim in claims if claim[0] == robber]
        parts = {"gains": paid, "blocked": blocked, "short": short, "gold": gold}
        events.append(
            Event("produce", {"number": number, **{key: _claims_as_json(parts[key]) for key in parts}})
        )


def _share_short_bank(claims: list[Claim], bank: Cards, asked: Cards) -> tuple[list[Claim], list[Claim]]:
    """Split claims into paid and withheld. A resource that runs short is paid only to a sole claimant."""
    left = list(counts(bank))
    for resource, total in enumerate(counts(asked)):
        claimants = {seat for _, seat, terrain, _ in claims if terrain == resource}
        if total > left[resource] and len(claimants) > 1:
            left[resource] = 0
    paid, withheld = [], []
    for hex_, seat, resource, due in claims:
        given = min(due, left[resource])
        left[resource] -= given
        if given:
            paid.append((hex_, seat, resource, given))
        if given < due:
            withheld.append((hex_, seat, resource, due - given))
    return paid, withheld


def _claims_as_json(claims: Sequence[Claim]) -> list[Json]:
    return [
        {
            "seat": seat,
            "hex": HEX_NAMES[hex_],
            "resource": "gold" if kind == GOLD else RESOURCES[kind],
            "count": due,
        }
        for hex_, seat, kind, due in claims
    ]


def _from_the_roller_on(state: State) -> list[int]:
    return [*state.seats[state.turn :], *state.seats[: state.turn]]


def _owe_gold(state: State, claims: Sequence[Claim]) -> None:
    left = size(state.bank)
    for seat in _from_the_roller_on(state):
        state.owed[seat] = min(left, sum(due for _, claimant, _, due in claims if claimant == seat))
        left -= state.owed[seat]
    if any(state.owed):
        state.phase = "gold"


def gold_chooser(state: State) -> int:
    return next(seat for seat in _from_the_roller_on(state) if state.owed[seat])


def pending_double(state: State) -> int | None:
    """The face of a double whose catastrophe is waiting for the gold choices, if there is one."""
    if state.phase == "gold" and state.options.catastrophes and state.dice and state.dice[0] == state.dice[1]:
        return state.dice[0]
    return None


def take_gold(state: State, seat: int, move: Move, chance: Chance, events: Events) -> None:
    if size(move.cards) != state.owed[seat]:
        raise IllegalMove(
            "The number of cards that your gold gives you is %(count)d.", count=state.owed[seat]
        )
    check_bank_holds(state, move.cards)
    state.receive(seat, move.cards)
    state.owed[seat] = 0
    if events is not None:
        events.append(Event("take", {"seat": seat, "cards": as_counts(move.cards)}))
    if not any(state.owed):
        face = pending_double(state)
        state.phase = "build"
        if face:
            roll_catastrophe(state, face, chance, events)
