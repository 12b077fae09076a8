from django.urls import re_path

from games.realtime.match_consumer import MatchSocket
from games.realtime.site_consumer import SiteSocket

websocket_urlpatterns = [
    re_path(r"^ws/matches/(?P<match_id>[A-Za-z0-9]{1,40})/$", MatchSocket.as_asgi()),
    re_path(r"^ws/site/$", SiteSocket.as_asgi()),
]
