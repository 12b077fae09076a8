import pytest
from django.utils import timezone

from games.matches import actions
from tests.harness.prepared import make_match

pytestmark = pytest.mark.django_db

POSITION = {"row": ["forest/snow", "wheat/river"], "players": [{}, {}]}


def test_one_guests_bot_games_crowd_nobody_out(client, make_user):
    astrid, _, guest = (
        make_user(name, seen_at=timezone.now(), is_guest=name == "Sigrun")
        for name in ("astrid", "carl", "Sigrun")
    )

    def watch():
        return [match["id"] for match in client.get("/lobby.json").json()["watch"]]

    finished, running = (make_match("ravens", ["astrid", "bjorn"], POSITION) for _ in range(2))
    actions.resign(match_id=finished, user_id=astrid.pk)
    carls = make_match("ravens", ["carl", "bot:easy"], POSITION)
    guests = [make_match("ravens", ["Sigrun", "bot:easy"], POSITION) for _ in range(64)]
    for match_id in guests[:32]:
        actions.resign(match_id=match_id, user_id=guest.pk)
    assert watch() == [running, guests[-1], carls, finished]

    more = [make_match("ravens", ["carl", f"rival{number}"], POSITION) for number in range(4)]
    assert watch() == [*reversed(more), running, finished]
