"""Seeded random games in which doubles, trades and building are common."""

from functools import cache
from random import Random
from typing import NamedTuple

from catan.engine import RULES
from catan.engine.cards import ONE, kinds_in
from catan.engine.moves import ANY_CARDS, Move
from catan.engine.state import State
from games.chance import SeededChance

HOUSE_RULES = {"discard_limit": 9, "friendly_robber": True, "dice": "deck", "deal": "balanced"}
LARGE = {"size": "large", "rounds": 12}
_TABLES = [
    *[(3 + seed % 2, {}) for seed in range(12)],
    (2, HOUSE_RULES),
    (2, {"discard_limit": 5, "friendly_robber": True}),
    (4, {"discard_limit": 20, "dice": "deck"}),
    (5, LARGE),
    (6, LARGE),
    (6, LARGE | HOUSE_RULES),
    (5, LARGE | HOUSE_RULES),
]
"""The seats and further options of each seed's game."""
SEEDS = range(len(_TABLES))


class DoublingChance(SeededChance):
    """Two dice in five repeat the one before."""

    last = 1

    def die(self):
        if self._random.random() > 0.4:
            self.last = self._random.randint(1, 6)
        self.outcomes.append(str(self.last))
        return self.last


class Step(NamedTuple):
    before: State
    seat: int
    move: Move
    outcomes: list
    events: list
    after: State


def choose(state, seat, random):
    hand = kinds_in(state.hands[seat])
    answering = RULES.is_answering(state, seat)
    if (
        hand
        and (answering or (state.phase == "build" and state.offers < 2 and not state.paired))
        and random.random() < 0.15
    ):
        given = random.choice(hand)
        move = Move(
            "counter" if answering else "offer",
            cards=ONE[given],
            wanted=ONE[(given + random.randint(1, 4)) % 5],
        )
        if not answering and state.round % 5 < 2:
            return move._replace(**{"cards" if state.round % 2 else "wanted": ANY_CARDS})
        return move
    legal = RULES.legal(state, seat)
    kind = random.choice(sorted({move.kind for move in legal}))
    move = random.choice([move for move in legal if move.kind == kind])
    return with_second_lot(state, seat, move) if kind == "bank" and state.round % 2 else move


def with_second_lot(state, seat, move):
    """The bank trade joined with another, if one could follow it."""
    after = state.copy()
    RULES.apply(after, seat, move, None)
    for other in RULES.legal(after, seat):
        if other.kind == "bank" and other.cards != move.wanted and other.wanted != move.cards:
            return Move("bank", cards=move.cards + other.cards, wanted=move.wanted + other.wanted)
    return move


@cache
def random_game(seed):
    random = Random(seed)
    options = {"catastrophes": seed % 4 > 0, "layout": "scattered" if seed % 3 else "island", "rounds": 25}
    seat_count, further = _TABLES[seed]
    state = RULES.start(seat_count, options | further, SeededChance(random))
    steps = []
    while seats := RULES.to_act(state):
        assert len(steps) < RULES.move_limit
        if state.phase == "roll":
            # Random players stay poor, and would never reach the dearer moves or a short bank.
            state = state.copy()
            for _ in range(3):
                if state.bank:
                    state.receive(state.turn, ONE[random.choice(kinds_in(state.bank))])
        seat = random.choice(seats)
        move, chance, events, after = (
            choose(state, seat, random),
            DoublingChance(random),
            [],
            RULES.copy(state),
        )
        RULES.apply(after, seat, move, chance, events)
        steps.append(Step(state, seat, move, chance.outcomes, events, after))
        state = after
    return steps


def snapshot(state):
    """Everything in a state, with what it keeps for speed."""
    kept = {name: getattr(state, name) for name in State.__slots__ if name not in ("board", "claims")}
    return repr(kept), RULES.write_position(state)
