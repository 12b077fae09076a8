"""Running totals over all finished matches: each player's record by game, and head-to-head."""

from collections.abc import Sequence
from itertools import permutations

from games.models import Match, Seat, Start
from ladder import counters
from ladder.models import GameTotal, Rivalry


def has_won(seat: Seat, seats: Sequence[Seat]) -> bool:
    """A shared first place is a draw."""
    return seat.place == 1 and sum(other.place == 1 for other in seats) == 1


def count(match: Match, sign: int) -> None:
    """Add a match's result to the totals if `sign` is +1, or take it back if `sign` is -1."""
    if match.start == Start.GIVEN:  # Anybody can play on from a position that is all but won.
        return
    seats = match.seat_list
    players = [(seat.user_id, seat.place or 0, has_won(seat, seats)) for seat in seats if seat.user_id]
    by_game = [
        (user_id, match.game, sign, sign * won, sign * (place == 1 and not won))
        for user_id, place, won in players
    ]
    by_rival = [
        (user_id, rival_id, sign, sign * (place < theirs), sign * (place > theirs))
        for (user_id, place, _), (rival_id, theirs, _) in permutations(players, 2)
    ]
    counters.add(GameTotal, ("user_id", "game"), ("played", "won", "drawn"), by_game)
    counters.add(Rivalry, ("user_id", "rival_id"), ("played", "ahead", "behind"), by_rival)
