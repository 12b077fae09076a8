from pathlib import Path

import pytest

from games.referee import judge
from tests.harness.cases import check_case, load_cases

FILES = ("cases.jsonl", "cases-house-rules.jsonl", "cases-large.jsonl")
CASES = [case for name in FILES for case in load_cases(Path(__file__).with_name(name))]


@pytest.mark.parametrize("case", CASES, ids=[case["name"] for case in CASES])
def test_rule_case(case):
    check_case(case, judge(case))
