import json

import pytest

from games import referee
from games.matches import archive, store
from tests.harness.playing import begin, play_on


@pytest.mark.parametrize("game", ["ravens", "catan"])
@pytest.mark.slow
def test_a_finished_match_has_a_record_that_replays_and_checks_out(api, game):
    match_id, visitor = play_on(begin(game), moves=30), api()
    url = f"/api/v1/matches/{match_id}/"
    for route in ("record", "replay", "verify"):
        assert visitor.get(f"{url}{route}/").status_code == 409
    assert visitor.post(f"{url}review/").status_code == 409

    match = store.load(play_on(match_id))
    record = visitor.get(url + "record/").json()
    reply = referee.judge(record)
    assert (reply["refused"], reply["places"]) == (None, record["places"])
    assert json.loads(json.dumps(reply["position"])) == json.loads(match.position)
    assert len(record["fairness"]["salts"]) == len(record["players"])
    assert visitor.get(url + "verify/").json()["fair"] is True
    replay = visitor.get(url + "replay/").json()
    assert [frame["line"] for frame in replay["frames"]] == [None, *record["moves"]]
    assert replay["frames"][-1]["view"] == visitor.get(url).json()["view"]
    assert visitor.post("/api/v1/records/replay/", record).json() == replay


@pytest.mark.parametrize("game", ["ravens", "catan"])
@pytest.mark.slow
def test_a_review_gives_chances_for_every_move_and_better_moves_that_were_legal(api, game, queued):
    match_id = play_on(begin(game), moves=40)
    url = f"/api/v1/matches/{match_id}/"
    for seat in store.load(match_id).seat_list[1:]:
        api(seat.user).post(url + "resign/")
    assert api().get(url + "review/").json() == {"status": "none"}
    assert api().post(url + "review/").json() == {"status": "pending"}
    archive.write_review(match_id=match_id)
    review, record = api().get(url + "review/").json(), api().get(url + "record/").json()
    assert len(review["chances"]) == 41
    assert all(sum(chances) == pytest.approx(1, abs=0.01) for chances in review["chances"])
    for mistake in review["mistakes"]:
        lines = [*record["moves"][: mistake["number"] - 1], f"{mistake['seat']} {mistake['better']}"]
        assert referee.judge({**record, "moves": lines})["refused"] is None
