"""Ranks and pages of a ladder.

Both are computed from the `RatingBucket` counts, so a query never counts or skips players, except tied ones.
"""

import math
from collections.abc import Collection
from functools import cached_property
from typing import Any, NamedTuple

from django.db.models import OuterRef, QuerySet, Subquery, Sum, Window

from accounts.compiled_queries import compiled_query
from games.refusals import NotFound
from ladder.models import Rating, RatingBucket, Section
from ladder.ratings.storage import LISTED

PAGE_SIZE = 50
_SHOWN = ("ladder", "level", "value", "games", "wins", "uncounted_games", "section", "user__username")


class Standing(NamedTuple):
    rating: Rating
    rank: int | None


class Standings:
    """One ladder's list: the ranked players, then the provisional ones, each from the highest rating down."""

    def __init__(self, ladder: str, page_size: int = PAGE_SIZE) -> None:
        self.ladder, self.page_size = ladder, page_size

    @cached_property
    def _sizes(self) -> dict[str, int]:
        return dict(_section_sizes(self.ladder))

    @property
    def ranked(self) -> int:
        return self._sizes.get(Section.RANKED, 0)

    @property
    def provisional(self) -> int:
        return self._sizes.get(Section.PROVISIONAL, 0)

    @property
    def count(self) -> int:
        return self.ranked + self.provisional

    @property
    def pages(self) -> int:
        return max(1, math.ceil(self.count / self.page_size))

    def page(self, number: int) -> list[Standing]:
        """Return one page. The first needs no `RatingBucket` query, so a list of the leaders is cheap."""
        if number != 1 and not 1 <= number <= self.pages:
            raise NotFound("There is no such page. The last is %(last)d.", last=self.pages)
        start = (number - 1) * self.page_size
        past_ranked = start - self.ranked if start else 0
        rows = self._rows(Section.RANKED, start, start + self.page_size) if past_ranked <= 0 else []
        start = max(0, past_ranked)
        return rows + self._rows(Section.PROVISIONAL, start, start + self.page_size - len(rows))

    def page_of(self, rating: Rating) -> int:
        if rating.section not in LISTED:
            return 1
        tied_ahead = self._section(rating.section).filter(value=rating.value, pk__lt=rating.pk).count()
        earlier = self.ranked if rating.section == Section.PROVISIONAL else 0
        above = _buckets_above(rating).aggregate(players=Sum("players", default=0))["players"]
        return min(self.pages, int(earlier + above + tied_ahead) // self.page_size + 1)

    def _section(self, section: str) -> QuerySet[Rating]:
        return Rating.objects.filter(ladder=self.ladder, section=section).order_by("-value", "pk")

    def _rows(self, section: Section, start: int, stop: int) -> list[Standing]:
        if start >= stop:
            return []
        listed, above = self._section(section), 0
        if start:
            buckets = RatingBucket.objects.filter(ladder=self.ladder, section=section).order_by("-value")
            through = Window(Sum("players"), order_by="-value")
            bucket = buckets.annotate(through=through).filter(through__gt=start).first()
            if bucket is None:
                return []
            listed, above = listed.filter(value__lte=bucket.value), bucket.through - bucket.players
        shown = listed.select_related("user").only(*_SHOWN)[start - above : stop - above]
        rows: list[Standing] = []
        rank = above + 1
        for position, rating in enumerate(shown, start):
            if rows and rating.value != rows[-1].rating.value:
                rank = position + 1
            rows.append(Standing(rating, rank if section == Section.RANKED else None))
        return rows


def with_ranks(ratings: Collection[Rating]) -> list[Standing]:
    """Add each rating's rank, in at most one query. Equal ratings share a rank."""
    above = dict(_players_above([rating.pk for rating in ratings if rating.section == Section.RANKED]))
    return [
        Standing(rating, (above[rating.pk] or 0) + 1 if rating.pk in above else None) for rating in ratings
    ]


@compiled_query
def _section_sizes(ladder: str) -> QuerySet[RatingBucket, Any]:
    return RatingBucket.objects.filter(ladder=ladder).values_list("section").annotate(size=Sum("players"))


@compiled_query
def _players_above(rating_ids: list[int]) -> QuerySet[Rating, Any]:
    higher = RatingBucket.objects.filter(
        ladder=OuterRef("ladder"), section=Section.RANKED, value__gt=OuterRef("value")
    )
    players = higher.values("ladder").annotate(total=Sum("players")).values("total")
    return Rating.objects.filter(pk__in=rating_ids).values_list("pk", Subquery(players))


def _buckets_above(rating: Rating) -> QuerySet[RatingBucket]:
    return RatingBucket.objects.filter(ladder=rating.ladder, section=rating.section, value__gt=rating.value)
