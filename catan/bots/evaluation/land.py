"""What a change to a hex's tile or chip is worth."""

from statistics import fmean

from catan.bots.evaluation.economy import Economy
from catan.bots.evaluation.yields import NO_INCOME, kind_yielded, shares_of
from catan.engine.board.board import DESERT, DOTS, NO_CHIP, Board


def dots_change_value(economy: Economy, hex_: int, terrain: int, dots: float) -> float:
    """The value of adding or removing dots on a hex, less what the rivals on that hex gain from it."""
    state, more = economy.state, list(NO_INCOME)
    more[kind_yielded(terrain)] = dots * shares_of(state, economy.seat, hex_)
    theirs = sum([economy.threats[seat] * shares_of(state, seat, hex_) for seat in economy.seen.rivals])
    return economy.gain(more) - economy.weights.shared_land * economy.dot_value * dots * theirs


def mean_chip_dots(board: Board, returned: int = NO_CHIP) -> float:
    """The dots of a chip drawn from the stock, after the chip `returned` has gone back to it."""
    return fmean([DOTS[chip] for chip in (*board.stock_chips, returned) if chip])


def new_chip_value(economy: Economy, hex_: int, tiles: dict[int, int], returned: int = NO_CHIP) -> float:
    """The expected value of a random chip from the stock on a tile drawn from `tiles`."""
    dots = economy.yields.dots_after_hazards(hex_, mean_chip_dots(economy.state.board, returned))
    fertile = [(terrain, spare) for terrain, spare in tiles.items() if spare and terrain != DESERT]
    return sum([spare * dots_change_value(economy, hex_, terrain, dots) for terrain, spare in fertile]) / sum(
        tiles.values()
    )
