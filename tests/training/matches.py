"""Matches against house bots, played in this process."""

from random import Random

from games.bots import turns
from games.catalogue import GAMES, Observation
from games.core.clocks import PRESETS
from games.matches import actions, seating, store
from games.models import Ending
from tests.harness.playing import SHORT


def against(user, *bots, game="ravens"):
    seats = ["me", *(f"bot:{bot}" for bot in bots)]
    return seating.open_table(
        host=user, game=GAMES[game], options=SHORT[game], clock=PRESETS["none"], seats=seats
    ).id


def play(match_id, user, moves=10**6, level="baseline"):
    """The bot of that level makes the user's moves. It stops at the user's turn, or the end."""
    random = Random(1)
    while not (match := store.load(match_id)).has_ended:
        seat = match.seat_of(user.pk).number
        if seat not in match.rules.ready_seats(match.state):
            turns.take_turn(match_id=match_id, revision=match.revision)
        elif (moves := moves - 1) < 0:
            break
        else:
            move = GAMES[match.game].bots[level](Observation.of(match.rules, match.state, seat, ()), random)
            request = {"move": move, "version": match.version}
            actions.make_move(match_id=match_id, user_id=user.pk, request=request)
    return match


def finish(match_id, user, place):
    """The user gets that place, and the bots the others in their order."""

    def edit(draft):
        others = iter(one for one in range(1, len(draft.match.seat_list) + 1) if one != place)
        draft.finish(
            Ending.PLAYED, [place if seat.user == user else next(others) for seat in draft.match.seat_list]
        )

    return store.change(match_id, edit)
