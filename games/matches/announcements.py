"""Who is told of a change once it is stored: the table's sockets, a bot, the lobby, absent players."""

import logging

from games import background
from games.bots import event_cache
from games.core.clocks import SeatClock
from games.matches.draft import Draft
from games.matches.presentation import summary, update_parts
from games.models import Match, Status
from games.realtime import broadcast

log = logging.getLogger(__name__)


def announce(draft: Draft) -> None:
    match, before = draft.match, draft.stored
    for step, happened in (*draft.earlier_steps, (match, draft.happened)):
        event_cache.note_stored(step, happened)
        head, tails = update_parts(step, happened)
        hidden = step.status == Status.RUNNING and not step.spectators
        broadcast.publish(
            broadcast.match_group(match.id),
            {
                "type": "update",
                "revision": step.revision,
                "version": step.version,
                "head": head,
                "tails": tails,
                "only": [seat.user_id for seat in step.seat_list] if hidden else None,
            },
        )
    if match.bot_called is not None and draft.calls_bot:
        call_bot(match.id, match.revision)
    if match.status != before.status or match.status == Status.OPEN:
        announce_table(match)
        # Those who have given up a seat may still be looking at the table, or at its offer of a rematch.
        for user_id in {seat.user_id or seat.vacated_by_id for seat in before.seat_list}:
            if user_id and not match.seat_of(user_id):
                _notify(match, user_id, "table")
    elif match.clock.by_correspondence or draft.table_events:
        _announce_turns(draft)
    if match.status != before.status:
        log.info("Match %s is %s.", match.id, match.status, extra={"match": match.id, "ending": match.ending})


def announce_table(match: Match) -> None:
    if match.listed:
        broadcast.publish_on_commit(broadcast.LOBBY, {"type": "notice", "frame": '{"type":"lobby"}'})
    for seat in match.seat_list:
        if seat.user_id:
            kind = {
                Status.RUNNING.value: "started",
                Status.OPEN.value: "challenge" if seat.invited else "table",
            }
            _notify(match, seat.user_id, kind.get(match.status, "table"))


def call_bot(match_id: str, revision: int) -> bool:
    return background.enqueue("games.tasks.play_bot", match_id, revision, queue=background.BOTS)


def _announce_turns(draft: Draft) -> None:
    """Keeps the players' lists of matches true. Only a correspondence match calls them to their turn."""
    match, before = draft.match, draft.stored
    for seat, now, then in zip(match.seat_list, match.clocks, before.clocks, strict=True):
        is_asked, was_asked = _is_asked(match, now), _is_asked(before, then)
        turn_is_over = (was_asked and not is_asked) or (then.to_act and not now.to_act)
        if seat.player_id and is_asked and not was_asked and match.clock.by_correspondence:
            _notify(match, seat.player_id, "turn")
        elif seat.user_id and (draft.table_events or (seat.player_id and turn_is_over)):
            _notify(match, seat.user_id, "table")


def _is_asked(match: Match, clock: SeatClock) -> bool:
    # A seat that has made an offer is to act all along, but its clock runs only once the answers are in.
    is_waiting = match.clock_move is not None and clock.deadline is None
    return clock.to_act and clock.order_at is None and not (is_waiting or match.is_paused)


def _notify(match: Match, user_id: int, kind: str) -> None:
    broadcast.notify([user_id], {"type": kind, "match": summary(match, user_id)})
