from django.urls import path

from inbox.api import InboxView, MarkReadView

urlpatterns = [
    path("api/v1/inbox/", InboxView.as_view(), name="api-inbox"),
    path("api/v1/inbox/read/", MarkReadView.as_view(), name="api-inbox-read"),
]
