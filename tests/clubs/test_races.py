"""Real threads, each with a connection of its own."""

import threading
from contextlib import suppress
from functools import partial

import pytest

from clubs import decisions, editing, joining, limits, roles, tables
from clubs.models import Club, Membership
from games.catalogue import GAMES
from games.core.clocks import PRESETS
from games.matches import seating, store
from tests.harness.threads import together

pytestmark = pytest.mark.django_db(transaction=True)


@pytest.fixture
def meet_after(monkeypatch):
    """Two threads wait for each other after a check. If a lock keeps one out, the other soon goes on."""

    def arrange(module, name):
        barrier, check = threading.Barrier(2), getattr(module, name)

        def held(*args, **kwargs):
            result = check(*args, **kwargs)
            with suppress(threading.BrokenBarrierError):
                barrier.wait(0.5)
            return result

        monkeypatch.setattr(module, name, held)

    return arrange


def decision(club, user, name, action):
    return partial(decisions.decide, club_id=club.id, user=user, name=name, action=action)


def test_two_organisers_cannot_both_leave(meet_after, club, astrid, bjorn):
    decision(club, astrid, "bjorn", "promote")()
    meet_after(joining, "check_another_organiser")
    results = together(*(partial(joining.leave, club_id=club.id, user=user) for user in (astrid, bjorn)))
    assert results.count("conflict") == Membership.objects.filter(role="organiser").count() == 1


def test_two_organisers_cannot_remove_each_other(meet_after, club, astrid, bjorn):
    decision(club, astrid, "bjorn", "promote")()
    meet_after(roles, "is_organiser")
    results = together(decision(club, astrid, "bjorn", "remove"), decision(club, bjorn, "astrid", "remove"))
    assert results.count("forbidden") == Membership.objects.filter(role="organiser").count() == 1


def test_one_of_two_gets_the_last_place(meet_after, club, carl, make_user, monkeypatch):
    monkeypatch.setattr(limits, "MAX_MEMBERS", 2)
    meet_after(limits, "check_club_has_room")
    join = partial(joining.join, club_id=club.id, key=club.key)
    results = together(partial(join, user=carl), partial(join, user=make_user("dagny")))
    assert (results.count("conflict"), len(roles.member_ids(club.id))) == (1, 2)


def test_a_double_click_creates_one_club(meet_after, carl):
    meet_after(limits, "check_user_has_room")
    results = together(*[partial(editing.create_club, user=carl, name="Twins")] * 2)
    assert results.count("conflict") == Club.objects.count() == 1


@pytest.mark.parametrize("seats", [["me", "open", "open"], ["me", "open", "bot:easy"]])
def test_a_member_who_is_removed_while_sitting_down_gets_no_seat(club, astrid, bjorn, monkeypatch, seats):
    settings = {"game": GAMES["catan"], "options": {}, "clock": PRESETS["daily"], "seats": seats}
    match = tables.open_table(club_id=club.id, host=astrid, **settings)
    remove = decision(club, astrid, "bjorn", "remove")
    monkeypatch.setattr(seating, "check_room", lambda *_, **__: together(remove))
    assert together(partial(seating.join, match_id=match.id, user=bjorn)) == ["forbidden"]
    assert store.load(match.id).seat_of(bjorn.pk) is None
