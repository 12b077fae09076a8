"""What `moderation` stores about a user, for the export and deletion in `accounts.privacy`."""

from django.db.models import Case, Exists, F, OuterRef, Q, When
from django.dispatch import receiver

from accounts.models import User
from accounts.privacy.registry import UserData, register
from accounts.signals import identity_changed
from games.rules import Json
from moderation.models import About, Act, KeptEvidence, Notice, Report
from moderation.notices import unread_by


@register
class ModerationData(UserData):
    exported = (Act, Notice, Report)
    not_exported = {KeptEvidence: "It would tell the user that they have been reported."}
    erased = (Notice,)
    kept = {
        Act: "The moderators' log is never changed.",
        KeptEvidence: "Deleting an account must not destroy evidence. A periodic task erases it later.",
        Report: "Moderators need a player's history. The reporter's own words are erased.",
    }

    def export_account_fields(self, user: User) -> Json:
        kinds = ("warn", "silence", "past_silence")
        return {"warning": "\n".join(one.text for one in unread_by(user) if one.kind in kinds).strip()}

    def export(self, user: User) -> Json:
        """Leave out who reported the user, which moderator acted, and notes meant only for the log."""
        reports = user.reports_made.order_by("id").values(
            *("about", "match", "club", "tournament", "reason", "details", "created_at", "closed_at"),
            # The reporter of a club or a tournament was never told who wrote its text.
            name=Case(When(about=About.PLAYER, then=F("accused__username"))),
        )
        sanctions = user.acts_received.exclude(kind=Act.Kind.DISMISS).order_by("id")
        return {
            "reports": list(reports),
            "sanctions": [_export_act(act) for act in sanctions],
            "unread_notices": [_export_act(notice.act) for notice in unread_by(user) if notice.act],
        }

    def erase(self, user: User) -> None:
        user.reports_made.update(details="")

    def keeps_guest(self, guest: OuterRef) -> Q:
        return (
            Q(Exists(Report.objects.filter(reporter=guest)))
            | Q(Exists(Report.objects.filter(accused=guest)))
            | Q(Exists(Act.objects.filter(user=guest)))
        )


@receiver(identity_changed)
def erase_notices_of_deleted_user(user_id: int, **_: object) -> None:
    """This runs after the deletion's commit. Inside it, it could deadlock with an act on the user's match."""
    Notice.objects.filter(user=user_id, user__deleted_at__isnull=False).delete()


def _export_act(act: Act) -> Json:
    return {
        "kind": act.kind,
        "note": act.note_for_player,
        "match": act.match_id,
        "until": act.until,
        "created_at": act.created_at,
    }
