"""The Catan engine beside catanatron: random play, and copying a state. Run `python -m benchmarks.engine`."""

import argparse
import subprocess
import sys
import venv
from collections.abc import Iterator
from pathlib import Path
from random import Random
from statistics import median
from time import process_time
from typing import NamedTuple

from catan.engine import RULES
from catan.engine.state import State
from games.chance import QuickChance
from games.rules import Event

HERE = Path(__file__).resolve().parent
PEER = HERE / ".peers" / "catanatron"
PEER_PYTHON = PEER / "bin" / "python"
PINS = HERE / "catanatron.txt"

ALTERNATIONS = 11
GAMES = 10
COPIES = 2000
MID_GAME_ACTIONS = 400
# Catanatron stops after 1,000 turns, which is 250 rounds of four.
BASE = RULES.check_options({"rounds": 250})
CATASTROPHES = RULES.check_options({"rounds": 250, "catastrophes": True})


class Timing(NamedTuple):
    work: int
    seconds: float

    @property
    def rate(self) -> float:
        return self.work / self.seconds


def install_peer() -> None:
    installed = PEER / PINS.name
    if installed.exists() and installed.read_text() == PINS.read_text():
        return
    print(f"Installing catanatron in {PEER}", file=sys.stderr)
    venv.create(PEER, clear=True, with_pip=True)
    if subprocess.run([PEER_PYTHON, "-m", "pip", "install", "--quiet", "-r", PINS]).returncode:
        sys.exit("catanatron could not be installed; pip's message is above.")
    installed.write_text(PINS.read_text())


def ask(peer: "subprocess.Popen[str]", *task: object) -> Timing:
    assert peer.stdin
    assert peer.stdout
    print(*task, file=peer.stdin, flush=True)
    reply = peer.stdout.readline().split()
    if not reply:
        sys.exit("catanatron stopped; its message is above.")
    return Timing(int(reply[0]), float(reply[1]))


def play(seed: int, options: dict[str, object]) -> Timing:
    random = Random(seed)
    chance = QuickChance(random)
    actions, seconds = 0, 0.0
    for _ in range(GAMES):
        state = RULES.start(4, options, chance)
        start = process_time()
        while seats := RULES.to_act(state):
            seat = seats[0]
            RULES.apply(state, seat, random.choice(RULES.legal(state, seat)), chance)
            actions += 1
        seconds += process_time() - start
    return Timing(actions, seconds)


def opening_states(seed: int, options: dict[str, object]) -> Iterator[State]:
    """The states of a random game up to its middle, each made with all that the site asks for on a move."""
    random = Random(seed)
    chance = QuickChance(random)
    state = RULES.start(4, options, chance)
    for _ in range(MID_GAME_ACTIONS):
        if not (seats := RULES.to_act(state)):
            return
        text = random.choice(RULES.legal_texts(state, seats[0]))
        state = RULES.copy(state)
        events: list[Event] = []
        RULES.apply(state, seats[0], RULES.read_move(text), chance, events)
        RULES.write_position(state)
        RULES.public_view(state)
        for seat in state.seats:
            RULES.private_view(state, seat)
        yield state


def copy(seed: int) -> Timing:
    *_, state = opening_states(seed, BASE)
    start = process_time()
    for _ in range(COPIES):
        state.copy()
    return Timing(COPIES, process_time() - start)


def serve(seed: int) -> Timing:
    start = process_time()
    moves = sum(1 for _ in opening_states(seed, CATASTROPHES))
    return Timing(moves, process_time() - start)


def measure() -> dict[str, list[float]]:
    """Rates for each alternation. Every game has a seed of its own, so no cache has met it before."""
    rates: dict[str, list[float]] = {}
    command = [str(PEER_PYTHON), "-I", str(HERE / "catanatron_peer.py")]
    with subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE, text=True) as peer:
        for seed in range(ALTERNATIONS):
            timings = {
                "peer play": ask(peer, "play", seed, GAMES),
                "play": play(seed, BASE),
                "catastrophes": play(1000 + seed, CATASTROPHES),
                "peer copy": ask(peer, "copy", seed, COPIES, MID_GAME_ACTIONS),
                "copy": copy(2000 + seed),
                "serve": serve(3000 + seed),
            }
            for name, timing in timings.items():
                rates.setdefault(name, []).append(timing.rate)
    return rates


def report(rates: dict[str, list[float]]) -> None:
    def ratios(ours: str, theirs: str) -> list[float]:
        return [mine / other for mine, other in zip(rates[ours], rates[theirs], strict=True)]

    def compared(ours: str, theirs: str) -> str:
        found = ratios(ours, theirs)
        return f"{median(found):.2f}x (from {min(found):.2f} to {max(found):.2f})"

    rate = {name: median(values) for name, values in rates.items()}
    print(f"Medians of {ALTERNATIONS} alternations, by CPU time")
    print(f"random play: {rate['play']:,.0f} actions a second, catanatron {rate['peer play']:,.0f}: ", end="")
    print(compared("play", "peer play"))
    print(f"with catastrophes: {rate['catastrophes']:,.0f} actions a second, to the base game: ", end="")
    print(compared("catastrophes", "play"))
    print(f"copy: {1e6 / rate['copy']:.2f} µs, catanatron {1e6 / rate['peer copy']:.2f} µs: ", end="")
    print(compared("copy", "peer copy"))
    print(f"a move with its events, position and views: {1e6 / rate['serve']:.0f} µs")
    print(f"ratio {median(ratios('play', 'peer play')):.2f}")


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m benchmarks.engine", description=__doc__)
    parser.add_argument("--install", action="store_true", help="only install catanatron, as a first run does")
    only_install = parser.parse_args().install
    install_peer()
    if not only_install:
        report(measure())


if __name__ == "__main__":
    main()
