"""The names and descriptions of clubs and tournaments: finding, comparing and resetting them."""

from hashlib import sha256

from clubs import store as club_store
from clubs.models import Club, Membership, Role
from moderation.exceptions import CannotAct
from moderation.models import About, Report
from tournaments import store as tournament_store
from tournaments.models import Tournament

Described = Club | Tournament


def load(about: str, typed_id: str) -> Described:
    return club_store.load(typed_id) if about == About.CLUB else tournament_store.load(typed_id)


def fingerprint(described: Described) -> str:
    """Tells whether a page showed the text that is stored now."""
    return sha256(f"{described.name}\n{described.description}".encode()).hexdigest()


def responsible_for(described: Described) -> set[int]:
    """The ids of the text's author and of the organisers. A club's organisers all manage its tournaments."""
    if isinstance(described, Tournament):
        return {described.written_by_id, described.organiser_id, *_organisers_of(described.club_id)}
    return {described.written_by_id, *_organisers_of(described.id)}


def _organisers_of(club_id: str | None) -> list[int]:
    return list(Membership.objects.filter(club=club_id, role=Role.ORGANISER).values_list("user", flat=True))


def is_neutral(described: Described) -> bool:
    return (described.name, described.description) == (_neutral_name(described), "")


def lock(report: Report) -> None:
    """Lock the reported club or tournament, and put its present state on the report."""
    if report.about == About.CLUB:
        report.club = Club.objects.select_for_update(no_key=True).filter(pk=report.club_id or "").first()
    elif report.about == About.TOURNAMENT:
        locked = Tournament.objects.select_for_update(no_key=True)
        report.tournament = locked.filter(pk=report.tournament_id or "").first()


def check_reset(report: Report | None) -> None:
    if report is None or report.about == About.PLAYER:
        raise CannotAct("This act needs a report about a club or a tournament.")
    if report.described is None:
        raise CannotAct(f"The {report.about} has been deleted.")
    if is_neutral(report.described):
        raise CannotAct("The name and description have been reset already.")


def reset(described: Described) -> None:
    name = _neutral_name(described)
    if isinstance(described, Tournament):
        with tournament_store.changing(described.id) as tournament:
            tournament.name, tournament.description = name, ""
    else:
        described.name, described.description = name, ""
        described.save(update_fields=["name", "description"])  # Saving a club tells its pages.


def _neutral_name(described: Described) -> str:
    return f"{'Club' if isinstance(described, Club) else 'Tournament'} {described.id}"
