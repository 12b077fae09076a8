"""Records far longer than a real match leaves."""

from random import Random

from catan.engine.cards import ONE, kinds_in
from catan.engine.moves import Move
from games.catalogue import GAMES
from games.chance import SeededChance
from games.core.notation import Line


def idle_catan_record(moves):
    """Four players who make offers in vain and otherwise the default moves, and so never win."""
    rules, random = GAMES["catan"].rules, Random(1)
    state = rules.start(4, rules.check_options({"rounds": 500}), SeededChance(random))
    record = {"game": "catan", "position": rules.write_position(state), "moves": []}
    for _ in range(moves):
        seat, chance = rules.to_act(state)[0], SeededChance(random)
        move = rules.default_move(state, seat)
        if state.phase == "build" and state.offers < 3 and (held := kinds_in(state.hands[seat])):
            move = Move("offer", cards=ONE[held[0]], wanted=ONE[held[0] - 1])
        rules.apply(state, seat, move, chance)
        record["moves"].append(str(Line(seat, rules.write_move(move), chance.outcomes)))
    return record
