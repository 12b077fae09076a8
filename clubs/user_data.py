"""What `clubs` stores about a user, for the export and deletion in `accounts.privacy`."""

from functools import partial

from django.db import transaction
from django.db.models import F

from accounts.models import User
from accounts.privacy.registry import UserData, register
from clubs import roles, succession
from clubs.models import Club, Membership
from clubs.signals import member_left
from games.rules import Json


@register
class ClubsData(UserData):
    exported = (Club, Membership)
    erased = (Membership,)
    kept = {Club: "Its name and description belong to its members. A club that has none left is deleted."}

    def export(self, user: User) -> Json:
        memberships = user.memberships.order_by("pk").values("club", "role", "since", name=F("club__name"))
        written = Club.objects.filter(written_by=user).order_by("created_at")
        return {"clubs": list(memberships), "club_texts": list(written.values("id", "name", "description"))}

    def erase(self, user: User) -> None:
        for club_id in user.memberships.filter(role__in=roles.MEMBER_ROLES).values_list("club", flat=True):
            transaction.on_commit(partial(succession.ensure_organiser, club_id))
            transaction.on_commit(partial(member_left.send, Club, club_id=club_id, user_id=user.pk))
        user.memberships.all().delete()
