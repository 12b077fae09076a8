"""Registers most pages of the admin, and sets its title, front page and log-in form."""

from importlib import import_module

from allauth.account.models import EmailAddress
from django.contrib import admin
from django.utils.functional import lazy

from accounts.forms import AdminLoginForm
from accounts.models import Invitation, SiteSettings, User
from accounts.site_settings import current as current_settings
from games.models import Match
from ladder.models import Lapse, Ticket
from moderation.admin.invitations import InvitationAdmin
from moderation.admin.ladders import LapseAdmin, QueueAdmin
from moderation.admin.matches import MatchAdmin
from moderation.admin.reports import ActAdmin, ReportAdmin
from moderation.admin.site_settings import SiteSettingsAdmin
from moderation.admin.users import UserAdmin
from moderation.models import Act, Report

admin.site.site_header = admin.site.site_title = lazy(lambda: current_settings().name, str)()
admin.site.index_title = "The hall at a glance"
admin.site.index_template = "moderation/admin/front.html"
admin.site.login_form = AdminLoginForm

admin.site.register(Act, ActAdmin)
admin.site.register(Invitation, InvitationAdmin)
admin.site.register(Lapse, LapseAdmin)
admin.site.register(Match, MatchAdmin)
admin.site.register(Report, ReportAdmin)
admin.site.register(SiteSettings, SiteSettingsAdmin)
admin.site.register(Ticket, QueueAdmin)
admin.site.register(User, UserAdmin)

# allauth's list counts and searches every row; addresses are on their user's page instead.
import_module("allauth.account.admin")
admin.site.unregister(EmailAddress)
