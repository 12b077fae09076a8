from django.urls import path
from django.views.generic import TemplateView
from django.views.i18n import set_language

from frontend.views.matches import match_page
from frontend.views.rules import rules_page

urlpatterns = [
    path("", TemplateView.as_view(template_name="frontend/base.html"), name="home"),
    path("language/", set_language, name="set_language"),
    path("matches/<slug:match_id>/", match_page, name="match"),
    path("rules/<slug:name>/", rules_page, name="rules"),
]
