"""What the parts of a game's page need, so that no view has to pass it."""

from django import template
from django.conf import settings

from game.rooms import limits

register = template.Library()


@register.simple_tag
def chat_characters() -> int:
    return limits.CHAT_CHARACTERS


@register.simple_tag
def network_origin() -> str:
    return settings.NETWORK_ORIGIN
