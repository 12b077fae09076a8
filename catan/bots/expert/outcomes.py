"""What a move can lead to, with the odds of each result."""

from collections.abc import Sequence
from functools import lru_cache

from catan.engine import RULES
from catan.engine.board.board import DESERT, DOTS, FOREST, NO_CHIP, Board
from catan.engine.cards import counts, size
from catan.engine.catastrophes.reclamation import hexes_closed_by
from catan.engine.costs import AFFORESTATION_WOOD
from catan.engine.moves import Move
from catan.engine.state import State
from games.chance import FACES, item_at

Outcomes = list[tuple[float, State]]
QUANTILES = (0.125, 0.375, 0.625, 0.875)
"""New land has up to 70 outcomes, so these few stand for them."""


class FixedChance:
    """Draws the item that lies at a given share of the way through every bag, and rolls given dice."""

    def __init__(self, quantile: float = 0.5, dice: Sequence[int] = ()) -> None:
        self._quantile, self._dice = quantile, iter(dice)

    def pick(self, names: Sequence[str], counts: Sequence[int]) -> int:
        if names is FACES:  # The deck of dice.
            return self.die() - 1
        return item_at(int(self._quantile * sum(counts)), counts)

    def die(self) -> int:
        return next(self._dice, 1)


NO_CHANCE = FixedChance()


def after(state: State, seat: int, moves: Sequence[Move], chance: FixedChance = NO_CHANCE) -> State:
    state = state.copy()
    for move in moves:
        if state.phase == "over":
            break  # A guess at the hidden cards can give a seat enough points to win with any move.
        RULES.apply(state, seat, move, chance)
    return state


def outcomes_of(state: State, seat: int, moves: Sequence[Move]) -> Outcomes:
    """Only the last move may draw something, and it may not be a roll."""
    last = moves[-1]
    if last.kind == "buy":
        return _each_card(state, seat, moves, state.deck)
    if last.kind == "robber" and last.seat is not None:
        return _each_card(state, seat, moves, state.hands[last.seat])
    if last.kind in ("irrigate", "afforest"):
        # The engine would make new boards each time, for which no features are cached.
        boards, found = _new_boards(state.board, last.kind, last.place), []
        for board in boards:
            changed = after(state, seat, moves[:-1])
            changed.pay(seat, last.cards + AFFORESTATION_WOOD * (last.kind == "afforest"))
            changed.board, changed.claims = board, {}
            found.append((1 / len(boards), changed))
        return found
    if last.kind == "dike" and hexes_closed_by(state, last.place):
        return [(1 / len(QUANTILES), after(state, seat, moves, FixedChance(share))) for share in QUANTILES]
    return [(1.0, after(state, seat, moves))]


def _each_card(state: State, seat: int, moves: Sequence[Move], pile: int) -> Outcomes:
    found, before, total = [], 0, size(pile)
    for number in counts(pile):
        if number:
            found.append((number / total, after(state, seat, moves, FixedChance((before + 0.5) / total))))
            before += number
    return found


@lru_cache(64)
def _new_boards(board: Board, kind: str, hex_: int) -> list[Board]:
    if kind == "afforest":
        return [board.with_tile(hex_, FOREST, NO_CHIP)]
    chips = sorted(board.stock_chips, key=DOTS.__getitem__)
    tiles = [
        terrain for terrain, spare in enumerate(board.stock_tiles) if terrain != DESERT for _ in range(spare)
    ]
    if board.terrains[hex_] != DESERT:
        tiles = [board.terrains[hex_]]
    # The tiles come in another order than the chips, so that the best of each don't always meet.
    pairs = zip((0.625, 0.125, 0.875, 0.375), QUANTILES, strict=True)
    return [board.with_tile(hex_, tiles[int(a * len(tiles))], chips[int(b * len(chips))]) for a, b in pairs]
