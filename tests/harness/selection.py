"""A pytest plugin that marks tests by what they use, and adds `--quick` and `--database-only`."""

from collections import Counter

import pytest

from tests.harness.processes import Process
from tests.harness.services import Services
from tests.harness.site import Site

NOT_QUICK = {
    "browser": "in a browser",
    "servers": "on real servers",
    "slow": "marked as slow",
}
LEFT_OUT = pytest.StashKey[dict]()


def pytest_addoption(parser):
    parser.addoption("--quick", action="store_true", help="leave out browsers, real servers and slow tests")
    parser.addoption("--database-only", action="store_true", help="only the tests that use the test database")


def _uses_database(item):
    return bool(item.get_closest_marker("django_db") or {"db", "transactional_db"} & set(item.fixturenames))


def _uses_servers(item):
    """A test may start servers in its body, so it is enough that its module imports a class that can."""
    classes = (value for value in vars(item.module).values() if isinstance(value, type))
    shared = {"site", "cluster", "anywhere"} & set(item.fixturenames)
    return bool(shared) or any(issubclass(each, Site | Services | Process) for each in classes)


def pytest_itemcollected(item):
    if _uses_database(item):
        item.add_marker("database")
    if {"browser", "other_browser"} & set(item.fixturenames):
        item.add_marker("browser")
    if _uses_servers(item):
        item.add_marker("servers")


@pytest.hookimpl(trylast=True)  # After `-k` and `-m`, so that only tests that were asked for are counted.
def pytest_collection_modifyitems(config, items):
    if config.getoption("--database-only"):
        _keep(config, items, lambda item: item.get_closest_marker("database"))
    if config.getoption("--quick"):
        config.stash[LEFT_OUT] = left_out = dict(Counter(filter(None, map(_why_not_quick, items))))
        if hasattr(config, "workeroutput"):
            config.workeroutput["left_out"] = left_out
        _keep(config, items, lambda item: not _why_not_quick(item))


def _why_not_quick(item):
    return next(filter(item.get_closest_marker, NOT_QUICK), None)


def _keep(config, items, wanted):
    config.hook.pytest_deselected(items=[item for item in items if not wanted(item)])
    items[:] = filter(wanted, items)


def pytest_testnodedown(node):
    """Under xdist only the workers collect tests, and all of them collect the same ones."""
    if left_out := getattr(node, "workeroutput", {}).get("left_out"):
        node.config.stash[LEFT_OUT] = left_out


def pytest_terminal_summary(terminalreporter, config):
    if left_out := config.stash.get(LEFT_OUT, None):
        kinds = [
            f"{left_out[mark]} {words} (-m {mark})" for mark, words in NOT_QUICK.items() if mark in left_out
        ]
        terminalreporter.write_line(f"--quick left out these tests: {', '.join(kinds)}.", yellow=True)
