"""Deleting abandoned tables: those that were aborted before anybody had moved."""

from datetime import timedelta

from django.db import transaction
from django.db.models import Exists, F, ForeignObjectRel, OuterRef, QuerySet
from django.utils import timezone

from games.models import Match, Review, Seat, Status

KEPT_FOR = timedelta(days=30)
BATCH = 100
_DELETED_WITH_IT = (Seat, Review)


def prune_abandoned_tables() -> int:
    """Delete up to `BATCH` of them, and return how many."""
    ids = list(_abandoned().values_list("id", flat=True)[:BATCH])
    if not ids:
        return 0
    with transaction.atomic():
        # They are checked again under the lock, in case somebody has just reported one or written in it.
        list(Match.objects.select_for_update().filter(pk__in=ids).values_list("id"))
        sources = dict(_abandoned().filter(pk__in=ids).values_list("id", "source_id"))
        before = Match.objects.filter(pk__in=sources.values(), rematch__in=list(sources))
        before.update(rematch="", revision=F("revision") + 1)
        Match.objects.filter(pk__in=list(sources)).only("id").delete()
    return len(sources)


def _abandoned() -> QuerySet[Match]:
    """A table stays for as long as anything refers to it: chat, a report, a notice, or its own rematch."""
    long_ago = timezone.now() - KEPT_FOR
    matches = Match.objects.filter(status=Status.ABORTED, version=0, ended_at__lt=long_ago, rematch="")
    # The relations are found, not listed, because higher apps add their own.
    for relation in Match._meta.get_fields(include_hidden=True):
        if isinstance(relation, ForeignObjectRel) and relation.related_model not in _DELETED_WITH_IT:
            referring = relation.field.model._base_manager.filter(**{relation.field.name: OuterRef("pk")})
            matches = matches.filter(~Exists(referring))
    return matches
