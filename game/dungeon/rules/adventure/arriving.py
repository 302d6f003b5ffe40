"""Coming to a campaign's map: where a hero stands, and what its arrival sets off."""

from functools import partial

from game.dungeon.rules.adventure import packs, storytelling, things, variables
from game.dungeon.rules.adventure.actors import Adventurer
from game.dungeon.rules.adventure.world import World
from game.dungeon.rules.campaigns import guide, script
from game.dungeon.rules.campaigns.script import Occasion, Variable
from game.dungeon.rules.campaigns.story import Story
from game.dungeon.rules.fighters import CampaignProgress, Hero
from game.dungeon.rules.layout import Tile


def tile_for(world: World, story: Story, hero: Hero) -> Tile | None:
    """Where its portal leads, or where it came in before. None stands for the arrival tiles."""
    tile = hero.clocks.arrives_at or world.entrance_of(hero)
    if not (tile and tile in world.grid.clear) and not world.realm.layout.arrivals:
        # It follows a friend to a map that only portals lead to.
        portals = (it for it in story.things.values() if isinstance(it, things.Portal))
        tile = next((it.at for it in portals if it.to == world.own_map and it.at), None)
    return tile and world.grid.nearest(tile, lambda at: not world.blocks_heroes(at))


def note_entrance(world: World, story: Story, hero: Hero) -> None:
    progress = hero.progress.campaigns.setdefault(story.slug, CampaignProgress())
    progress.map, progress.tile = world.realm.content.map.slug, hero.tile


def arrived(world: World, story: Story, it: Adventurer) -> None:
    note_entrance(world, story, it.hero)
    storytelling.fire(world, it, Occasion("arrive", world.own_map))
    # Or a hero would wait for a new realm, because it or a friend won a fight too early.
    for key in list(filter(world.is_beaten, world.packs)):
        rules = story.rules.get(Occasion("kill", key), ())
        for read in partial(variables.read, world, it.hero), partial(_if_followed, world, it.hero):
            if (rule := script.first_rule(rules, read)) and guide.is_still_needed(
                story, rule, read
            ):
                packs.bring_back(world, key)
                break


def _if_followed(world: World, hero: Hero, variable: Variable) -> int:
    """As if every follower were called, since an escort's fight can be won without it."""
    person = variable.kind == "called" and isinstance(world.things[variable.name], things.Person)
    return person or variables.read(world, hero, variable)
