"""Adds moderators' actions to the admin lists of the queue and of lapses."""

from django.contrib import admin
from django.db.models import QuerySet
from django.http import HttpRequest, HttpResponse

from ladder.admin import BaseLapseAdmin, BaseQueueAdmin
from ladder.models import Lapse, Ticket
from moderation.admin.action_views import Subject, bulk_action_view, may_perform
from moderation.models import Act


class QueueAdmin(BaseQueueAdmin):
    actions = ("take_out",)

    def has_take_out_permission(self, request: HttpRequest) -> bool:
        return may_perform(request, Act.Kind.TAKE_OUT)

    @admin.action(description="Take out of the queue", permissions=["take_out"])
    def take_out(self, request: HttpRequest, tickets: QuerySet[Ticket]) -> HttpResponse:
        return bulk_action_view(request, Act.Kind.TAKE_OUT, tickets, lambda ticket: Subject(ticket.user))


class LapseAdmin(BaseLapseAdmin):
    actions = ("forgive",)

    def has_forgive_permission(self, request: HttpRequest) -> bool:
        return may_perform(request, Act.Kind.FORGIVE)

    @admin.action(description="Forgive, which shortens or lifts a time-out", permissions=["forgive"])
    def forgive(self, request: HttpRequest, lapses: QuerySet[Lapse]) -> HttpResponse:
        return bulk_action_view(
            request, Act.Kind.FORGIVE, lapses, lambda lapse: Subject(lapse.user, lapse.match)
        )
