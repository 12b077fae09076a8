from django.urls import path

from moderation.api import ReportsView
from moderation.sanction_views import acknowledge_warning
from moderation.views import report_page

urlpatterns = [
    path("accounts/warning/", acknowledge_warning, name="acknowledge_warning"),
    path("report/<str:name>/", report_page, name="report"),
    path("api/v1/reports/", ReportsView.as_view()),
]
