"""What a rated match does to ratings. All of it runs in the transaction that starts or ends the match."""

from collections import Counter, defaultdict
from collections.abc import Sequence
from datetime import timedelta
from itertools import permutations

from django.utils import timezone

from games.models import Ending, Match, RatingReason, Seat
from ladder.catalogue import is_for_bots
from ladder.models import LedgerEntry, Rating
from ladder.profiles.totals import has_won
from ladder.ratings import elo, storage
from ladder.ratings.storage import Holder, holder_of

PAYING_WINS = 5
REPEAT_WINDOW = timedelta(hours=24)
FIRST_TURNS = 3
"""A win does not count towards a rank if the losers gave up before every seat had this many turns."""


def show_ratings(match: Match) -> None:
    """Copy the players' ratings to their seats. A match that mixes people and bots gets none."""
    seats = match.seat_list
    if any((seat.user is None or seat.user.is_bot) != is_for_bots(match.ladder) for seat in seats):
        return
    known = {holder_of(rating): rating for rating in storage.held_by(match.ladder, _holders(seats))}
    for seat in seats:
        rating = known.get(_holder(seat)) or Rating()
        seat.rating, seat.provisional = rating.value, rating.provisional


def rate(match: Match) -> None:
    seats = match.seat_list
    if any(seat.rating is None for seat in seats):
        return
    with storage.editing(storage.get_or_create(match.ladder, _holders(seats))) as locked:
        by_holder = {holder_of(rating): rating for rating in locked}
        seated = [by_holder[_holder(seat)] for seat in seats]
        finishers = [
            elo.Finisher(rating.value, rating.games, seat.place or 0)
            for rating, seat in zip(seated, seats, strict=True)
        ]
        unpaid = _unpaid(seats, seated)
        for seat, change in zip(seats, elo.changes(finishers, unpaid), strict=True):
            seat.rating_change = change
            if not change:
                is_limited = any(seat.number in pair for pair in unpaid)
                seat.rating_reason = RatingReason.REPEATED if is_limited else RatingReason.EXPECTED
        for entry in LedgerEntry.objects.bulk_create([_entry(match, rating, unpaid) for rating in locked]):
            _apply_entry(entry, entry.rating, +1)
            entry.rating.played_at = entry.made_at
        # Another match may have moved a rating since this one began, so this is not `rating` plus the change.
        for seat, rating in zip(seats, seated, strict=True):
            seat.rating_after, seat.provisional_after = rating.value, rating.provisional


def annul(match: Match) -> None:
    """Take back this match's rating changes. Later results are not recomputed."""
    _set_annulled(match, True)
    for seat in match.seat_list:
        seat.rating_change = None


def reinstate(match: Match) -> None:
    changes = _set_annulled(match, False)
    # The ledger holds one sum for all seats of a house bot. Show it on the best-placed seat.
    for seat in sorted(match.seat_list, key=lambda seat: seat.place or 0):
        seat.rating_change = changes.pop(_holder(seat), None)


def _set_annulled(match: Match, annulled: bool) -> dict[Holder, int]:
    """Return the rating changes that were taken back or restored."""
    affected = LedgerEntry.objects.filter(match=match.id, annulled=not annulled)
    entries = {entry.rating_id: entry for entry in affected}
    with storage.editing(Rating.objects.filter(pk__in=entries)) as locked:
        for rating in locked:
            _apply_entry(entries[rating.pk], rating, -1 if annulled else +1)
        affected.update(annulled=annulled)
    return {holder_of(rating): entries[rating.pk].change for rating in locked}


def _holder(seat: Seat) -> Holder:
    # The seat of a player who left also has a bot's level, but the result belongs to the player.
    return (seat.user_id, "") if seat.user_id else (None, seat.level)


def _holders(seats: Sequence[Seat]) -> set[Holder]:
    return {_holder(seat) for seat in seats}


def _entry(match: Match, rating: Rating, unpaid: set[tuple[int, int]]) -> LedgerEntry:
    """Build one rating's ledger entry. If a house bot has several seats, their changes are added up."""
    own = [seat for seat in match.seat_list if _holder(seat) == holder_of(rating)]
    return LedgerEntry(
        match_id=match.id,
        rating=rating,
        place=min(seat.place or 0 for seat in own),
        won=any(has_won(seat, match.seat_list) for seat in own),
        before=rating.value,
        change=sum(seat.rating_change or 0 for seat in own),
        counts_for_rank=any(_counts_for_rank(match, seat, unpaid) for seat in own),
    )


def _counts_for_rank(match: Match, seat: Seat, unpaid: set[tuple[int, int]]) -> bool:
    if sum(seat.number in pair for pair in unpaid) == len(match.seat_list) - 1:
        return False
    given_up = match.ending in (Ending.RESIGNED, Ending.TIMEOUT)
    early = any(clock.turns is not None and clock.turns < FIRST_TURNS for clock in match.clocks)
    return bool(seat.left) or not (given_up and early)


def _apply_entry(entry: LedgerEntry, rating: Rating, sign: int) -> None:
    rating.value += sign * entry.change
    rating.games += sign
    rating.wins += sign * entry.won
    rating.uncounted_games += sign * (not entry.counts_for_rank)


def _unpaid(seats: Sequence[Seat], seated: Sequence[Rating]) -> set[tuple[int, int]]:
    """Return the (winner, loser) seat pairs that have reached the daily limit of rated wins.

    The limit stops players from losing on purpose to raise a friend's rating, so house bots are exempt.
    """
    recent = LedgerEntry.objects.filter(
        rating__in=[rating for rating in seated if rating.user_id],
        made_at__gt=timezone.now() - REPEAT_WINDOW,
        annulled=False,
    )
    places: dict[str, dict[int, int]] = defaultdict(dict)
    for match_id, rating_id, place in recent.values_list("match", "rating", "place"):
        places[match_id][rating_id] = place
    wins = Counter(
        (one, other)
        for met in places.values()
        for one, other in permutations(met, 2)
        if met[one] < met[other]
    )
    return {
        (winner, loser)
        for winner, loser in permutations(range(len(seats)), 2)
        if (seats[winner].place or 0) < (seats[loser].place or 0)
        and wins[seated[winner].pk, seated[loser].pk] >= PAYING_WINS
    }
