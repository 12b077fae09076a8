"""What the drill does in the site's database: begin matches, and afterwards audit them."""

import json

from games import referee
from games.catalogue import GAMES
from games.core import records
from games.core.clocks import MIN_MOVE_SECONDS, Clock
from games.matches import archive, site_time, store
from games.models import Match
from games.storage.moves import moves_of
from tests.harness import prepared
from tests.harness.playing import start_match

MOVE_SECONDS = 8
OPTIONS = {"ravens": {}, "catan": {"catastrophes": True, "rounds": 5}}


def begin(game, names, with_bot, walks_away):
    """The id of a match on a clock that is shorter than a long outage, and its players' sessions."""
    sessions = [prepared.session_key(name) for name in names]
    match = start_match(
        game=GAMES[game],
        options=OPTIONS[game],
        clock=Clock("custom", MIN_MOVE_SECONDS if walks_away else MOVE_SECONDS, 0),
        players=[*map(prepared.make_user, names), *["easy"] * with_bot],
        ladder="" if with_bot else game,
    )
    return match.id, sessions


def unfinished():
    """The site's time, and what each running match is waiting for."""
    running = Match.objects.filter(status="running").values("id", "version", "deadline", "bot_called")
    return site_time.last_known_up(), list(running)


def audit(seated):
    """Figures, and what each rated player's rating should now be. Raises if a promise was broken."""
    ratings = {}
    for match in map(store.load, Match.objects.values_list("id", flat=True)):
        assert match.status == "over", f"{match} is {match.status} ({match.ending})"
        record = archive.record_of(match)
        assert len(record["moves"]) == match.version
        replayed = referee.judge(record)
        assert replayed["refused"] is None
        assert json.loads(json.dumps(replayed["position"])) == json.loads(match.position), match
        records.verify(GAMES[match.game], record)
        for player in (player for player in seated if player.match_id == match.id):
            seat = next(seat for seat in match.seat_list if seat.name == player.name)
            _check_moves(match, seat, player)
            if match.ladder:
                ratings[player.name] = (match.ladder, 1500 + seat.rating_change)
    return {
        "matches": Match.objects.count(),
        "moves": sum(Match.objects.values_list("version", flat=True)),
    }, ratings


def _check_moves(match, seat, player):
    moves = [move for move in moves_of(match) if move.seat == seat.number]
    if player.walks_away:
        assert match.ending == "timeout", f"{match} ended by {match.ending}"
    else:
        assert not seat.left and not any(move.by_default for move in moves), f"{player.name} was flagged"
    own = {move.number: move.text for move in moves if not move.by_default}
    for decision in player.decisions:
        if decision.stored_as:
            assert own.get(decision.stored_as) == decision.move, f"{decision} of {match} was lost"
    # Each stored move must use up a decision of its own, so none can have been played twice.
    decisions = (decision.move for decision in player.decisions)
    assert all(text in decisions for text in own.values()), f"{player.name} has a move twice in {match}"
