from django import template

from accounts.models import User
from accounts.relations import any_block, standing

register = template.Library()
register.simple_tag(standing)


@register.simple_tag
def blocked_either_way(user: User, other: User) -> bool:
    return any_block(user.pk, [other.pk])
