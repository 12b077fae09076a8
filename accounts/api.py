"""The API for guests, relations and presence."""

from typing import Any, cast

from django.core.exceptions import ValidationError
from django.utils.translation import gettext as _
from drf_spectacular.utils import OpenApiParameter, extend_schema
from rest_framework import exceptions, serializers
from rest_framework.authentication import SessionAuthentication
from rest_framework.permissions import AllowAny, IsAuthenticated
from rest_framework.request import Request
from rest_framework.response import Response
from rest_framework.views import APIView

from accounts import presence, relations
from accounts.auth.guests import enter_as_guest
from accounts.models import Relation, User
from accounts.names import find_user
from accounts.nicknames import choose_nickname
from accounts.search import search_players


class PersonSerializer(serializers.Serializer[Any]):
    name = serializers.CharField()
    kind = serializers.CharField(help_text="player, guest or bot")


class MeSerializer(PersonSerializer):
    language = serializers.CharField(allow_null=True)
    following = serializers.ListField(child=serializers.CharField())
    muted = serializers.ListField(child=serializers.CharField())
    blocked = serializers.ListField(child=serializers.CharField())


class RelationsSerializer(serializers.Serializer[Any]):
    name = serializers.CharField()
    follow = serializers.BooleanField()
    mute = serializers.BooleanField()
    block = serializers.BooleanField()


class OnlinePersonSerializer(PersonSerializer):
    followed = serializers.BooleanField()


class OnlineSerializer(serializers.Serializer[Any]):
    count = serializers.IntegerField()
    players = OnlinePersonSerializer(many=True)


class FoundPlayersSerializer(serializers.Serializer[Any]):
    players = OnlinePersonSerializer(many=True)


class NicknameSerializer(serializers.Serializer[Any]):
    name = serializers.CharField(max_length=200)


def named_user(name: str) -> User:
    user = find_user(name)
    if user is None:
        raise exceptions.NotFound(_("There is no player called “%(name)s”.") % {"name": name[:40]})
    return user


def _me(user: User) -> dict[str, object]:
    lists = {title: [other.username for other in users] for title, users in relations.lists_of(user).items()}
    return {"name": user.username, "kind": user.kind, "language": user.language or None, **lists}


def _people(users: list[tuple[User, bool]]) -> list[dict[str, object]]:
    return [{"name": user.username, "kind": user.kind, "followed": followed} for user, followed in users]


def _relations(request: Request, other: User) -> Response:
    return Response({"name": other.username, **relations.relations_towards(cast(User, request.user), other)})


class GuestView(APIView):
    permission_classes = [AllowAny]

    @extend_schema(request=None, responses={200: MeSerializer, 201: MeSerializer})
    def post(self, request: Request) -> Response:
        """Log in as a new guest. Whoever is logged in already stays who they are."""
        if isinstance(request.user, User):
            return Response(_me(request.user))
        # DRF checks the CSRF token only for users who are logged in.
        SessionAuthentication().enforce_csrf(request)
        return Response(_me(enter_as_guest(request)), 201)


class MeView(APIView):
    permission_classes = [IsAuthenticated]

    @extend_schema(responses=MeSerializer)
    def get(self, request: Request) -> Response:
        """The caller."""
        return Response(_me(cast(User, request.user)))


class NicknameView(APIView):
    @extend_schema(request=NicknameSerializer, responses=MeSerializer)
    def put(self, request: Request) -> Response:
        """Choose a nickname, as a guest."""
        form, guest = NicknameSerializer(data=request.data), cast(User, request.user)
        form.is_valid(raise_exception=True)
        try:
            choose_nickname(guest=guest, name=form.validated_data["name"])
        except ValidationError as error:
            raise exceptions.ValidationError(error.messages) from error
        return Response(_me(guest))


class PlayerSearchView(APIView):
    @extend_schema(
        operation_id="players_search",
        parameters=[OpenApiParameter("q", str, description="The beginning of a name.")],
        responses=FoundPlayersSerializer,
    )
    def get(self, request: Request) -> Response:
        """Up to 20 players whose name begins with `q`. Without it, those whom the caller follows."""
        return Response({"players": _people(search_players(request, request.query_params.get("q", "")))})


class OnlineView(APIView):
    @extend_schema(responses=OnlineSerializer)
    def get(self, request: Request) -> Response:
        """How many are online, and some of them: first those whom the caller follows."""
        players = _people(presence.online_for(request.user.pk))
        return Response({"count": presence.online_users().count(), "players": players})


class RelationsView(APIView):
    permission_classes = [IsAuthenticated]

    @extend_schema(responses=RelationsSerializer)
    def get(self, request: Request, name: str) -> Response:
        """Whether the caller follows, has muted or has blocked a player."""
        return _relations(request, named_user(name))


@extend_schema(
    parameters=[OpenApiParameter("kind", str, "path", enum=Relation.Kind.values)],
    request=None,
    responses={200: RelationsSerializer},
)
class RelationView(APIView):
    def put(self, request: Request, kind: str, name: str) -> Response:
        """Follow, mute or block a player."""
        other = named_user(name)
        try:
            relations.relate(user=cast(User, request.user), other=other, kind=kind)
        except ValidationError as error:
            raise exceptions.ValidationError(error.messages) from error
        return _relations(request, other)

    def delete(self, request: Request, kind: str, name: str) -> Response:
        """Stop following, muting or blocking a player."""
        other = named_user(name)
        relations.unrelate(user=cast(User, request.user), other=other, kind=kind)
        return _relations(request, other)
