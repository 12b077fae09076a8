from django.urls import path

from moderation.api import ReportsView
from moderation.views.notices import acknowledge_warning, unread_notices
from moderation.views.reports import report_page

urlpatterns = [
    path("accounts/warning/", acknowledge_warning, name="acknowledge_warning"),
    path("accounts/notices/", unread_notices, name="unread_notices"),
    path("report/<str:name>/", report_page, name="report"),
    path("api/v1/reports/", ReportsView.as_view()),
]
