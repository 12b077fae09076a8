"""Training in the export, the deletion and the clean-up of guests."""

from datetime import timedelta

from django.utils import timezone

from accounts.models import User
from accounts.tasks import delete_idle_guests_and_sessions
from tests.harness.prepared import PASSWORD
from tests.training.progress import train
from tests.training.puzzles import solve
from training import lessons
from training.puzzles.collection import daily_puzzle
from training.puzzles.progress import today
from training.user_data import MODELS


def test_all_of_it_is_exported_and_then_deleted(api, client, make_user):
    astrid, bjorn = make_user("astrid"), make_user("bjorn")
    match, _ = train(api, astrid), train(api, bjorn)
    client.force_login(astrid)
    data = client.get("/settings/export/").json()["training"]
    assert [len(rows) for rows in data.values()] == [1] * len(MODELS)
    assert (data["puzzles"][0]["puzzle"], data["puzzles"][0]["result"]) == (
        daily_puzzle(today()).id,
        "solved",
    )
    assert (data["practice_games"][0]["match_id"], data["practice_ratings"][0]["beaten"]) == (
        match.id,
        {"tofa": 1},
    )
    client.post("/settings/delete/", {"password": PASSWORD})
    assert [[row.user for row in model.objects.all()] for model in MODELS] == [[bjorn]] * len(MODELS)


def test_a_guest_who_has_only_learnt_or_solved_is_kept(api, make_user):
    old = {"is_guest": True, "date_joined": timezone.now() - timedelta(days=8)}
    _, learner, solver = (make_user(name, **old) for name in ("idle", "learner", "solver"))
    lessons.store_finished(learner.pk, [lessons.all_lessons()[0].key])
    solve(api(solver), daily_puzzle(today()))
    User.objects.update(seen_at=old["date_joined"])
    delete_idle_guests_and_sessions()
    assert set(map(str, User.objects.all())) == {"learner", "solver"}
