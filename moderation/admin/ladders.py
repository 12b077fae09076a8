"""The acts in the ladder's lists."""

from django.contrib import admin
from django.db.models import QuerySet
from django.http import HttpRequest, HttpResponse

from ladder.admin import LapseList, QueueList
from ladder.models import Lapse, Ticket
from moderation.admin.rulings import Subject, may, rule_on_rows
from moderation.models import Act


class QueueAdmin(QueueList):
    actions = ("take_out",)

    def has_take_out_permission(self, request: HttpRequest) -> bool:
        return may(request, Act.Kind.TAKE_OUT)

    @admin.action(description="Take out of the queue", permissions=["take_out"])
    def take_out(self, request: HttpRequest, tickets: QuerySet[Ticket]) -> HttpResponse:
        return rule_on_rows(request, Act.Kind.TAKE_OUT, tickets, lambda ticket: Subject(ticket.user))


class LapseAdmin(LapseList):
    actions = ("forgive",)

    def has_forgive_permission(self, request: HttpRequest) -> bool:
        return may(request, Act.Kind.FORGIVE)

    @admin.action(description="Forgive, which shortens or lifts a time-out", permissions=["forgive"])
    def forgive(self, request: HttpRequest, lapses: QuerySet[Lapse]) -> HttpResponse:
        return rule_on_rows(request, Act.Kind.FORGIVE, lapses, lambda lapse: Subject(lapse.user, lapse.match))
