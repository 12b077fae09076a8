"""Only tables at which nothing happened are deleted."""

from datetime import timedelta

import pytest
from django.db.models import F

from games import chat
from games.matches import rematches, store
from games.matches.actions import abort, resign
from games.matches.leaving import leave
from games.models import ChatMessage, Match, Seat
from games.storage import pruning, tasks
from inbox import delivery
from inbox.models import Notice
from ladder.models import Lapse
from moderation.models import Act, Report
from tests.harness.playing import begin, play_on

DAY = timedelta(days=1)


def sweep_after(time):
    """The ids of the matches that are left."""
    Match.objects.update(ended_at=F("ended_at") - time)
    Notice.objects.update(created_at=F("created_at") - time)
    delivery.delete_old()
    tasks.prune_abandoned_tables()
    return set(Match.objects.values_list("id", flat=True))


def test_tables_without_a_move_go_after_thirty_days_and_their_links_say_so(api, make_user, monkeypatch):
    monkeypatch.setattr(pruning, "BATCH", 1)
    host = api(make_user("astrid"))
    waiting, closed = (host.post("/api/v1/matches/", {"game": "ravens"}).json()["id"] for _ in range(2))
    host.post(f"/api/v1/matches/{closed}/leave/")
    unplayed, played = (abort(match_id=play_on(begin("ravens"), moves)).id for moves in (0, 1))
    kept = {waiting, played, begin("ravens")}
    assert sweep_after(29 * DAY) == kept | {closed, unplayed}
    assert sweep_after(2 * DAY) == kept == set(Seat.objects.values_list("match", flat=True))
    for path in (f"/matches/{closed}/", f"/matches/{unplayed}/replay/"):
        page = host.get(path)
        assert page.status_code == 404
        assert "30 days after a table closes without a single move" in page.text
    assert host.get(f"/api/v1/matches/{closed}/").status_code == 404


REFERENCES = {
    "chat": lambda match, user: chat.say(match=match, author=user, text="Tomorrow, then?"),
    "report": lambda match, user: Report.objects.create(reporter=user, accused=user, match=match),
    "act": lambda match, user: Act.objects.create(moderator=user, kind="abort", match=match),
    "lapse": lambda match, user: Lapse.objects.create(user=user, match=match, kind="no_show"),
    "notice": lambda match, user: Notice.objects.create(user=user, match=match, kind="ended"),
}


@pytest.mark.parametrize("kind", REFERENCES)
def test_a_table_stays_while_anything_refers_to_it(db, kind):
    match = abort(match_id=begin("ravens"))
    Match.objects.update(ended_at=F("ended_at") - 31 * DAY)
    Notice.objects.all().delete()
    REFERENCES[kind](match, match.seat_list[0].user)
    assert pruning.prune_abandoned_tables() == 0
    for model in (ChatMessage, Report, Act, Lapse, Notice):
        model.objects.all().delete()
    assert pruning.prune_abandoned_tables() == 1


def test_a_match_whose_rematch_was_pruned_can_have_another(db):
    last = store.load(play_on(begin("ravens"), 12))
    user = last.seat_list[0].user
    resign(match_id=last.id, user_id=user.pk)
    leave(match_id=rematches.offer_or_accept(match_id=last.id, user=user).id, user_id=user.pk)
    assert sweep_after(31 * DAY) == {last.id}
    assert store.load(last.id).rematch == ""
    assert rematches.offer_or_accept(match_id=last.id, user=user).source_id == last.id


def test_a_table_stays_for_its_rematch_to_link_back_to(db):
    last = abort(match_id=begin("ravens"))
    rematch = rematches.offer_or_accept(match_id=last.id, user=last.seat_list[0].user)
    assert sweep_after(31 * DAY) == {last.id, rematch.id}
