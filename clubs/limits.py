"""How many clubs and members there may be, and how often they may change."""

from accounts.limits import Limit
from accounts.models import User
from clubs import roles
from clubs.models import Club, Role
from games.core.clocks import DAY
from games.refusals import Conflict, TooMany

MAX_CLUBS = 20
"""For one person, with their applications."""
MAX_MEMBERS = 500
MAX_APPLICANTS = 100

NEW_CLUBS = Limit("new-clubs", 5, DAY)
EDITS = Limit("club-edits", 30, 3600)
JOINS = Limit("club-joins", 30, 3600)
APPLICATIONS = Limit("club-applications", 3, DAY)
"""From one person to one club."""
DECISIONS = Limit("club-decisions", 300, 600)


def check_user_has_room(user: User) -> None:
    if user.memberships.exclude(role=Role.REMOVED).count() >= MAX_CLUBS:
        raise TooMany(
            "You can be in at most %(limit)d clubs, counting those that you have asked to join.",
            limit=MAX_CLUBS,
        )


def check_club_has_room(club: Club) -> None:
    if roles.active_memberships(club.id, *roles.MEMBER_ROLES).count() >= MAX_MEMBERS:
        raise Conflict("This club is full: it has %(limit)d members.", limit=MAX_MEMBERS)


def check_club_takes_applications(club: Club) -> None:
    if roles.active_memberships(club.id, Role.APPLICANT).count() >= MAX_APPLICANTS:
        raise Conflict(
            "%(limit)d people are already waiting for an answer from this club. Try again later.",
            limit=MAX_APPLICANTS,
        )
