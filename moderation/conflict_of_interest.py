"""Stops moderators from reading or acting on cases in which they are involved.

An administrator may do both, because a small site has nobody else, but never in a way that helps their own
rating. The log marks such an act with `own_cause`.
"""

from django.db.models import Exists, OuterRef, Q, QuerySet

from accounts.models import User
from games.models import Seat, Status
from ladder.models import LedgerEntry
from moderation.descriptions import responsible_for
from moderation.exceptions import CannotAct
from moderation.models import EDIT_KINDS, MATCH_KINDS, SANCTION_KINDS, Act, Report
from tournaments.models import IN_THE_FIELD, Tournament
from tournaments.organising import may_manage

Kind = Act.Kind


def reports_for(moderator: User) -> QuerySet[Report]:
    """The reports that this moderator may see. Every list, count and page must start from this query."""
    if moderator.is_superuser:
        return Report.objects.all()
    return Report.objects.exclude(Q(reporter=moderator) | Q(accused=moderator) | _seated(moderator))


def acts_for(moderator: User) -> QuerySet[Act]:
    """The log entries that this moderator may see."""
    if moderator.is_superuser:
        return Act.objects.all()
    # An act copies its report's accused and match, so only the reporter is left to look up.
    their_report = Exists(Report.objects.filter(pk=OuterRef("report"), reporter=moderator))
    return Act.objects.exclude(Q(user=moderator) | _seated(moderator) | their_report)


def check(act: Act) -> bool:
    """Raise `CannotAct` if the act must be left to another moderator.

    Return whether there is a conflict of interest that is allowed because the moderator is an administrator.
    """
    if act.user == act.moderator and act.kind in SANCTION_KINDS:
        raise CannotAct("You cannot rule on yourself.")
    cause = _conflict(act)
    if cause and not act.moderator.is_superuser:
        raise CannotAct(f"{cause} Another moderator must decide.")
    if cause:
        _check_rating(act)
    return bool(cause)


def _concerned_by(act: Act) -> list[User]:
    """An act on a match concerns all its players, whichever page it starts from."""
    seats = Seat.objects.filter(match=act.match_id, invited=False).select_related("user")
    players = [seat.user for seat in seats] if act.match_id and act.kind in MATCH_KINDS else []
    return [user for user in (act.user, *players) if user]


def _seated(moderator: User) -> Exists:
    # An invitation does not count, or inviting the moderators would hide a table's reports from them.
    return Exists(Seat.objects.filter(match=OuterRef("match"), user=moderator, invited=False))


def _running_seats(user: User) -> QuerySet[Seat]:
    return Seat.objects.filter(user=user, active=True, match__status=Status.RUNNING)


def _has_a_stake_in(moderator: User, tournament: Tournament) -> bool:
    plays = tournament.entries.filter(user=moderator, state__in=IN_THE_FIELD)
    return not tournament.has_ended and (may_manage(tournament, moderator.pk) or plays.exists())


def _conflict(act: Act) -> str:
    moderator = act.moderator
    seats = Seat.objects.filter(match=act.match_id) if act.match_id else Seat.objects.none()
    if act.user == moderator or (act.report and act.report.reporter == moderator):
        return "This is your own cause."
    if seats.filter(user=moderator, invited=False).exists():
        return "You cannot rule on a match that you played in."
    if act.described and moderator.pk in responsible_for(act.described):
        return "You cannot rule on a club or a tournament that you organise."
    if act.report and act.report.tournament and _has_a_stake_in(moderator, act.report.tournament):
        return "You have a part in this tournament, which has not ended."
    people = _concerned_by(act)
    opponents = Seat.objects.filter(user__in=people, match__in=_running_seats(moderator).values("match"))
    if opponent := opponents.first():
        return f"You are in a running match with {opponent}."
    # A report about the moderator is no conflict. Refusing would reveal that report, and a player could
    # become immune by reporting every moderator.
    if report := moderator.reports_made.filter(accused__in=people, closed_at=None).first():
        return f"Your own report about {report.accused} is still waiting."
    return ""


def _check_rating(act: Act) -> None:
    rated = _running_seats(act.moderator).exclude(match__ladder="")
    if act.kind == Kind.ABORT and rated.filter(match=act.match_id).exists():
        raise CannotAct("You cannot abort your own rated match: that could spare you a loss.")
    # A new name or password locks a player out as a ban does, and their clock runs on.
    if act.kind in (Kind.BAN, *EDIT_KINDS) and act.user and act.user != act.moderator:
        theirs = _running_seats(act.user).filter(left="")
        if theirs.filter(match__in=rated.filter(left="").values("match")).exists():
            raise CannotAct(
                f"This could win you your rated match with {act.user}. "
                "Finish or resign it first; until then you can silence them."
            )
    if act.kind in (Kind.ANNUL, Kind.REINSTATE):
        entries = LedgerEntry.objects.filter(match=act.match_id, rating__user=act.moderator)
        if entries.filter(Q(change__lt=0) if act.kind == Kind.ANNUL else Q(change__gt=0)).exists():
            raise CannotAct("This would raise your own rating. Another moderator must decide.")
