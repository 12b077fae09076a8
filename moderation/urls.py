from django.urls import path

from moderation.api import ReportsView
from moderation.views import report_page

urlpatterns = [
    path("report/<str:name>/", report_page, name="report"),
    path("api/v1/reports/", ReportsView.as_view()),
]
