from django.urls import include, path
from rest_framework.routers import SimpleRouter

from tournaments.api.views import TournamentViewSet
from tournaments.pages import downloads, views

router = SimpleRouter()
router.register("tournaments", TournamentViewSet, "api-tournament")

urlpatterns = [
    path("api/v1/", include(router.urls)),
    path("tournaments/", views.overview, name="tournaments"),
    path("tournaments/new/", views.new_tournament, name="new_tournament"),
    path("tournaments/<slug:tournament_id>/", views.tournament_page, name="tournament"),
    path("tournaments/<slug:tournament_id>/projector/", views.projector, name="tournament_projector"),
    path("tournaments/<slug:tournament_id>/qr.svg", downloads.qr_code, name="tournament_qr_code"),
    path("tournaments/<slug:tournament_id>/event.ics", downloads.calendar_file, name="tournament_calendar"),
    path("tournaments/<slug:tournament_id>/results.csv", downloads.results_file, name="tournament_results"),
]
