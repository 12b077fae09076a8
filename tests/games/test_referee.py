import json
import subprocess
import sys

import pytest

from games.referee import answer
from tests.harness.cases import check_case, load_cases
from tests.harness.processes import ROOT

NEW = {"game": "ravens", "new": {"seed": 7}}
COMMAND = [sys.executable, "manage.py", "referee"]


def ask(request):
    return answer(json.dumps(request).encode())


def replies_to(data):
    done = subprocess.run(COMMAND, input=data, capture_output=True, cwd=ROOT, check=True)
    return [json.loads(line) for line in done.stdout.splitlines()]


@pytest.mark.slow
def test_every_rule_case_passes_through_the_command():
    cases = [case for path in sorted(ROOT.glob("tests/*/**/*.jsonl")) for case in load_cases(path)]
    assert {case["game"] for case in cases} == {"ravens", "catan"}
    for case, reply in zip(cases, replies_to("\n".join(map(json.dumps, cases)).encode()), strict=True):
        check_case(case, reply)


@pytest.mark.slow
def test_each_reply_comes_at_once_and_an_error_does_not_stop_the_next():
    with subprocess.Popen(COMMAND, stdin=subprocess.PIPE, stdout=subprocess.PIPE, cwd=ROOT) as referee:
        for line, key in (
            (b"{", "error"),
            (b"\xff", "error"),
            (b"x" * 3_000_000, "error"),
            (json.dumps(NEW).encode(), "legal"),
        ):
            referee.stdin.write(line + b"\n")
            referee.stdin.flush()
            assert key in json.loads(referee.stdout.readline())


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16"])
@pytest.mark.slow
def test_requests_saved_on_windows_read_like_clean_ones(encoding):
    text = f"{json.dumps(NEW)}\r\n\r\n  {json.dumps(NEW)}  \r\n"
    assert replies_to(text.encode(encoding)) == [json.loads(json.dumps(ask(NEW)))] * 2


def test_the_same_seed_deals_the_same_game():
    assert ask(NEW) == ask(NEW) != ask({"game": "ravens", "new": {"seed": 8}})


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        ("0 draw flight = snow snow", "more outcomes than this move"),
        ("0 draw flight =", "needs more outcomes"),
        ("0 draw flight = swap/slide", "cannot be drawn"),
        ("7 draw flight", "not your turn"),
        ("draw flight", "seat's number"),
        (None, "text"),
    ],
)
def test_a_refused_line_changes_nothing_and_stops_the_rest(line, cause):
    first = ["0 DRAW  Flight = Snow"]
    reply = ask({**NEW, "moves": [*first, line, "1 draw flight"]})
    assert reply["refused"]["index"] == 1
    assert cause in reply["refused"]["reason"]
    assert reply["position"] == ask({**NEW, "moves": first})["position"]


@pytest.mark.parametrize(
    "request_",
    [
        {},
        {"game": "ravens"},
        {"game": "ravens", "new": []},
        {"game": "ravens", "new": {"players": 3}},
        {"game": "ravens", "new": {"seed": "seven"}},
        {"game": "catan", "new": {"options": {"target": "ten"}}},
        {**NEW, "position": {}},
        {**NEW, "moves": "0 end"},
        {**NEW, "advise": {"level": "odin"}},
    ],
)
def test_a_malformed_request_gets_an_error(request_):
    assert list(ask(request_)) == ["error"]


def test_advice_is_a_legal_move_for_each_seat_to_act():
    reply = ask({**NEW, "advise": {"level": "Easy", "seed": 1}})
    assert [move in reply["legal"][seat] for seat, move in reply["advice"].items()] == [True, True]
