from django.contrib import admin
from django.urls import include, path, re_path

from config import views
from config.operations import health, metrics
from games.api.schema_view import CachedSchemaView

urlpatterns = [
    path("healthz", health.health),
    path("metrics", metrics.export),
    path("messages/<slug:language>.json", views.script_messages, name="messages"),
    path("messages/<slug:language>.js", views.messages_as_script, name="messages_script"),
    path("admin/", admin.site.urls),
    path("api/v1/schema/", CachedSchemaView.as_view(), name="api-schema"),
    path("", include("accounts.urls")),
    path("", include("games.urls")),
    path("", include("inbox.urls")),
    path("", include("ladder.urls")),
    path("", include("clubs.urls")),
    path("", include("tournaments.urls")),
    path("", include("training.urls")),
    path("", include("moderation.urls")),
    path("", include("frontend.urls")),
    re_path("^api/", views.no_such_route),
]
