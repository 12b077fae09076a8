"""How long a player has to answer an offer."""

from games.core.clocks import ANIMATION_SECONDS, ANSWER_SECONDS, EXTENSION_SECONDS, MAX_BACKLOG_SECONDS
from games.matches import actions
from games.matches.presentation import summary

ALONE = ("bot:easy", "bjorn", "bot:easy")
RICH = ({"wood": 19}, {"ore": 1}, {})


def remaining(table):
    return [clock["remaining"] for clock in summary(table.match, None)["clocks"]]


def bot_offers(table):
    actions.make_bot_move(match_id=table.id, seat=0, text="offer wood for ore", version=0)


def extend(table, seat):
    return actions.extend_answer(match_id=table.id, user_id=table.users[seat].pk)


def test_alone_against_bots_with_no_clock_an_answer_is_not_timed(wall, island):
    table = island(seats=ALONE)
    bot_offers(table)
    extend(table, 1)
    assert remaining(table) == [None] * 3
    wall.passes(86400)
    assert table.play(1, "accept").version == 2


def test_alone_against_bots_with_a_clock_it_is(wall, island):
    table = island(seats=ALONE, clock="quick")
    bot_offers(table)
    assert remaining(table) == [None, ANSWER_SECONDS, None]


def test_the_time_allows_for_moves_that_are_still_being_shown(wall, island):
    def time_after(moves, wait):
        table = island(RICH)
        for _ in range(moves):
            table.play(0, "offer wood for ore" if table.match.state.phase == "build" else "withdraw")
        wall.passes(wait)
        table.play(0, "offer wood for ore")
        return remaining(table)[1] - ANSWER_SECONDS

    assert time_after(2, wait=1) == 2 * ANIMATION_SECONDS - 1
    assert time_after(2, wait=60) == 0
    assert time_after(12, wait=0) == MAX_BACKLOG_SECONDS


def test_an_answer_can_be_extended_once_for_each_offer(wall, island):
    table = island(clock="quick")
    for _ in range(2):
        offered = table.play(0, "offer wood for ore").version
        for _ in range(3):
            extend(table, 1)
        assert remaining(table) == [None, ANSWER_SECONDS + EXTENSION_SECONDS, ANSWER_SECONDS]
        wall.passes(ANSWER_SECONDS + EXTENSION_SECONDS - 1)
        table.play(1, "counter ore for wood wood", version=offered)
        table.play(0, "withdraw")
        wall.passes(10)
    assert table.match.clocks[1].timeouts == 0


def test_a_turn_cannot_be_extended(wall, island):
    table = island(clock="quick")
    before = remaining(table)
    extend(table, 0)
    assert remaining(table) == before
