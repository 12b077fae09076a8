"""NumPy is a development dependency, so only the tuning commands may need it."""

import pytest

from tests.harness.commands import clean_environment, run_manage

pytestmark = pytest.mark.slow

LIST_MODULES_THAT_FAIL_TO_IMPORT = """
import importlib, pathlib, tomllib
project = tomllib.loads(pathlib.Path("pyproject.toml").read_text())
for package in project["tool"]["hatch"]["build"]["targets"]["wheel"]["packages"]:
    for path in pathlib.Path(package).rglob("*.py"):
        name = ".".join(path.with_suffix("").parts).removesuffix(".__init__")
        try:
            importlib.import_module(name)
        except ImportError:
            print(name)
"""


@pytest.fixture
def without_numpy(tmp_path):
    (tmp_path / "numpy.py").write_text("raise ModuleNotFoundError('No module named numpy')")
    return {**clean_environment(), "PYTHONPATH": str(tmp_path), "LONGHOUSE_DATA": str(tmp_path / "data")}


def test_only_tuning_imports_numpy(without_numpy):
    done = run_manage(without_numpy, "shell", "--no-imports", "-c", LIST_MODULES_THAT_FAIL_TO_IMPORT)
    assert done.returncode == 0, done.stderr
    assert {name for name in done.stdout.split() if ".tuning" not in name} == {"games.bots.regression"}


@pytest.mark.parametrize(
    "arguments",
    [
        ("ravens", "hard", "normal"),
        ("catastrophes", "hard", "normal", "easy", "--options", '{"target": 4}'),
    ],
)
def test_bots_play_and_chances_are_forecast_without_numpy(without_numpy, arguments):
    done = run_manage(without_numpy, "arena", *arguments, "--games", 1, "--jobs", 1, "--calibrate")
    assert done.returncode == 0, done.stderr
    assert "Brier" in done.stdout
