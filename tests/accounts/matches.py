from games.catalogue import GAMES
from games.core.clocks import PRESETS
from games.matches import actions, seating, store
from tests.harness.prepared import make_user


def begin(host, other, *, clock="standard", **settings):
    """A running game of Ravens between two users."""
    seats = ["me", f"@{other.username}"]
    table = seating.open_table(
        host=host, game=GAMES["ravens"], options={}, clock=PRESETS[clock], seats=seats, **settings
    )
    return seating.join(match_id=table.id, user=other)


def play_until(match, user):
    """Default moves, until both seats have moved and it is this user's turn alone."""
    while True:
        match = store.load(match.id)
        acting = [seat for seat in match.seat_list if match.clocks[seat.number].to_act]
        if all(clock.moved for clock in match.clocks) and [seat.user for seat in acting] == [user]:
            return match
        move = match.rules.write_move(match.rules.default_move(match.state, acting[0].number))
        request = {"move": move, "version": match.version}
        actions.make_move(match_id=match.id, user_id=acting[0].user_id, request=request)


def lose(loser, winner, **settings):
    match = play_until(begin(loser, winner, **settings), loser)
    return actions.resign(match_id=match.id, user_id=loser.pk)


def under_way(name, other, **settings):
    """For `site.call`: the id of a game in which both have moved, and the first is to move again."""
    return play_until(begin(make_user(name), make_user(other), **settings), make_user(name)).id
