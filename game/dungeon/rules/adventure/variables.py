"""Where a realm keeps the variables that things and triggers test and change."""

from game.dungeon.rules.adventure import events
from game.dungeon.rules.adventure.world import World
from game.dungeon.rules.campaigns import standing
from game.dungeon.rules.campaigns.script import Change, Variable
from game.dungeon.rules.fighters import CampaignProgress, Hero


def read(world: World, hero: Hero, variable: Variable) -> int:
    if variable.kind == "beaten":
        return world.is_beaten(variable.name)
    if variable.kind in ("open", "pulled") or not world.story:
        return variable.name in _listed(world, hero, variable)
    return standing.value(world.story, hero, variable)


def change(world: World, hero: Hero, change: Change) -> None:
    """Of any variable but an item kind or gold, which have ledgers."""
    realm, story, variable = world.realm, world.story, change.variable
    before = read(world, hero, variable)
    after = change.after(before, story.most(variable) if story else 1)
    if after == before:
        return
    realm.news.of_value = True
    realm.mark_dirty(hero)
    if variable.kind in ("open", "pulled") or not story:
        listed = _listed(world, hero, variable)
        (listed.append if after else listed.remove)(variable.name)
    else:
        progress = hero.progress.campaigns.setdefault(story.slug, CampaignProgress())
        progress.variables[story.stored(variable)] = after
    if variable.kind == "key":
        name = realm.content.map.keys.get(variable.name, variable.name)
        realm.emit(events.KeyFound(variable.name, name), only_to=hero.slot)
    elif variable.kind in ("open", "pulled"):
        world.switched.append(variable.name)


def _listed(world: World, hero: Hero, variable: Variable) -> list[str]:
    """Outside a campaign, a hero's keys fit the whole site, and its chests are kept by map."""
    match variable.kind:
        case "open":
            return world.record.doors
        case "pulled":
            return world.record.levers
        case "key":
            return hero.progress.keys
    return hero.progress.chests.setdefault(world.realm.content.map.slug, [])
