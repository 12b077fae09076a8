"""Whether a seat that is sure to win in this turn still is after a move."""

from catan.bots.expert.bot import winning_move
from catan.bots.expert.outcomes import outcomes_of
from catan.bots.expert.search import Search
from catan.engine import RULES
from catan.engine.moves import Move
from games.catalogue import Observation


def keeps_win(search: Search, move: Move) -> bool:
    """Whatever the move draws. Two ways to win are equally good, even if one takes longer."""
    seat, seen = search.seat, search.seen
    for _, state in outcomes_of(search.deal(), seat, [move]):
        if state.phase == "over":
            if RULES.standing(state)[seat] == 1:
                continue
            return False
        if state.phase == "robber":
            state.resume_turn()
        if state.turn != seat:
            return False
        observation = Observation.of(RULES, state, seat, [])._replace(events=seen.events)
        if not winning_move(search.for_observation(observation)):
            return False
    return True
