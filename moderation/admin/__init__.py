"""Registers the admin pages that offer acts, and sets the admin's title, front page and log-in form."""

from importlib import import_module

from allauth.account.models import EmailAddress
from django.contrib import admin

from accounts.forms import AdminLoginForm
from accounts.models import User
from games.models import Match
from ladder.models import Lapse, Ticket
from moderation.admin.ladders import LapseAdmin, QueueAdmin
from moderation.admin.matches import MatchAdmin
from moderation.admin.reports import ActAdmin, ReportAdmin
from moderation.admin.users import UserAdmin
from moderation.models import Act, Report

admin.site.site_header = admin.site.site_title = "Longhouse"
admin.site.index_title = "The hall at a glance"
admin.site.index_template = "moderation/admin/front.html"
admin.site.login_form = AdminLoginForm

admin.site.register(Act, ActAdmin)
admin.site.register(Lapse, LapseAdmin)
admin.site.register(Match, MatchAdmin)
admin.site.register(Report, ReportAdmin)
admin.site.register(Ticket, QueueAdmin)
admin.site.register(User, UserAdmin)

# allauth's list counts and searches every row; addresses are on their user's page instead.
import_module("allauth.account.admin")
admin.site.unregister(EmailAddress)
