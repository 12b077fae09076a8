"""A rematch is a new table with the same settings, to which the other players are invited."""

from django.db import transaction

from accounts.models import User
from games.catalogue import find_game
from games.matches import seating, store
from games.matches.creation import MatchSpec, create_match
from games.matches.draft import Draft
from games.models import REMATCH, Feature, Match, Seat, Status
from games.refusals import Conflict, Forbidden, NotSeated


@transaction.atomic
def offer_or_accept(*, match_id: str, user: User) -> Match:
    # With the row locked, the second of two simultaneous offers finds the first and accepts it.
    Match.objects.select_for_update().filter(pk=store.load(match_id).id).exists()
    last = store.load(match_id)
    if not last.seat_of(user.pk):
        raise NotSeated("You have no seat in this match.")
    if not last.allows(Feature.REMATCH):
        raise Forbidden("This match allows no rematch.")
    if not (last.has_ended and last.started_at):
        raise Conflict("A rematch can be offered once the match has ended.")
    if last.rematch and store.load(last.rematch).status != Status.ABORTED:
        return seating.join(match_id=last.rematch, user=user)
    rematch = create_match(_rematch_spec(last, user))

    def link_to_rematch(draft: Draft) -> None:
        draft.match.rematch = rematch.id

    store.change(last.id, link_to_rematch)
    return rematch


def _rematch_spec(last: Match, host: User) -> MatchSpec:
    """A rematch is always shuffled and dealt, under the newest rules."""
    seats = [
        seating.invite(seat.user, host) if seat.user else Seat(level=seat.level, character=seat.character)
        for seat in last.seat_list
    ]
    seating.check_may_host(host, seats, last.ladder)
    return MatchSpec(
        source=REMATCH,
        source_id=last.id,
        game=find_game(last.game),
        options=last.options,
        clock=last.clock,
        seats=seats,
        ladder=last.ladder,
        allowed=[feature for feature in Feature if last.allows(feature)],
        host=host,
        listed=last.listed,
        spectators=last.spectators,
    )
