"""Who follows, has muted or has blocked whom."""

from collections.abc import Collection
from functools import partial

from django.core.exceptions import ValidationError
from django.db import transaction
from django.db.models import Q, QuerySet
from django.utils.translation import gettext as _

from accounts.compiled_queries import compiled_query
from accounts.models import Relation, User
from accounts.signals import blocked

MAX_OF_A_KIND = 1000
_IGNORING_KINDS = (Relation.Kind.MUTE, Relation.Kind.BLOCK)


@transaction.atomic
def relate(*, user: User, other: User, kind: str) -> None:
    if user.pk == other.pk:
        raise ValidationError(_("That is your own name."))
    if kind == Relation.Kind.FOLLOW and (not other.is_active or any_block(user.pk, [other.pk])):
        raise ValidationError(_("You cannot follow %(name)s."), params={"name": other.username})
    if user.relations.filter(kind=kind).exclude(other=other).count() >= MAX_OF_A_KIND:
        raise ValidationError(_("This list is full at %(limit)d players."), params={"limit": MAX_OF_A_KIND})
    Relation.objects.get_or_create(user=user, other=other, kind=kind)
    if kind == Relation.Kind.BLOCK:
        Relation.objects.filter(_between(user.pk, [other.pk]), kind=Relation.Kind.FOLLOW).delete()
        transaction.on_commit(partial(blocked.send, User, user_id=user.pk, other_id=other.pk))


def unrelate(*, user: User, other: User, kind: str) -> None:
    user.relations.filter(other=other, kind=kind).delete()


def relations_towards(user: User, other: User) -> dict[str, bool]:
    """Return, for each kind of relation, whether the user has it towards the other."""
    kinds = _kinds_towards(user.pk, other.pk)
    return {kind: kind in kinds for kind in Relation.Kind.values}


def lists_of(user: User) -> dict[str, list[User]]:
    """Return the lists `following`, `muted` and `blocked`, each sorted by name."""
    relations = list(user.relations.select_related("other").order_by("other__name_key"))
    return {
        title: [relation.other for relation in relations if relation.kind == kind]
        for title, kind in zip(("following", "muted", "blocked"), Relation.Kind, strict=True)
    }


def any_block(user_id: int, others: Collection[int]) -> bool:
    """Whether the user has blocked any of the others, or is blocked by one."""
    return bool(_blocks_between(user_id, list(others)))


def kept_apart_from(user_id: int | None) -> set[int]:
    """Return the ids of all whom the user has blocked or is blocked by. Lists hide them from the user."""
    if user_id is None:
        return set()
    return {one for pair in _blocks_of(user_id) for one in pair} - {user_id}


def followers_among(user_id: int, others: Collection[int]) -> set[int]:
    follows = Relation.objects.filter(user__in=others, other=user_id, kind=Relation.Kind.FOLLOW)
    return set(follows.values_list("user", flat=True))


def ignored_by(user_id: int) -> set[int]:
    return set(
        Relation.objects.filter(user=user_id, kind__in=_IGNORING_KINDS).values_list("other", flat=True)
    )


def ignoring(user_id: int) -> set[int]:
    return set(
        Relation.objects.filter(other=user_id, kind__in=_IGNORING_KINDS).values_list("user", flat=True)
    )


def _between(user_id: int, others: Collection[int]) -> Q:
    return Q(user=user_id, other__in=others) | Q(user__in=others, other=user_id)


@compiled_query
def _kinds_towards(user_id: int, other_id: int) -> QuerySet[Relation, str]:
    return Relation.objects.filter(user=user_id, other=other_id).values_list("kind", flat=True)


@compiled_query
def _blocks_between(user_id: int, others: list[int]) -> QuerySet[Relation]:
    return Relation.objects.filter(_between(user_id, others), kind=Relation.Kind.BLOCK)[:1]


@compiled_query
def _blocks_of(user_id: int) -> QuerySet[Relation, tuple[int, int]]:
    blocks = Relation.objects.filter(Q(user=user_id) | Q(other=user_id), kind=Relation.Kind.BLOCK)
    return blocks.values_list("user", "other")
