"""What anyone may know of the site's campaigns."""

import msgspec
from django.http import HttpRequest, JsonResponse
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_safe

from game.dungeon import loading, messages
from game.dungeon.campaigns import stories
from game.dungeon.rules.adventure import things
from game.dungeon.rules.adventure.catalog import Catalog
from game.dungeon.rules.campaigns.story import Story


@never_cache
@require_safe
def campaigns(request: HttpRequest) -> JsonResponse:
    site = loading.catalog()
    entries = [_entry(story, site) for story in stories.listed()]
    return JsonResponse(msgspec.to_builtins(entries), safe=False)


def _entry(story: Story, site: Catalog) -> messages.ListedCampaign:
    campaign, placed = story.campaign, story.things.values()
    monsters, packs = site.monsters | campaign.monsters, site.packs | campaign.packs
    kinds = {it.kind for it in placed if isinstance(it, things.PlacedMonster)}
    for pack in (packs.get(it.kind) for it in placed if isinstance(it, things.PlacedPack)):
        kinds.update(pack.members if pack else ())
    return messages.ListedCampaign(
        slug=campaign.slug,
        name=campaign.name,
        text=campaign.text,
        maps=len(campaign.maps),
        quests=len(campaign.quests),
        people=len({it.name for it in placed if isinstance(it, things.Person)}),
        bosses=sum(monsters[it].role == "boss" for it in kinds if it in monsters),
    )
