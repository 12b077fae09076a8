from pathlib import Path

import pytest

from games.referee import judge
from tests.harness.cases import check_case, load_cases

CASES = load_cases(Path(__file__).with_name("cases.jsonl"))


@pytest.mark.parametrize("case", CASES, ids=[case["name"] for case in CASES])
def test_case(case):
    check_case(case, judge(case))
