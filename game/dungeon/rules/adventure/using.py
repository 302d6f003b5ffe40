"""What things do when a hero uses them or steps near them."""

from game.core.contract import Refusal
from game.dungeon.rules import experience, travel
from game.dungeon.rules.adventure import events, loot, packs, scaling, shops, things, views
from game.dungeon.rules.adventure.actors import Adventurer
from game.dungeon.rules.adventure.grid import around
from game.dungeon.rules.adventure.world import World
from game.dungeon.rules.things import Way

_WAYSTONE_REACH = 2


def interact(world: World, it: Adventurer, thing_id: str) -> Way | None:
    """Returns the map that a portal leads to."""
    realm, hero, thing = world.realm, it.hero, world.things.get(thing_id)
    if thing is None or isinstance(thing, things.PlacedMonster | things.PlacedPack):
        raise Refusal("no_such_thing", "There is no such thing to use.")
    if not world.grid.touches(hero.tile, thing.tile):
        raise Refusal("too_far", "You must stand on it or beside it.")
    match thing:
        case things.Person() | things.Sign():
            if thing.says:
                realm.emit(events.Said(thing.id, thing.says, []), only_to=hero.slot)
            if isinstance(thing, things.Person):
                shops.show(world, hero, thing)
        case things.Door():
            _open_door(world, it, thing)
        case things.Chest():
            _open_chest(world, it, thing)
        case things.Portal():
            _need_unsealed(world, thing)
            way = travel.checked(realm, hero, realm.content.ways.get(thing.to))
            hero.clocks.arrives_at = thing.at
            return way
        case things.Waystone():
            _bind(world, it, thing)
        case _:
            raise Refusal("no_effect", "Nothing happens.")
    return None


def step_on(world: World, it: Adventurer) -> None:
    """The hero has come to its tile, by a step or in any other way."""
    x, y = tile = it.tile
    world.trodden[y] |= 1 << x
    if world.things_at:
        for near in around(tile, _WAYSTONE_REACH):
            stone = world.things_at.get(near)
            if isinstance(stone, things.Waystone) and world.grid.sees(tile, near):
                _bind(world, it, stone)
        if isinstance(thing := world.things_at.get(tile), things.Trap):
            trap, move = world.traps[tile], world.catalog.moves.get(thing.move)
            if move and trap.ready_at.get(move.slug, 0) <= world.now:
                trap.ready_at[move.slug] = world.now + move.cooldown
                world.follow_ups.append((trap, move, it))
    packs.notice(world, it)


def _bind(world: World, it: Adventurer, stone: things.Waystone) -> None:
    if it.hero.clocks.waystone != stone.id:
        it.hero.clocks.waystone = stone.id
        world.realm.mark_dirty(it.hero)


def _need_unsealed(world: World, thing: things.Door | things.Chest | things.Portal) -> None:
    if not world.is_beaten(thing.after):
        raise Refusal("locked", "It is sealed while its guardian lives.")


def _open_door(world: World, it: Adventurer, door: things.Door) -> None:
    if door.id in world.record.doors:
        return
    _need_unsealed(world, door)
    if door.key and door.key not in it.hero.progress.keys:
        name = world.realm.content.map.keys.get(door.key, door.key)
        raise Refusal("locked", "It needs a key.", name=name)
    world.record.doors.append(door.id)
    world.grid.open_door(door.tile)
    world.realm.news.of_value = True
    world.realm.emit(events.ThingChanged(views.thing(world, door)))
    for other in world.living:
        packs.notice(world, other)


def _open_chest(world: World, finder: Adventurer, chest: things.Chest) -> None:
    """It pays the finder and the friends nearby, each of them once for good."""
    realm, the_map = world.realm, world.realm.content.map
    _need_unsealed(world, chest)
    if chest.id in finder.hero.progress.chests.get(the_map.slug, ()):
        raise Refusal("already_opened", "This chest has paid this hero already.")
    table = world.catalog.loot.get(chest.loot)
    for it in loot.earners(world, [finder], chest.tile):
        hero, opened = it.hero, it.hero.progress.chests.setdefault(the_map.slug, [])
        if chest.id in opened:
            continue
        opened.append(chest.id)
        level = scaling.reward_level(
            it, min(max(it.plays_at, the_map.min_level), the_map.max_level)
        )
        for item in loot.draw(world, table, hero, level):
            loot.hand_over(world, hero, item)
        loot.pay(world, it, table.gold if table else 0, level, "chest")
        if chest.key and chest.key not in hero.progress.keys:
            hero.progress.keys.append(chest.key)
            name = the_map.keys.get(chest.key, chest.key)
            realm.emit(events.KeyFound(chest.key, name), only_to=hero.slot)
        experience.gain(realm, hero, realm.tuning.treasure_experience, "treasure")
