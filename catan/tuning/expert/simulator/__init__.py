"""Self-play in C, for training only. The bot's own Python plays too few matches to learn from.

It repeats the bot's features and quick search, and a simplified form of the rules: the bank never runs short,
and the dice are always real. `tests/catan/tuning/test_simulator.py` holds it to the bot and the engine.
"""

import ctypes
import os
import subprocess
from functools import cache
from itertools import pairwise
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import NamedTuple

import numpy as np

from catan.bots.expert.evaluator import Chances
from catan.bots.expert.features.rows import FEATURES
from catan.engine.actions.turns import roller
from catan.engine.board.geometry import Grid, corner_at, indices_in, side_at
from catan.engine.cards import counts
from catan.engine.state import State
from games.core.network import Floats, Network

HIDDEN_LAYERS = (128, 32)
MOVES = ("road", "settle", "city", "buy", "vaccinate", "dike", "afforest", "irrigate", "", "", "", "end")
"""In the order of their numbers in the C code."""
_FLAGS = (
    "-O3",
    "-march=native",
    "-fno-math-errno",
    "-fno-trapping-math",
    "-ffp-contract=fast",
    "-fPIC",
    "-Wno-psabi",
)


class Match(NamedTuple):
    rows: Floats
    """By turn, seat and feature."""
    luck: Floats
    """What luck and trial moves added to each seat's chance in each turn."""
    result: Chances


class CompilerFailed(Exception):
    pass


@cache
def _library() -> ctypes.CDLL:
    compiler = os.environ.get("CC", "gcc")
    with TemporaryDirectory() as folder:
        built = Path(folder, "simulator.so")
        try:
            source = Path(__file__).with_name("simulator.c")
            subprocess.run([compiler, *_FLAGS, "-shared", source, "-o", built, "-lm"], check=True)
        except (OSError, subprocess.CalledProcessError) as error:
            raise CompilerFailed(f"Training needs GCC, but “{compiler}” failed: {error}") from error
        return ctypes.CDLL(str(built))


def check_shape(network: Network) -> None:
    if [weights.shape for weights, _ in network.layers] != list(pairwise((FEATURES, *HIDDEN_LAYERS, 1))):
        raise ValueError(f"The network must have {FEATURES} inputs and hidden layers of {HIDDEN_LAYERS}.")


class Simulator:
    """It keeps a copy of the network. Its methods release the interpreter's lock, so threads can share it."""

    def __init__(self, network: Network) -> None:
        check_shape(network)
        self._library = _library()
        self._weights = np.concatenate([values.ravel() for values in network.parameters])

    def play(self, state: State, seed: int) -> Match:
        """From the start of a turn or a placement to the end."""
        seats = len(state.hands)
        most_turns = 2 * seats * (state.options.rounds + 1)
        rows, luck = (
            np.empty((most_turns, seats, FEATURES), np.float32),
            np.empty((most_turns, seats), np.float32),
        )
        numbers, result = _numbers_of(state), np.zeros(seats)
        turns = self._library.play_match(
            numbers.ctypes,
            self._weights.ctypes,
            ctypes.c_uint64(seed),
            rows.ctypes,
            luck.ctypes,
            result.ctypes,
        )
        if not turns:
            raise MemoryError
        return Match(rows[:turns].copy(), luck[:turns].copy(), result)

    def judge(self, state: State, move: int, at: int) -> tuple[Floats, Chances]:
        """The rows and chances after a move, as `judge_move` in the C code describes it."""
        numbers, seats = _numbers_of(state), len(state.hands)
        rows, chances = np.empty((seats, FEATURES), np.float32), np.empty(seats)
        self._library.judge_move(numbers.ctypes, self._weights.ctypes, move, at, rows.ctypes, chances.ctypes)
        return rows, chances


@cache
def first_indices(grid: Grid) -> tuple[int, int, int]:
    """The engine's first hex, corner and side of a grid. The simulator counts from 0 on each."""
    return grid.hexes.start, min(grid.corner_by_name.values()), min(grid.side_by_name.values())


@cache
def _outline(grid: Grid) -> list[int]:
    _, corner, side = first_indices(grid)
    numbers = [len(grid.hexes)]
    for hex_ in grid.hexes:
        numbers += [corner_at(hex_, hour) - corner for hour in range(0, 12, 2)]
        numbers += [side_at(hex_, hour) - side for hour in range(1, 12, 2)]
    return numbers


def _numbers_of(state: State) -> np.ndarray:
    board, options = state.board, state.options
    hex_, corner, side = first_indices(board.grid)

    def listed(mask: int, first: int) -> list[int]:
        return [mask.bit_count(), *indices_in(mask >> first)]

    numbers = [*_outline(board.grid), *board.terrains[hex_:], *board.chips[hex_:], *board.stock_tiles]
    numbers += [*map(board.stock_chips.count, range(13)), len(board.harbours)]
    for harbour in board.harbours:
        numbers += [harbour.hex - hex_, side_at(harbour.hex, harbour.hour) - side, harbour.kind]
    numbers += [len(state.hands), options.target, options.rounds, options.discard_limit, options.catastrophes]
    numbers += [options.friendly_robber, options.supplies.paired_turns]
    numbers += [-1 if state.robber is None else state.robber - hex_]
    numbers += [-1 if holder is None else holder for holder in (state.longest_road, state.largest_army)]
    numbers += [state.turn, roller(state), state.round, state.phase == "setup", state.rolled]
    numbers += [*counts(state.deck), *listed(state.vaccinated, corner)]
    for seat in state.seats:
        numbers += listed(state.settlements[seat], corner) + listed(state.cities[seat], corner)
        numbers += listed(state.roads[seat], side) + listed(state.dikes[seat], side)
        numbers += [*counts(state.hands[seat]), *counts(state.cards[seat]), *counts(state.fresh[seat])]
        numbers.append(state.knights[seat])
    return np.array(numbers, np.intc)
