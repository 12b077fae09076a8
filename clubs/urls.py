from django.urls import include, path
from rest_framework.routers import SimpleRouter

from clubs.api.clubs import ClubViewSet
from clubs.views import invitation, membership, pages, settings

router = SimpleRouter()
router.register("clubs", ClubViewSet, "api-club")

urlpatterns = [
    path("api/v1/", include(router.urls)),
    path("clubs/", pages.club_list, name="clubs"),
    path("clubs/new/", settings.new_club, name="new_club"),
    path("clubs/<str:club_id>/", pages.club_page, name="club"),
    path("clubs/<str:club_id>/members/", pages.members_page, name="club_members"),
    path("clubs/<str:club_id>/standings/<str:name>/", pages.standings_page, name="club_standings"),
    path("clubs/<str:club_id>/edit/", settings.edit_club, name="edit_club"),
    path("clubs/<str:club_id>/delete/", settings.delete_club, name="delete_club"),
    path("clubs/<str:club_id>/apply/", membership.apply, name="apply_to_club"),
    path("clubs/<str:club_id>/leave/", membership.leave, name="leave_club"),
    path("clubs/<str:club_id>/decide/", membership.decide, name="club_decision"),
    path("clubs/<str:club_id>/link/", invitation.renew_link, name="renew_club_link"),
    path("clubs/<str:club_id>/join/<str:key>/", invitation.invitation_page, name="club_invitation"),
    path("clubs/<str:club_id>/join/<str:key>/qr.svg", invitation.qr_code, name="club_qr_code"),
]
