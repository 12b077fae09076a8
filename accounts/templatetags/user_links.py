from django import template

from accounts.links import with_user_links

register = template.Library()
register.filter(with_user_links)
