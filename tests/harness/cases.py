"""Rule cases: a referee request a line, with `name` and `expect`."""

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
        found, key = reply, ""
        for key in path.split("."):
            assert found is not None, f"{path} is not in the reply"
            found = found[int(key)] if isinstance(found, list) else found.get(key)
        assert _comparable(found, key) == _comparable(expected, key), path


def _comparable(value, key):
    if isinstance(value, dict):
        return {name: _comparable(item, name) for name, item in value.items()}
    return sorted(value) if isinstance(value, list) and key not in ORDERED else value
