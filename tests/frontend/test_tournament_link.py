import pytest

from games.matches.actions import resign
from tests.harness.prepared import make_user
from tests.harness.tournament_tables import make_table

pytestmark = pytest.mark.django_db


@pytest.mark.parametrize(
    ("access", "listed", "ended", "visitor", "is_shown"),
    [
        ("open", True, True, None, True),
        ("link", False, False, None, True),
        ("link", True, False, None, False),
        ("link", False, True, "stranger", False),
        ("link", True, True, "astrid", True),
        ("link", True, True, "organiser", True),
    ],
)
def test_a_match_that_strangers_can_find_does_not_give_away_a_tournaments_link(
    client, access, listed, ended, visitor, is_shown
):
    match, tournament = make_table("ravens", ["astrid", "bjorn"], access=access, listed=listed)
    if ended:
        resign(match_id=match, user_id=make_user("bjorn").pk)
    if visitor:
        client.force_login(make_user(visitor))
    assert (tournament in client.get(f"/matches/{match}/").text) == is_shown
    assert (tournament in client.get(f"/matches/{match}/replay/", follow=True).text) == is_shown
    assert tournament not in client.get(f"/api/v1/matches/{match}/").text
