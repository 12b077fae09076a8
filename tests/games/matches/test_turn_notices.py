"""Whom a correspondence match calls to their turn, on whichever page they are."""

import pytest

from games.matches import announcements
from games.matches.standing_orders import set_orders

pytestmark = pytest.mark.django_db(transaction=True)


@pytest.mark.parametrize("last_answer", ["accept", "decline"])
def test_the_offerer_is_called_once_the_answers_are_in_and_an_order_calls_nobody(
    wall, island, monkeypatch, last_answer
):
    table, called = island(clock="daily"), []
    seats = {user.pk: seat for seat, user in enumerate(table.users)}

    def note(match, user_id, kind):
        if kind == "turn":
            called.append(seats[user_id])

    monkeypatch.setattr(announcements, "_notify", note)
    set_orders(match_id=table.id, user_id=table.users[2].pk, orders=["decline_unaffordable"])
    table.play(0, "offer wood for ore")
    wall.passes(5)
    table.enforce()
    assert called == [1]
    table.play(1, last_answer)
    assert called == [1, 0]
