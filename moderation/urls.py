from django.urls import path

from moderation.api import ReportsView
from moderation.views.notices import acknowledge_warning, unread_notices
from moderation.views.reports import report_description_page, report_page

urlpatterns = [
    path("accounts/warning/", acknowledge_warning, name="acknowledge_warning"),
    path("accounts/notices/", unread_notices, name="unread_notices"),
    path("report/<str:name>/", report_page, name="report"),
    path("report/club/<str:pk>/", report_description_page, {"about": "club"}, "report_club"),
    path(
        "report/tournament/<str:pk>/", report_description_page, {"about": "tournament"}, "report_tournament"
    ),
    path("api/v1/reports/", ReportsView.as_view()),
]
