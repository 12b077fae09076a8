from django import template

from accounts.mail.sending import site_sends_mail

register = template.Library()
register.simple_tag(site_sends_mail)
