"""Seeded games of random moves."""

from random import Random

from games.chance import QuickChance, SeededChance
from games.core.notation import Line
from ravens.engine.cards import FLIGHT, LOKI, PILE_CARDS
from ravens.engine.rules import RULES


def random_game(seed):
    """Yields each state, with the line then played in it. Each kind of action is equally likely."""
    random = Random(seed)
    state = RULES.start(2, {}, QuickChance(random))
    while seats := RULES.to_act(state):
        seat = random.choice(seats)
        legal = RULES.legal(state, seat)
        action = random.choice(sorted({move.action for move in legal}))
        move = random.choice([move for move in legal if move.action == action])
        before, chance = RULES.copy(state), SeededChance(random)
        RULES.apply(state, seat, move, chance)
        yield before, Line(seat, RULES.write_move(move), chance.outcomes)
    yield state, None


def with_other_secrets(state, seat, random):
    """A copy in which `seat` holds other cards, with the same backs."""
    clone = RULES.copy(state)
    player, chance = clone.players[seat], QuickChance(random)
    for pile in (FLIGHT, LOKI):
        kinds = PILE_CARDS[pile]
        held = sum(player.hand[card] for card in kinds)
        player.hand[kinds.start : kinds.stop] = [0] * len(kinds)
        for _ in range(held):
            player.hand[kinds[chance.pick((), player.pile(pile))]] += 1
    return clone
