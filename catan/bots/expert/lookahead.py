"""Searching past the seat's own turn: the rest of the set-up, or a round of everybody's turns."""

from collections.abc import Sequence
from statistics import fmean

from catan.bots.expert.outcomes import after
from catan.bots.expert.playout import Playout
from catan.bots.expert.search import Search, Values
from catan.engine.moves import END, Move

BUDGET = 5000
"""At full effort, the work after which a search starts on no further round."""
MOST_ROUNDS = 8
DOUBT = 14
"""One round is a noisy measure, so the value before it counts as much as this many rounds."""
NEAR_THE_END = 4
"""Rounds are played only once a seat is within this many points of the target. Earlier they change little."""
SETUP_TRUST = 0.7
"""The rivals may pick other corners than the search expects, so the value before their picks counts too."""


def is_near_the_end(search: Search) -> bool:
    return search.seen.state.options.target - max(search.seen.points) <= NEAR_THE_END


def steady_values(search: Search, moves: Sequence[Move]) -> Values:
    """Values in which no dice are rolled: at the end of the set-up, or of the seat's turn."""
    if search.seen.phase == "setup":
        return {move: _after_the_setup(search, move) for move in moves}
    return {move: fmean(search.value(deal, move) for deal in search.some_deals()) for move in moves}


def look_ahead(search: Search, moves: Sequence[Move]) -> Values:
    """Every move meets the same deals and the same dice, so that only the moves differ."""
    stop_at = search.evaluator.work + search.effort * BUDGET
    values, changes, rounds = steady_values(search, moves), dict.fromkeys(moves, 0.0), 0
    if search.seen.phase in ("build", "roadbuilding", "robber") and is_near_the_end(search):
        while rounds < MOST_ROUNDS and search.evaluator.work < stop_at:
            for move in moves:
                changes[move] += change_in_a_round(search, rounds, move)
            rounds += 1
    return {move: min(1.0, max(0.0, values[move] + changes[move] / (rounds + DOUBT))) for move in moves}


def _after_the_setup(search: Search, move: Move) -> float:
    playout = Playout(search.evaluator, after(search.deal(), search.seat, [move]), search.seed)
    while playout.state.phase == "setup":
        playout.play_turn()
    before = search.value(search.deal(), move)
    return before + SETUP_TRUST * (playout.chance_of(search.seat) - before)


def change_in_a_round(search: Search, deal: int, move: Move) -> float:
    """What the rivals' next turns and then the seat's own add to its chance, apart from luck."""
    playout = Playout(search.evaluator, search.deal(deal).copy(), f"{search.seed} {deal}")
    playout.play(move)
    if move != END:
        playout.finish_turn()
    start = playout.chance_of(search.seat)
    for _ in playout.state.seats:
        if playout.state.phase != "over":
            playout.play_turn()
    return playout.chance_of(search.seat) - start
