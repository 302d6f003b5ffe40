"""What things do when a hero uses them or steps near them."""

from functools import partial

from game.core.contract import Refusal
from game.dungeon.rules import events as base_events
from game.dungeon.rules import experience, travel
from game.dungeon.rules.adventure import (
    arriving,
    events,
    loot,
    packs,
    scaling,
    shops,
    storytelling,
    things,
    traps,
    variables,
    views,
)
from game.dungeon.rules.adventure.actors import Adventurer
from game.dungeon.rules.adventure.grid import around
from game.dungeon.rules.adventure.world import World
from game.dungeon.rules.campaigns import script
from game.dungeon.rules.campaigns.script import Change, Occasion, Variable
from game.dungeon.rules.things import Way

_WAYSTONE_REACH = 2


def interact(world: World, it: Adventurer, thing_id: str) -> Way | None:
    """The thing does its own work first, and then its trigger runs. Returns a map to leave for."""
    realm, hero, thing = world.realm, it.hero, world.things.get(thing_id)
    unseen = isinstance(thing, things.Foe) or (isinstance(thing, things.Plate) and thing.hidden)
    if thing is None or unseen or not variables.is_there(world, hero, thing):
        raise Refusal("no_such_thing", "There is no such thing to use.")
    if not world.grid.touches(hero.tile, thing.tile):
        raise Refusal("too_far", "You must stand on it or beside it.")
    occasion = Occasion("use", thing.id)
    fire = partial(storytelling.fire, world, it, occasion)
    # With a trigger to run, a thing that does nothing by itself is not refused.
    scripted = storytelling.rule_for(world, it, occasion) is not None
    match thing:
        case things.Person() | things.Sign():
            if not fire() and thing.says:
                realm.emit(events.Said(thing.id, thing.says, []), only_to=hero.slot)
            asks = it.question and it.question.occasion == occasion
            if isinstance(thing, things.Person) and not asks:
                shops.show(world, hero, thing)
            return None
        case things.Portal():
            return _go_through(world, it, thing)
        case things.Door():
            if not (refusal := _why_shut(world, it, thing)):
                _work(world, it, thing)
            elif not scripted:
                raise refusal
        case things.Lever():
            _work(world, it, thing)
        case things.Chest():
            _need(world, it, thing)
            if scripted or not variables.read(world, hero, Variable("opened", thing.id)):
                _open_chest(world, it, thing)
            elif thing.key and not variables.read(world, hero, Variable("key", thing.key)):
                _work(world, it, thing)  # An edit has put the key in since.
            else:
                raise Refusal("already_opened", "This chest has paid this hero already.")
        case things.Waystone():
            _bind(world, it, thing)
        case _ if not scripted:
            raise Refusal("no_effect", "Nothing happens.")
    fire()
    return None


def step_on(world: World, it: Adventurer, placed: bool = False) -> None:
    """The hero has come to its tile. Arriving or returning on a thing does not enter it."""
    x, y = tile = it.tile
    world.trodden[y] |= 1 << x
    storytelling.walk_on(world, it)
    if world.things_at:
        for near in around(tile, _WAYSTONE_REACH):
            stone = world.things_at.get(near)
            if isinstance(stone, things.Waystone) and world.grid.sees(tile, near):
                _bind(world, it, stone)
        traps.spring(world, thing := world.things_at.get(tile), it)
        if thing and not placed:
            storytelling.fire(world, it, Occasion("enter", thing.id))
    packs.notice(world, it)


def show_switched(world: World) -> None:
    for thing in map(world.things.__getitem__, dict.fromkeys(world.switched)):
        if isinstance(thing, things.Door):
            world.grid.open_door(thing.tile)
        world.realm.emit(events.ThingChanged(views.thing(world, thing)))
    world.switched.clear()
    world.realm.mark_dirty(*world.heroes)  # A lever may change who has news.
    for it in world.living:
        packs.notice(world, it)


def _bind(world: World, it: Adventurer, stone: things.Waystone) -> None:
    """Not across a fence of props, or a hero who fell would return beyond the door in it."""
    if it.hero.clocks.waystone != stone.id and it.tile in world.grid.steps_to(stone.tile, it.tile):
        it.hero.clocks.waystone = stone.id
        world.realm.mark_dirty(it.hero)


def _lacking(world: World, it: Adventurer, thing: things.AnyThing) -> Refusal | None:
    for test in script.locks(thing):
        if not test.passes(variables.read(world, it.hero, test.variable)):
            if test.variable.kind == "beaten":
                return Refusal("locked", "It is sealed while its guardian lives.")
            key = test.variable.name
            name = world.realm.content.map.keys.get(key, key)
            return Refusal("locked", "It needs a key.", name=name)
    return None


def _need(world: World, it: Adventurer, thing: things.AnyThing) -> None:
    if refusal := _lacking(world, it, thing):
        raise refusal


def _why_shut(world: World, it: Adventurer, door: things.Door) -> Refusal | None:
    if door.id in world.record.doors:
        return None
    if world.story and not world.story.opens_by_hand(door):
        return Refusal("locked", "It does not open by hand.")
    return _lacking(world, it, door)


def _work(world: World, it: Adventurer, thing: things.AnyThing) -> None:
    for change in script.own_changes(thing):
        variables.change(world, it.hero, change)


def _go_through(world: World, it: Adventurer, portal: things.Portal) -> Way | None:
    realm, hero = world.realm, it.hero
    _need(world, it, portal)
    travel.need_calm(realm, hero)
    way = None if portal.game else travel.checked(realm, hero, realm.content.ways.get(portal.to))
    storytelling.fire(world, it, Occasion("use", portal.id))
    if portal.game:
        realm.emit(events.LedAway(portal.game), only_to=hero.slot)
        return None
    if world.story and portal.to == realm.content.map.slug:
        goal = portal.at or realm.layout.arrivals[0]
        hero.tile = world.grid.nearest(goal, lambda at: not world.blocks_heroes(at)) or hero.tile
        hero.clocks.waystone = None
        realm.mark_dirty(hero)
        arriving.note_entrance(world, world.story, hero)
        realm.emit(base_events.Moved(hero.slot, *hero.tile, "leap"))
        return None
    hero.clocks.arrives_at = portal.at
    return way


def _open_chest(world: World, finder: Adventurer, chest: things.Chest) -> None:
    """It pays the finder and the friends nearby, each of them once for good."""
    realm, the_map = world.realm, world.realm.content.map
    table, opened = world.catalog.loot.get(chest.loot), Variable("opened", chest.id)
    for it in loot.earners(world, [finder], chest.tile):
        if not variables.is_there(world, it.hero, chest):
            continue
        _work(world, it, chest)
        if variables.read(world, hero := it.hero, opened):
            continue
        variables.change(world, hero, Change(opened))
        level = scaling.reward_level(
            it, min(max(it.plays_at, the_map.min_level), the_map.max_level)
        )
        for item in loot.draw(world, table, hero, level):
            loot.hand_over(world, hero, item)
        loot.pay(world, it, table.gold if table else 0, level, "chest")
        experience.gain(realm, hero, realm.tuning.treasure_experience, "treasure")
