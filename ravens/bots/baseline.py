"""The fixed opponent of the arena. Don't change how it plays: published win rates are measured against it."""

from random import Random

from games.catalogue import Observation
from ravens.engine.from_view import state_from_view


def baseline(observation: Observation, random: Random) -> str:
    """Flies whenever it can, draws a Loki card when it holds none, and plays one whenever that at once
    improves its lead in spaces."""
    seat, view, legal = observation.seat, observation.view, observation.legal
    hand, previews = view["you"]["hand"], view["you"]["previews"]

    def lead(left: list[int]) -> int:
        return left[1 - seat] - left[seat]

    now = [player["left"] for player in view["players"]]

    def gain(move: str) -> int:
        return lead(previews.get(move, {}).get("left", now)) - lead(now)

    def commonest(moves: list[str]) -> str:
        return max(moves, key=lambda move: hand.count(move.split()[1]))

    match view["phase"]:
        case "deal" | "draw":
            wanted = "draw flight" if view["players"][seat]["hand"]["loki"] else "draw loki"
            return wanted if wanted in legal else legal[0]
        case "discard":
            return commonest(list(legal))
        case "loop":
            return max(legal, key=gain)
    if flight_moves := [move for move in legal if move.startswith("fly")]:
        return commonest(flight_moves)
    if gain(best := max(legal, key=gain)) > 0:
        return best
    return "loop" if "loop" in legal and loop_gains(observation) else "end"


def loop_gains(observation: Observation) -> bool:
    """Whether a loop could be laid behind this seat's raven and ahead of the other."""
    board, seat = state_from_view(observation.view).board, observation.seat
    if observation.view["last_turn"]:
        return False
    boards = (board.with_loop(side, column, (0, 1)) for side, column in board.layout.loop_places())
    mine, theirs = len(board.ahead(seat)), len(board.ahead(1 - seat))
    return any(len(after.ahead(seat)) == mine and len(after.ahead(1 - seat)) > theirs for after in boards)
