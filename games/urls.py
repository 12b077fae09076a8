from django.urls import include, path
from rest_framework.routers import SimpleRouter

from games.api.guest_matches import GuestMatchViewSet
from games.api.matches import MatchViewSet
from games.api.playing import PlayingViewSet
from games.api.records import RecordViewSet
from games.qr_code import qr_code
from games.reminders.unsubscribe import unsubscribe_page

router = SimpleRouter()
router.register("matches", MatchViewSet, "api-match")
router.register("matches", PlayingViewSet, "api-playing")
router.register("records", RecordViewSet, "api-record")

urlpatterns = [
    path("api/v1/", include(router.urls)),
    path("api/v1/guest/matches/", GuestMatchViewSet.as_view({"post": "create"})),
    path("matches/<str:match_id>/qr.svg", qr_code, name="qr_code"),
    path("unsubscribe/<str:key>/", unsubscribe_page, name="unsubscribe"),
]
