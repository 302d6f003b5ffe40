from django import template
from django.db.models import Q

from game.dungeon.content.adventure import camp_slug
from game.dungeon.models import DEFAULT_MAP, Map

register = template.Library()


@register.simple_tag
def ways_in() -> dict[str, str]:
    """By rules: the slug of the map where they start, unless an admin has removed it."""
    starts = Q(pk=DEFAULT_MAP, rules="classic") | Q(pk=camp_slug(), rules="adventure")
    return dict(Map.objects.filter(starts, published=True).values_list("rules", "pk"))
