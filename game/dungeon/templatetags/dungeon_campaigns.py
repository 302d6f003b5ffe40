from django import template
from django.contrib.auth.models import AnonymousUser

from accounts.models import Player
from game.dungeon.lobby import campaigns
from game.dungeon.models import Map

register = template.Library()


@register.simple_tag
def campaign_cards(user: Player | AnonymousUser) -> list[campaigns.Card]:
    return campaigns.cards(user.pk)


@register.filter
def campaign_of(map_slug: str) -> str:
    """Only a campaign's map has a dot in its slug."""
    return Map.everything.get(pk=map_slug).campaign if "." in map_slug else ""
