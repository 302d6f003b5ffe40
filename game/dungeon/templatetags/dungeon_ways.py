from typing import NamedTuple

from django import template
from django.db.models import Q

from game.dungeon.campaigns import phrases, stories
from game.dungeon.content import shipped_campaign
from game.dungeon.content.adventure import camp_slug
from game.dungeon.models import DEFAULT_MAP, Map

register = template.Library()


class Ways(NamedTuple):
    """Where play starts. Each is blank if an admin has removed or hidden it."""

    classic: str
    camp: str
    campaign: str = ""
    """The shipped one's slug."""
    title: str = ""
    village: str = ""
    """That campaign's name and its first map's, in the reader's language."""


@register.simple_tag
def ways_in() -> Ways:
    starts = Q(pk=DEFAULT_MAP, rules="classic") | Q(pk=camp_slug(), rules="adventure")
    maps = dict(Map.objects.filter(starts, published=True).values_list("rules", "pk"))
    ways = Ways(maps.get("classic", ""), maps.get("adventure", ""))
    if not (
        story := next((it for it in stories.listed() if it.slug == shipped_campaign.SLUG), None)
    ):
        return ways
    campaign = story.campaign
    return ways._replace(
        campaign=story.slug,
        title=phrases.phrase(story, campaign.name),
        village=phrases.phrase(story, campaign.maps[campaign.start].name),
    )
