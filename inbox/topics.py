"""Notices about things that higher apps own, such as a club. Such an app registers their words here."""

from collections.abc import Callable, Collection, Sequence
from typing import NamedTuple

from inbox.models import Notice


class Wording(NamedTuple):
    title: str
    text: str
    url: str | None


Describer = Callable[[Sequence[Notice]], list[Wording]]
"""Words each of these notices in the active language, also if what it is about has been deleted."""

TOPICS: dict[str, Describer] = {}


def register(kind: str, describer: Describer) -> None:
    TOPICS[kind] = describer


def wordings_of(notices: Collection[Notice]) -> dict[int, Wording]:
    """By the notice's id, for those that belong to a topic."""
    found: dict[int, Wording] = {}
    for kind, describer in TOPICS.items():
        if own := [notice for notice in notices if notice.kind == kind]:
            found.update(zip((notice.pk for notice in own), describer(own), strict=True))
    return found
