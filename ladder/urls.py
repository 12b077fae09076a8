from django.urls import path

from ladder.api.queue import QueueView
from ladder.api.standings import LaddersView, PlayerView, StandingsView

urlpatterns = [
    path("api/v1/queue/", QueueView.as_view(), name="api-queue"),
    path("api/v1/ladders/", LaddersView.as_view(), name="api-ladders"),
    path("api/v1/ladders/<str:ladder>/", StandingsView.as_view(), name="api-standings"),
    path("api/v1/players/<str:name>/", PlayerView.as_view(), name="api-player"),
]
