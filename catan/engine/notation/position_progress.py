"""Reading a position's turn, phase and offer, and checking that play can continue from there."""

from collections.abc import Callable

from catan.engine.actions.building import open_corners
from catan.engine.actions.development import FREE_ROADS, can_place_road
from catan.engine.actions.dice_deck import DRAWS_PER_DECK
from catan.engine.actions.robber import discards_due, robber_sites
from catan.engine.actions.setup import first_road_sites, placing_order, roadless_settlement
from catan.engine.actions.trading import OFFERS_PER_TURN, check_acceptable, check_terms, is_open
from catan.engine.board.geometry import corners_next_to, corners_of_sides
from catan.engine.cards import Cards, size
from catan.engine.moves import ACCEPT, ANY_CARDS, DECLINE, Move
from catan.engine.notation.position_fields import Field
from catan.engine.options import ROUNDS
from catan.engine.state import PHASES, Dice, State
from games.rules import BadPosition, IllegalMove

PROGRESS_KEYS = (
    *("turn", "paired", "round", "phase", "longest_road", "largest_army", "dice_drawn"),
    *("dice", "rolled", "card_played", "free_roads", "owed", "offers", "offer"),
)
_ANSWERS = ("accept", "decline", "counter")
_BEFORE_THE_ROLL = ("setup", "refuge", "roll")
_EITHER_SIDE_OF_THE_ROLL = ("robber", "roadbuilding", "over")
_IN_A_PAIRED_TURN = ("build", "robber", "roadbuilding", "over")
_MOST_GOLD = 39
"""The most cards that gold could owe a seat: every building would lie between three gold hexes."""


def read_progress(state: State, fields: dict[str, Field]) -> None:
    last_seat = state.seats[-1]
    state.turn = fields["turn"].number(0, last_seat, 0)
    state.round = fields["round"].number(1, ROUNDS[-1], 1)
    phase = state.phase = PHASES[fields["phase"].word(PHASES)] if fields["phase"].given else "roll"
    road, army = fields["longest_road"], fields["largest_army"]
    state.longest_road = road.number(0, last_seat) if road.given else None
    state.largest_army = army.number(0, last_seat) if army.given else None
    state.paired = fields["paired"].flag(False)
    if state.paired and not state.options.supplies.paired_turns:
        raise BadPosition("Only the large board has paired turns.")
    state.dice = _read_dice(fields["dice"]) if fields["dice"].given else None
    drawn = _read_dice_drawn(fields["dice_drawn"])
    state.dice_drawn = drawn if state.options.dice == "deck" else ()
    state.card_played = fields["card_played"].flag(False)
    state.offers = fields["offers"].number(0, OFFERS_PER_TURN, 0)

    # Where the phase implies a value, it overrides the key. A person can then change `phase` without editing
    # other keys.
    rolled = fields["rolled"].flag(True) or state.paired
    state.rolled = rolled if phase in _EITHER_SIDE_OF_THE_ROLL else phase not in _BEFORE_THE_ROLL
    free_roads = fields["free_roads"].number(0, FREE_ROADS, FREE_ROADS)
    state.free_roads = free_roads if phase == "roadbuilding" else 0
    owed = _read_owed(state, fields["owed"])
    if phase in ("discard", "gold"):
        state.owed = owed
    if fields["offer"].given:
        offer, answers = _read_offer(state, fields["offer"])
        if phase == "trade":
            state.offer, state.answers = offer, answers

    if phase == "setup" and not _follows_placing_order(state):
        raise BadPosition("In the set-up, the pieces and the turn must follow the order of placing.")
    if not _is_playable(state) or (state.paired and phase not in _IN_A_PAIRED_TURN):
        raise BadPosition("The phase “%(phase)s” does not fit the rest of this position.", phase=phase)


def _read_dice(field: Field) -> Dice:
    dice = [die.number(1, 6) for die in field.items()]
    if len(dice) != 2:
        raise BadPosition("“%(key)s” must list two dice.", key=field.path)
    return dice[0], dice[1]


