"""What people are told about a club, and in which words.

For each club an inbox keeps one notice about its owner, one about applications and one about members who come
and go. So a busy club cannot push everything else out.
"""

from collections.abc import Sequence

from django.utils.translation import gettext as _

from accounts.relations import ignoring
from clubs import roles
from clubs.models import Club, Role
from inbox import delivery
from inbox.models import Kind, Notice
from inbox.topics import Wording


def tell_person(club: Club, reason: str, user_id: int, actor_id: int | None) -> None:
    details = {"club": club.id}
    delivery.tell(
        [user_id], kind=Kind.CLUB, reason=reason, details=details, actor_id=actor_id, subject_id=user_id
    )


def tell_organisers(club: Club, reason: str, actor_id: int) -> None:
    """The actor can cause these at will, so a mute or a block silences them."""
    details = {"club": club.id, "about": "applications" if reason == "applied" else "members"}
    told = roles.organiser_ids(club.id) - ignoring(actor_id)
    delivery.tell(told, kind=Kind.CLUB, reason=reason, details=details, actor_id=actor_id)


def withdraw_application(club: Club, user_id: int) -> None:
    """The notice of an application goes once it is settled, or passes to the newest that still waits."""
    organisers, details = roles.organiser_ids(club.id), {"club": club.id, "about": "applications"}
    theirs = Notice.objects.filter(user__in=organisers, kind=Kind.CLUB, details=details, actor=user_id)
    waiting = roles.active_memberships(club.id, Role.APPLICANT).order_by("-since").first()
    if waiting:
        theirs.exclude(user__in=ignoring(waiting.user_id)).update(actor=waiting.user_id)
    theirs.delete()
    delivery.announce_change(organisers)


def tell_of_deletion(club: Club, actor_id: int | None) -> None:
    people = list(club.memberships.exclude(role=Role.REMOVED).values_list("user", flat=True))
    Notice.objects.filter(user__in=people, kind=Kind.CLUB, details__club=club.id).delete()
    # The site may delete a club because of its name, so then the name is not passed on.
    details = {"club": club.id, "name": club.name if actor_id else ""}
    delivery.tell(people, kind=Kind.CLUB, reason="deleted", details=details, actor_id=actor_id)


def describe(notices: Sequence[Notice]) -> list[Wording]:
    clubs = Club.objects.only("name").in_bulk({notice.details["club"] for notice in notices})
    return [_wording(notice, clubs.get(notice.details["club"])) for notice in notices]


def _wording(notice: Notice, club: Club | None) -> Wording:
    title = str(club) if club else notice.details.get("name") or _("A deleted club")
    text = _sentence(notice) % {"name": notice.actor, "club": title}
    if club is None:
        return Wording(title, text, None)
    return Wording(title, text, club.get_absolute_url() + ("members/" if "about" in notice.details else ""))


def _sentence(notice: Notice) -> str:
    if notice.reason == "deleted" and not notice.actor_id:
        return _("A club that you were in, or had asked to join, has been deleted.")
    return {
        "applied": _("%(name)s asks to join “%(club)s”."),
        "joined": _("%(name)s joined “%(club)s” by its invitation link."),
        "left": _("%(name)s left “%(club)s”."),
        "approved": _("%(name)s let you into “%(club)s”. Welcome!"),
        "declined": _("Your request to join “%(club)s” was declined."),
        "promoted": _("%(name)s made you an organiser of “%(club)s”."),
        "demoted": _("%(name)s ended your role as an organiser of “%(club)s”. You are still a member."),
        "removed": _("%(name)s removed you from “%(club)s”."),
        "allowed": _("%(name)s allows you to join “%(club)s” again."),
        "succeeded": _("You are now the organiser of “%(club)s”, because its last organiser has gone."),
        "appointed": _("An administrator made you an organiser of “%(club)s”."),
        "deleted": _("%(name)s deleted the club “%(club)s”."),
    }[notice.reason]
