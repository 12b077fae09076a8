from django.urls import re_path

from games.sockets.match import MatchSocket
from games.sockets.site import SiteSocket

websocket_urlpatterns = [
    re_path(r"^ws/matches/(?P<match_id>[A-Za-z0-9]{1,40})/$", MatchSocket.as_asgi()),
    re_path(r"^ws/site/$", SiteSocket.as_asgi()),
]
