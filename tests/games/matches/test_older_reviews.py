"""A review from before reasons still opens, and is written anew when somebody asks."""

from datetime import timedelta

import pytest
from django.utils import timezone

from games import background
from games.bots import process_pool
from games.matches import archive
from games.models import Review
from tests.harness.prepared import make_match, make_user

OLD = {
    "chances": [[0.9, 0.1], [0.5, 0.5]],
    "mistakes": [{"number": 1, "seat": 0, "played": "end", "better": "fly snow", "cost": 0.31}],
}
ONE_FLIGHT_FROM_HOME = {
    "row": ["forest/snow", "wheat/snow", "river/snow", "mountain/snow"],
    "players": [{"raven": "N4", "hand": ["snow"]}, {"raven": "N2", "hand": ["forest"]}],
}


@pytest.fixture
def review(api, queued):
    """The review's URL."""
    match_id = make_match("ravens", ["astrid", "bjorn"], ONE_FLIGHT_FROM_HOME)
    url, astrid = f"/api/v1/matches/{match_id}/", api(make_user("astrid"))
    astrid.post(url + "moves/", {"move": "end", "version": 0})
    astrid.post(url + "resign/")
    Review.objects.create(match_id=match_id, findings=OLD, asked_at=timezone.now() - timedelta(days=9))
    return url + "review/"


def assert_old(reply, updating):
    assert (reply["status"], reply["updating"], reply["chances"]) == ("ready", updating, OLD["chances"])
    assert reply["mistakes"] == [{**OLD["mistakes"][0], "reason": None, "chart_note": None}]


def test_it_is_served_until_the_new_one_is_written_once(api, review, queued):
    assert_old(api().get(review).json(), updating=False)
    assert queued("reviews") == []
    for _ in range(2):
        assert_old(api().post(review).json(), updating=True)
    [(_, match_id)] = queued("reviews")
    archive.write_review(match_id=match_id)
    Review.objects.update(asked_at=timezone.now() - timedelta(days=9))
    new = api().post(review, headers={"Accept-Language": "de"}).json()
    assert (new["updating"], queued("reviews"), len(new["summary"])) == (False, [], 2)
    assert new["mistakes"][0]["reason"].startswith("So fliegst du in diesem Zug heim")
    assert api().get(review).json()["mistakes"][0]["reason"].startswith("That way, you fly home")


def test_it_is_kept_if_the_queue_is_full(api, review, monkeypatch):
    monkeypatch.setitem(background.MAX_WAITING, "reviews", 0)
    assert_old(api().post(review).json(), updating=False)


def test_it_is_kept_if_the_new_one_fails(api, review, queued, monkeypatch):
    api().post(review)
    [(_, match_id)] = queued("reviews")
    monkeypatch.setattr(process_pool.REVIEWS, "run", lambda *_: 1 / 0)
    with pytest.raises(ZeroDivisionError):
        archive.write_review(match_id=match_id)
    assert_old(api().post(review).json(), updating=False)
    assert queued("reviews") == []
