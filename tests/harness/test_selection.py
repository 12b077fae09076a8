"""`--quick` and `--database-only`, on a small suite in a folder of its own."""

import subprocess
import sys

import pytest

from tests.harness.processes import ROOT

SUITE = {
    "test_mixed.py": """
import pytest

@pytest.fixture
def browser(): ...
@pytest.fixture
def page(browser): ...
@pytest.fixture
def site(): ...
@pytest.fixture
def db(): ...

def test_plain(): ...
def test_database(db): ...
def test_page(page, site): ...
def test_site(site): ...
@pytest.mark.slow
def test_slow(): ...
""",
    "test_own_site.py": """
from tests.harness.site import Site

def test_own_site(): ...
""",
}


@pytest.fixture
def run(tmp_path):
    """Gives the names of the tests that passed, and all the output."""
    for name, source in SUITE.items():
        (tmp_path / name).write_text(source)

    def run_pytest(*options):
        command = [sys.executable, "-m", "pytest", "-p", "no:django", "-p", "tests.harness.selection", "-rp"]
        output = subprocess.check_output([*command, *options, tmp_path], cwd=ROOT, text=True)
        return {line.split("::")[1] for line in output.splitlines() if line.startswith("PASSED")}, output

    return run_pytest


@pytest.mark.slow
@pytest.mark.parametrize("workers", ["0", "2"])
def test_quick_leaves_out_browsers_servers_and_slow_tests_and_says_so(run, workers):
    passed, output = run("--quick", "-n", workers)
    assert passed == {"test_plain", "test_database"}
    assert "1 in a browser (-m browser), 2 on real servers (-m servers), 1 marked as slow (-m slow)" in output


@pytest.mark.slow
def test_database_only_keeps_the_tests_that_use_the_database(run):
    assert run("--database-only")[0] == {"test_database"}
