"""The bots may use NumPy, on one thread. The engines and the promised modules do without it."""

import subprocess
import sys

import pytest

from tests.harness.commands import clean_environment, run_manage
from tests.harness.processes import ROOT

pytestmark = pytest.mark.slow

PLAY_WITHOUT_NUMPY = """
import sys
sys.modules["numpy"] = None  # Importing it now fails.

from catan.engine import RULES as CATAN
from games import catalogue, chance, referee, rules
from ravens.engine.rules import RULES as RAVENS

for name, engine in (("catan", CATAN), ("ravens", RAVENS)):
    catalogue.register(catalogue.Game(name, name, name, engine, {}, [], []))
    reply = referee.judge({"game": name, "new": {"seed": 1}})
    for _ in range(40):
        seat, legal = min(reply["legal"].items())
        reply = referee.judge({"game": name, "position": reply["position"], "moves": [f"{seat} {legal[0]}"]})
        assert reply["refused"] is None
    print(name)
"""
COUNT_THREADS = """
import numpy, psutil
numpy.ones((400, 400)) @ numpy.ones((400, 400))
print(psutil.Process().num_threads())
"""


def test_the_referee_plays_both_engines_without_numpy():
    command = [sys.executable, "-c", PLAY_WITHOUT_NUMPY]
    done = subprocess.run(command, env=clean_environment(), cwd=ROOT, capture_output=True, text=True)
    assert done.stdout.split() == ["catan", "ravens"], done.stderr


def test_numpy_starts_no_threads_in_a_process_of_the_site(tmp_path):
    environment = {**clean_environment("OPENBLAS_", "OMP_"), "LONGHOUSE_DATA": str(tmp_path)}
    done = run_manage(environment, "shell", "--no-imports", "-c", COUNT_THREADS)
    assert done.stdout.split() == ["1"], done.stderr
