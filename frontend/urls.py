from django.urls import path
from django.views.i18n import set_language

from frontend.views import installation, legal_pages, lobby, matches, rules

urlpatterns = [
    path("", lobby.home, name="home"),
    path("lobby.json", lobby.lobby),
    path("manifest.webmanifest", installation.manifest, name="manifest"),
    path("service-worker.js", installation.service_worker),
    path("new/", lobby.new_table, name="new_table"),
    path("language/", set_language, name="set_language"),
    path("legal/", legal_pages.legal_notice, name="legal_notice"),
    path("privacy/", legal_pages.privacy_statement, name="privacy_statement"),
    path("matches/<slug:match_id>/", matches.match_page, name="match"),
    path("matches/<slug:match_id>/replay/", matches.replay_page, name="replay"),
    path("replay/", matches.open_record, name="open_record"),
    path("rules/<slug:name>/", rules.rules_page, name="rules"),
]
