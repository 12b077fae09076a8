from django import template

from accounts.models import User
from accounts.relations import any_block, relations_towards

register = template.Library()
register.simple_tag(relations_towards)


@register.simple_tag
def blocked_either_way(user: User, other: User) -> bool:
    return any_block(user.pk, [other.pk])
