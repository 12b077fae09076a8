from clubs.models import Club, Role
from moderation.actions import build_act, perform
from tournaments.models import Tournament


def perform_act(**terms):
    return perform(build_act(**terms))


def make_club(author, name="Ravens", **fields):
    club = Club.objects.create(name=name, written_by=author, **fields)
    club.memberships.create(user=author, role=Role.ORGANISER)
    return club


def make_tournament(author, name="Friday cup", **fields):
    return Tournament.objects.create(
        name=name,
        organiser=author,
        written_by=author,
        game="ravens",
        seats=2,
        clock_name="custom",
        clock_move=60,
        clock_reserve=60,
        planned_rounds=3,
        max_players=20,
        break_seconds=60,
        **fields,
    )