def _read_dice_drawn(field: Field) -> tuple[Dice, ...]:
    drawn = tuple(map(_read_dice, field.items()))
    if len(set(drawn)) < len(drawn) or len(drawn) >= DRAWS_PER_DECK:
        raise BadPosition(
            "“%(key)s” must list at most %(limit)d pairs of dice, each once.",
            key=field.path,
            limit=DRAWS_PER_DECK - 1,
        )
    return drawn


def _one_per_seat(state: State, field: Field) -> list[Field]:
    items = field.items()
    if len(items) != len(state.seats):
        raise BadPosition("“%(key)s” must have one entry for each seat.", key=field.path)
    return items


def _read_owed(state: State, field: Field) -> list[int]:
    if field.given:
        half_of_all_cards = size(state.options.supplies.bank) // 2
        return [item.number(0, half_of_all_cards) for item in _one_per_seat(state, field)]
    return discards_due(state) if state.phase == "discard" else [0 for _ in state.seats]


def _read_offer(state: State, field: Field) -> tuple[Move, tuple[Move | None, ...]]:
    offer = field.object_with(("give", "get", "open", "answers"))
    listed = offer["answers"]
    answers = [_read_answer(state, item) for item in _one_per_seat(state, listed)] if listed.given else None
    marked_open = offer["open"].flag(False)
    move = _read_terms(state, "offer", offer, ANY_CARDS if marked_open else 0)
    if marked_open and not is_open(move):
        raise BadPosition("An open offer must leave one side empty.")
    if answers and ACCEPT in answers:
        _check(check_acceptable, move)
    return move, tuple(answers or [None] * len(state.seats))


def _read_answer(state: State, field: Field) -> Move | None:
    if not field.given:
        return None
    answer = field.object_with(("answer", "give", "get"))
    kind = _ANSWERS[answer["answer"].word(_ANSWERS)]
    return _read_terms(state, kind, answer) if kind == "counter" else Move(kind)


def _read_terms(state: State, kind: str, fields: dict[str, Field], unnamed: Cards = 0) -> Move:
    most = state.options.supplies.cards_per_resource
    given, wanted = fields["give"].resources(most), fields["get"].resources(most)
    move = Move(kind, cards=given or unnamed, wanted=wanted or unnamed)
    _check(check_terms, move)
    return move


def _check(rule: Callable[[Move], None], move: Move) -> None:
    try:
        rule(move)
    except IllegalMove as error:
        raise BadPosition(error.key) from None


def _follows_placing_order(state: State) -> bool:
    order, done = placing_order(state), state.built_sides.bit_count()
    if order[done : done + 1] != [state.turn] or any(state.cities) or any(state.dikes):
        return False
    placed = order[:done]
    newest = roadless_settlement(state)
    return (
        newest.bit_count() <= 1
        and not state.built_corners & corners_next_to(state.built_corners)
        and all(
            roads.bit_count()
            == (state.settlements[seat] & corners_of_sides(roads)).bit_count()
            == (state.settlements[seat] & ~newest).bit_count()
            == placed.count(seat)
            for seat, roads in enumerate(state.roads)
        )
    )


def _is_playable(state: State) -> bool:
    seat = state.turn
    match state.phase:
        case "setup":
            return bool(first_road_sites(state) if roadless_settlement(state) else open_corners(state))
        case "refuge":
            return bool(open_corners(state)) and not state.buildings(seat)
        case "discard":
            debts = zip(state.owed, state.hands, strict=True)
            return any(state.owed) and all(owed <= size(hand) for owed, hand in debts)
        case "robber":
            return bool(robber_sites(state))
        case "gold":
            return 0 < sum(state.owed) <= size(state.bank) and max(state.owed) <= _MOST_GOLD
        case "roadbuilding":
            return state.free_roads > 0 and can_place_road(state, seat)
        case "trade":
            answers = state.answers
            return bool(answers) and answers[seat] is None and answers.count(DECLINE) < len(answers) - 1
    return True
