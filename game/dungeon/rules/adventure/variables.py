"""Where a realm keeps the variables that things and triggers test and change."""

from functools import partial

from game.dungeon.rules.adventure import events, things
from game.dungeon.rules.adventure.world import World
from game.dungeon.rules.campaigns import script, standing
from game.dungeon.rules.campaigns.script import Change, Variable
from game.dungeon.rules.fighters import CampaignProgress, Hero


def read(world: World, hero: Hero, variable: Variable) -> int:
    if variable.kind in script.OF_THE_REALM:
        return of_realm(world, variable)
    if not world.story:
        return variable.name in _listed(world, hero, variable)
    return standing.value(world.story, hero, variable)


def of_realm(world: World, variable: Variable) -> int:
    if variable.kind == "beaten":
        return world.is_beaten(variable.name)
    follows = variable.kind == "called" and variable.name in world.followers
    return follows or variable.name in _recorded(world, variable)


def is_there(world: World, hero: Hero, thing: things.AnyThing) -> bool:
    """For this hero."""
    if not (world.story and thing.comes_and_goes):
        return True
    return script.hold(script.presence(thing), partial(read, world, hero))


def change(world: World, hero: Hero, change: Change) -> None:
    """Not for an item kind or gold, which have ledgers, nor for a person who follows."""
    realm, story, variable = world.realm, world.story, change.variable
    before = read(world, hero, variable)
    after = change.after(before, story.most(variable) if story else 1)
    if variable.kind == "called":
        world.just_called.add(variable.name)
        world.packs_changed = True
    if after == before:
        return
    realm.news.of_value = True
    realm.mark_dirty(hero)
    if variable.kind in script.OF_THE_REALM or not story:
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


def _recorded(world: World, variable: Variable) -> list[str]:
    record = world.record
    return {"open": record.doors, "pulled": record.levers, "called": record.called}[variable.kind]


def _listed(world: World, hero: Hero, variable: Variable) -> list[str]:
    """Outside a campaign, a hero's keys fit the whole site, and its chests are kept by map."""
    if variable.kind in script.OF_THE_REALM:
        return _recorded(world, variable)
    if variable.kind == "key":
        return hero.progress.keys
    return hero.progress.chests.setdefault(world.realm.content.map.slug, [])
