import runpy

import pytest

from ravens.bots import weights
from ravens.bots.tuning import __main__ as command

pytestmark = pytest.mark.slow


def test_tuning_writes_every_weight_that_the_bots_use(tmp_path):
    command.main(["--rounds", "1", "--games", "3", "--output", str(tmp_path / "weights.py")])
    written = runpy.run_path(str(tmp_path / "weights.py"))
    assert list(written["EVALUATION"]) == list(weights.EVALUATION)
    assert len(written["LOKI_WANTED"]) == len(weights.LOKI_WANTED)
    assert written["EVALUATION"]["runs"] < 0 < written["EVALUATION"]["their runs"]
