from io import StringIO
from random import Random

import pytest
from django.core.management import call_command

from games.matches import actions
from ladder.models import GameTotal, Rating, RatingBucket, Rivalry
from tests.ladder.factories import assert_buckets_match_ratings, result

pytestmark = pytest.mark.django_db


def derived():
    return [
        set(Rating.objects.values_list("pk", "value", "games", "wins", "played_at", "section")),
        set(RatingBucket.objects.exclude(players=0).values_list("ladder", "section", "value", "players")),
        set(GameTotal.objects.exclude(played=0).values_list("user", "game", "played", "won", "drawn")),
        set(Rivalry.objects.exclude(played=0).values_list("user", "rival", "played", "ahead", "behind")),
    ]


def rebuild():
    said = StringIO()
    call_command("rebuild_ratings", stdout=said)
    return said.getvalue()


@pytest.mark.slow
def test_the_ledger_and_the_matches_give_back_what_was_kept_up_result_by_result(make_user):
    random = Random(3)
    people = [make_user(f"p{number}", is_active=number > 0) for number in range(5)]
    result(make_user("robot", is_bot=True), "easy", "easy", ladder="catan-bots")
    for _ in range(50):
        ladder, seats = random.choice([("ravens", 2)] * 5 + [("catan", 3), ("catastrophes", 4)])
        places = random.choice([None, None, None, [1, 1, 3, 3][:seats]])
        match = result(
            *random.sample(people, seats), places=places, ladder=ladder, rated=random.random() < 0.9
        )
        if random.random() < 0.15:
            actions.annul(match_id=match.id)
    kept = derived()
    assert {row[-1] for row in kept[0]} == {"ranked", "provisional", "unlisted"}
    assert_buckets_match_ratings()
    assert "from the ledger: 0." in rebuild()
    assert derived() == kept

    Rating.objects.update(value=1, games=99, wins=99, played_at=None, section="ranked")
    RatingBucket.objects.update(players=7)
    GameTotal.objects.all().delete()
    Rivalry.objects.update(ahead=50)
    assert f"from the ledger: {len(kept[0])}." in rebuild()
    assert derived() == kept
