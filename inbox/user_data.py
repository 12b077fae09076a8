"""What `inbox` stores about a user, for the export and deletion in `accounts.privacy`."""

from accounts.models import User
from accounts.privacy.registry import UserData, register
from games.rules import Json
from inbox.listing import describe, notices_of
from inbox.models import Notice


@register
class InboxData(UserData):
    exported = (Notice,)
    kept = {Notice: "The user's own are erased. Other people's stay, with the anonymous name."}

    def export(self, user: User) -> Json:
        notices = describe(notices_of(user.pk))
        return {"inbox": [{**shown, "match": shown["match"] and shown["match"]["id"]} for shown in notices]}

    def erase(self, user: User) -> None:
        user.inbox.all().delete()
