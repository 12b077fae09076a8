"""`GET matches/{id}/events/`: a match's whole history, with each caller's own secrets only."""

import orjson

from games.matches import presentation, store
from tests.harness.playing import begin, play_on


def test_its_pages_add_up_to_what_a_snapshot_shows_the_same_person(api, make_user, monkeypatch):
    monkeypatch.setattr(presentation, "PAGE_MOVES", 7)
    match = store.load(play_on(begin("ravens"), moves=21))
    histories = []
    for user in (make_user("astrid"), make_user("bjorn"), None):
        events, after = [], 0
        while after is not None:
            page = api(user).get(f"/api/v1/matches/{match.id}/events/", {"after": after}).json()
            events, after = events + page["events"], page["next"]
        assert events == orjson.loads(presentation.snapshot_frame(match, user and user.pk))["events"]
        assert events not in histories
        histories.append(events)


def test_it_is_closed_where_watching_is(api):
    route = f"/api/v1/matches/{begin('ravens', spectators=False)}/events/"
    assert api().get(route).status_code == 403
