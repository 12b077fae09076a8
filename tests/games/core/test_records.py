import copy
import json
import re
from contextlib import suppress

import pytest
from django.core.management import CommandError, call_command
from hypothesis import given, settings
from hypothesis import strategies as st

from games import referee
from games.catalogue import GAMES, find_game
from games.core import records
from games.core.notation import read_document, read_line
from games.rules import Refusal
from tests.harness.processes import ROOT

RECORDS = {
    game: json.loads((ROOT / f"tests/releases/0.1/{game}.json").read_text()) for game in ("ravens", "catan")
}
QUICK = settings(max_examples=300, derandomize=True, deadline=None, database=None)
SCALARS = st.none() | st.booleans() | st.integers() | st.floats() | st.text(max_size=12)
JSON = st.recursive(
    SCALARS, lambda v: st.lists(v, max_size=4) | st.dictionaries(st.text(max_size=6), v, max_size=3)
)


def verify_file(tmp_path, record, encoding="utf-8", **layout):
    path = tmp_path / "record.json"
    path.write_text(json.dumps(record, **layout), encoding, newline="\r\n")
    call_command("verify", path)


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
def test_a_record_checks_out_however_it_was_saved(tmp_path, capsys, encoding):
    verify_file(tmp_path, RECORDS["catan"], encoding, indent=4)
    assert capsys.readouterr().out.startswith("Fair")


def test_one_changed_die_fails_and_is_named(tmp_path):
    record = copy.deepcopy(RECORDS["catan"])
    # Exchanged dice leave the rest of the game playable: only the check of chance can tell.
    number, found = next(
        (n, m)
        for n, line in enumerate(record["moves"])
        if (m := re.fullmatch(r"(\d roll =) (\d) (\d)", line))
    )
    record["moves"][number] = f"{found[1]} {found[3]} {found[2]}"
    assert referee.judge(record)["refused"] is None
    with pytest.raises(CommandError, match=f"Move {number + 1} has the outcomes"):
        verify_file(tmp_path, record)


@pytest.mark.parametrize(
    ("tamper", "cause"),
    [
        (lambda r: r["fairness"].update(secret="00" * 32), "not the one"),
        (lambda r: r["fairness"]["order"].reverse(), "order of the seats"),
        (lambda r: r["position"]["row"].reverse(), "start position"),
        (lambda r: r["fairness"]["salts"][0].update(salt="other"), "has the outcomes"),
        (lambda r: r.pop("fairness"), "fairness"),
        (lambda r: r.update(format=2), "format"),
    ],
)
def test_any_other_tampering_fails(tmp_path, tamper, cause):
    record = copy.deepcopy(RECORDS["ravens"])
    tamper(record)
    with pytest.raises(CommandError, match=cause):
        verify_file(tmp_path, record)


def test_a_missing_file_is_named():
    with pytest.raises(CommandError, match=r"nothing\.json: No such file"):
        call_command("verify", "nothing.json")


def test_the_checker_in_the_docs_gives_the_outcomes_of_a_real_match(capsys):
    page = (ROOT / "docs/fairness.md").read_text()
    exec(re.search(r"```python\n(.*?)```", page, re.S)[1], {})
    line, fairness = capsys.readouterr().out.strip(), RECORDS["catan"]["fairness"]
    assert fairness["secret"] in page
    assert f"`{line}`" in page
    assert line == next(move for move in RECORDS["catan"]["moves"] if " roll" in move)


def places_in(value, path=()):
    yield path
    if isinstance(value, dict | list):
        for key in value if isinstance(value, dict) else range(min(len(value), 3)):
            yield from places_in(value[key], (*path, key))


@QUICK
@given(st.data(), st.sampled_from(list(RECORDS)), JSON)
@pytest.mark.slow
def test_a_record_with_any_part_replaced_is_read_or_cleanly_refused(data, name, value):
    record = holder = copy.deepcopy({**RECORDS[name], "moves": RECORDS[name]["moves"][:25]})
    *path, last = data.draw(st.sampled_from(list(places_in(record))[1:]))
    for key in path:
        holder = holder[key]
    holder[last] = value
    text = json.dumps(record).encode()
    assert referee.answer(text).keys() & {"error", "position"}
    for read in (records.gzipped_replay, records.verify):
        try:
            document = read_document(text)
            assert read(find_game(document["game"]), document)
        except Refusal as refusal:
            assert str(refusal)


@QUICK
@given(st.binary(max_size=60) | JSON.map(lambda value: json.dumps(value).encode()))
@pytest.mark.slow
def test_any_bytes_get_an_error_from_the_referee(data):
    assert list(referee.answer(data)) == ["error"]


@QUICK
@given(
    st.text(max_size=30),
    st.sampled_from(["", "0 ", "1 road ", "0 fly snow = "]),
    st.sampled_from(list(RECORDS)),
)
def test_any_line_is_read_or_cleanly_refused(text, start, name):
    rules = GAMES[name].rules
    with suppress(Refusal):
        move = rules.read_move(read_line(start + text).move)
        assert rules.read_move(rules.write_move(move)) == move
