import gzip
import json

import pytest

from games.api import records, replays
from tests.harness.long_records import idle_catan_record

ROUTE = "/api/v1/records/replay/"


@pytest.fixture(scope="module")
def record():
    return {**idle_catan_record(60), "out_of_time": [1, 2, 20, 21]}


def test_parts_add_up_to_the_whole_replay(api, record):
    whole = api().post(ROUTE, record).json()
    assert "total" not in whole
    parts = [api().post(f"{ROUTE}?start={start}&count=21", record).json() for start in (0, 21, 42, 63)]
    assert [len(part["frames"]) for part in parts] == [21, 21, 19, 0]
    assert [frame for part in parts for frame in part["frames"]] == whole["frames"]
    assert all({**part, "frames": 0} == {**whole, "frames": 0, "total": 61} for part in parts)
    assert api().post(f"{ROUTE}?start=50", record).json()["frames"] == whole["frames"][50:]


@pytest.mark.parametrize("query", ["count=0", "count=1001", "start=-1", "start=x"])
def test_an_impossible_part_is_refused_by_name(api, record, query):
    reply = api().post(f"{ROUTE}?{query}", record)
    assert reply.status_code == 400 and reply.json()["detail"].startswith(query[:5])


def test_the_first_part_finds_a_fault_in_a_later_one(api, record):
    reply = api().post(f"{ROUTE}?count=5", {**record, "moves": [*record["moves"], "0 nonsense"]})
    assert reply.status_code == 400 and "Move 61 cannot be played" in reply.json()["detail"]


def test_a_long_replay_is_sent_compressed_or_in_pieces(api, record, monkeypatch):
    whole = api().post(ROUTE, record).content
    zipped = api().post(ROUTE, record, headers={"Accept-Encoding": "gzip, br"})
    assert gzip.decompress(zipped.content) == whole and len(zipped.content) < len(whole) / 20

    monkeypatch.setattr(replays, "STREAMED_ABOVE_BYTES", 1000)
    monkeypatch.setattr(replays, "PIECE_BYTES", 1000)
    streamed = api().post(ROUTE, record)
    pieces = list(streamed.streaming_content)
    assert max(map(len, pieces)) == 1000 and b"".join(pieces) == whole
    assert int(streamed["Content-Length"]) == len(whole) and len(json.loads(whole)["frames"]) == 61


def test_a_caller_has_one_record_in_the_pool_at_a_time(api, make_user, record, monkeypatch):
    monkeypatch.setattr(records, "OWN_TURN_SECONDS", 0.01)
    astrid, bjorn = make_user("astrid"), make_user("bjorn")
    with records._one_at_a_time(astrid.pk):
        refused = api(astrid).post(ROUTE, record)
        assert (refused.status_code, refused["Retry-After"]) == (429, "3")
        assert api(bjorn).post(ROUTE, record).status_code == 200
    assert api(astrid).post(ROUTE, record).status_code == 200
