"""Gives the seats of earlier rated matches their rating after the match, and the reason for a change of 0."""

from django.apps.registry import Apps
from django.db import migrations
from django.db.models import Exists, F, OuterRef, Subquery

SETTLED_K = 20
PROVISIONAL_GAMES = 10


def fill_in(apps: Apps, schema_editor: object) -> None:
    seats, ledger = apps.get_model("games", "Seat").objects, apps.get_model("ladder", "LedgerEntry").objects
    of_match = ledger.filter(match=OuterRef("match")).annotate(after=F("before") + F("change"))
    rated = seats.filter(rating__isnull=False, place__isnull=False)
    for holders, entries in (
        (rated.exclude(user=None), of_match.filter(rating__user=OuterRef("user"))),
        (rated.filter(user=None), of_match.filter(rating__user=None, rating__level=OuterRef("level"))),
    ):
        holders.update(rating_after=Subquery(entries.values("after")))
        counted = ledger.filter(
            rating=OuterRef("rating"), made_at__lte=OuterRef("made_at"), annulled=False, counts_for_rank=True
        )
        settled = entries.filter(Exists(counted[PROVISIONAL_GAMES - 1 :]))
        holders.filter(~Exists(settled), provisional=True).update(provisional_after=True)
    for seat in rated.filter(rating_change=0).iterator():
        # If the plain formula gives a change, only the limit on repeated wins can have taken it away.
        rows = [
            (row.place, row.before, (row.rating.user_id or row.rating.level) == (seat.user_id or seat.level))
            for row in ledger.filter(match=seat.match_id).select_related("rating")
        ]
        surplus = [
            (0.5 if place == other_place else place < other_place) - 1 / (1 + 10 ** ((other - own) / 400))
            for place, own, is_own in rows
            for other_place, other, is_same in rows
            if is_own and not is_same
        ]
        is_limited = seat.user_id and round(SETTLED_K * sum(surplus) / max(1, len(surplus)))
        seats.filter(pk=seat.pk).update(rating_reason="repeated" if is_limited else "expected")


class Migration(migrations.Migration):
    dependencies = [("games", "0007_held_seats_and_ratings_after"), ("ladder", "0004_daily_and_live_tickets")]

    operations = [migrations.RunPython(fill_in, migrations.RunPython.noop)]
