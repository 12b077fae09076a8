"""Rule cases. Each line is a referee request with a `name`, and with values to `expect` by dotted path."""

import json
from pathlib import Path

ORDERED = {"row", "loops", "points", "places", "to_act"}


def load_cases(path):
    return [json.loads(line) for line in Path(path).read_text().splitlines() if line.strip()]


def check_case(case, reply):
    assert "error" not in reply, reply["error"]
    if "refused.index" not in case["expect"]:
        assert reply["refused"] is None
    for path, expected in case["expect"].items():
        key = path.rpartition(".")[2]
        assert _comparable(_value_at(reply, path), key) == _comparable(expected, key), path


def _value_at(reply, path):
    """A missing key fails, so that it cannot pass for an expected `null`."""
    found = reply
    for key in path.split("."):
        if isinstance(found, list):
            found = {str(index): item for index, item in enumerate(found)}
        assert isinstance(found, dict) and key in found, f"{path} is not in the reply"
        found = found[key]
    return found


def _comparable(value, key):
    if isinstance(value, dict):
        return {name: _comparable(item, name) for name, item in value.items()}
    return sorted(value) if isinstance(value, list) and key not in ORDERED else value
