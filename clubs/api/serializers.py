"""The shapes of the clubs' requests and replies."""

from rest_framework import serializers as s

from clubs.decisions import DECISIONS
from clubs.models import MAX_DESCRIPTION, MAX_NAME, Role
from games.api.serializers import MatchSummarySerializer, NewTableSerializer, Shape, StrictShape

MAX_TYPED = 10 * MAX_DESCRIPTION
"""Texts are measured after cleaning. This only bounds the work of that."""
ROLES = ", ".join(Role.values)


class ClubFilterSerializer(Shape):
    q = s.CharField(default="", allow_blank=True, max_length=MAX_NAME, help_text="Words in the name.")
    mine = s.BooleanField(default=False, help_text="Only those that the caller is in or has applied to.")


class ClubTextSerializer(StrictShape):
    name = s.CharField(max_length=MAX_TYPED, allow_blank=True, help_text=f"1 to {MAX_NAME} characters.")
    description = s.CharField(
        max_length=MAX_TYPED, required=False, allow_blank=True, help_text=f"Up to {MAX_DESCRIPTION}."
    )


class ClubSummarySerializer(Shape):
    id = s.CharField()
    name = s.CharField()
    description = s.CharField()
    member_count = s.IntegerField()
    role = s.CharField(allow_null=True, help_text=f"The caller's: {ROLES}.")
    created_at = s.DateTimeField()


class ClubSerializer(ClubSummarySerializer):
    organisers = s.ListField(child=s.CharField())
    key = s.CharField(allow_null=True, help_text="The secret of the invitation link. For organisers only.")
    link = s.CharField(allow_null=True, help_text="The invitation link. For organisers only.")


class DeletedClubSerializer(Shape):
    id = s.CharField()


class JoinClubSerializer(StrictShape):
    key = s.CharField(
        default="", allow_blank=True, max_length=60, help_text="Without it, the caller applies."
    )


class ClubMemberFilterSerializer(Shape):
    role = s.CharField(
        default="",
        allow_blank=True,
        help_text="By default members and organisers. Only organisers see applicant and removed.",
    )


class ClubMemberSerializer(Shape):
    name = s.CharField()
    role = s.CharField(help_text=ROLES)
    since = s.DateTimeField()
    online = s.BooleanField()


class ClubDecisionSerializer(Shape):
    name = s.CharField(max_length=60)
    action = s.CharField(max_length=20, help_text=", ".join(DECISIONS))


class NewClubTableSerializer(NewTableSerializer):
    listed = None  # type: ignore[assignment]


class ClubTablesSerializer(Shape):
    results = MatchSummarySerializer(many=True)


class ClubLadderSerializer(Shape):
    ladder = s.CharField(max_length=40)


class ClubStandingSerializer(Shape):
    place = s.IntegerField(help_text="Among the members.")
    rank = s.IntegerField(allow_null=True, help_text="On the whole ladder; null while provisional.")
    name = s.CharField()
    rating = s.IntegerField()
    games = s.IntegerField()
