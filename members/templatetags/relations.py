from django import template

from accounts.relations import standing

register = template.Library()
register.simple_tag(standing)
