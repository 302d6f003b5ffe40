"""Tells the card game which monsters and wolves the other games have, and where."""

from collections.abc import Iterator

from game.duel.quarry import Sighting
from game.dungeon import models
from game.dungeon.campaigns import phrases, stories
from game.dungeon.lobby.part import DungeonPart
from game.dungeon.rules.adventure.things import PlacedMonster, PlacedPack
from game.dungeon.rules.campaigns.document import Campaign
from game.forest import titles
from game.forest.lobby.part import ForestPart
from game.languages.phrasebook import phrase


def sightings() -> Iterator[Sighting]:
    for slug, title in titles.ENEMIES.items():
        yield Sighting(slug, str(title), str(ForestPart.title))
    dungeon = str(DungeonPart.title)
    for rows in models.Monster.objects.all(), models.MinionKind.objects.filter(retired=False):
        for slug, name in rows.values_list("pk", "name"):
            yield Sighting(slug, phrase(name), dungeon)
    for story in stories.listed():
        campaign = story.campaign
        place = phrases.phrase(story, campaign.name)
        for slug in sorted(_foes(campaign) & campaign.monsters.keys()):
            name = phrases.phrase(story, campaign.monsters[slug].name)
            yield Sighting(story.on_site("monsters", slug), name, place)


def _foes(campaign: Campaign) -> set[str]:
    """Those on its maps. Its other monsters are allies or summons, which earn nothing."""
    found: set[str] = set()
    for thing in (thing for it in campaign.maps.values() for thing in it.things):
        if isinstance(thing, PlacedMonster):
            found.add(thing.kind)
        elif isinstance(thing, PlacedPack) and thing.kind in campaign.packs:
            found.update(campaign.packs[thing.kind].members)
    return found
