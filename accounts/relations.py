"""Who has muted or blocked whom."""

from collections.abc import Collection

from django.db.models import Q

from accounts.models import Relation

_UNHEARD = (Relation.Kind.MUTE, Relation.Kind.BLOCK)


def any_block(user_id: int, others: Collection[int]) -> bool:
    """Whether a block, either way, stands between a user and any of the others."""
    between = Q(user=user_id, other__in=others) | Q(user__in=others, other=user_id)
    return Relation.objects.filter(between, kind=Relation.Kind.BLOCK).exists()


def ignored_by(user_id: int) -> set[int]:
    return set(Relation.objects.filter(user=user_id, kind__in=_UNHEARD).values_list("other", flat=True))


def ignoring(user_id: int) -> set[int]:
    return set(Relation.objects.filter(other=user_id, kind__in=_UNHEARD).values_list("user", flat=True))
