from django.urls import path

from ladder.api.queue import QueueView
from ladder.api.standings import LaddersView, PlayerView, StandingsView
from ladder.views import ladders, profile

urlpatterns = [
    path("ladders/", ladders.overview, name="ladders"),
    path("ladders/<str:name>/", ladders.standings, name="standings"),
    path("ladders/<str:name>/seasons/<slug:slug>/", ladders.past_season, name="season"),
    path("players/<str:name>/", profile.profile, name="profile"),
    path("api/v1/queue/", QueueView.as_view(), name="api-queue"),
    path("api/v1/ladders/", LaddersView.as_view(), name="api-ladders"),
    path("api/v1/ladders/<str:ladder>/", StandingsView.as_view(), name="api-standings"),
    path("api/v1/players/<str:name>/", PlayerView.as_view(), name="api-player"),
]
