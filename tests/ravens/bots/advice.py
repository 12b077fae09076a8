"""Asking a bot through the referee, as an outsider would."""

from games.referee import judge


def advice(level, start, *lines, seed=0):
    request = {"game": "ravens", "position": start, "moves": list(lines)}
    return judge({**request, "advise": {"level": level, "seed": seed}})["advice"]


def turn(level, start):
    """The moves of the seat to play, up to the end of its turn or a card that it draws."""
    seat, moves = str(start.get("turn", 0)), []
    while not {"end", "extra", "loop"} & set(moves):
        move = advice(level, start, *(f"{seat} {move}" for move in moves)).get(seat)
        if move is None:
            break
        moves.append(move)
    return moves
