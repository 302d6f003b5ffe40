"""Putting monsters on the map, and taking them and their marks off."""

from collections.abc import Iterator
from hashlib import blake2b

from msgspec import UNSET, UnsetType

from game.core.dice import Dice
from game.dungeon.rules import events as base_events
from game.dungeon.rules.adventure import catalog, events, scaling, things, views
from game.dungeon.rules.adventure.actors import Actor, Adventurer, Monster, Pack
from game.dungeon.rules.adventure.world import Strike, World
from game.dungeon.rules.gear import Affix
from game.dungeon.rules.layout import Tile
from game.dungeon.rules.shapes import Shove
from game.dungeon.rules.things import MinionSpawn

_Place = tuple[str, Tile, things.Foe | MinionSpawn]


def places(world: World) -> Iterator[_Place]:
    """Each pack's key, its home, and what puts it there. Only a tile's key has a comma."""
    for thing in world.things.values():
        if isinstance(thing, things.Foe):
            yield thing.id, thing.tile, thing
    for tile, point in world.realm.content.map.placed(MinionSpawn).items():
        yield f"{tile[0]},{tile[1]}", tile, point


def spawn_pack(world: World, place: _Place, called: bool = False) -> Pack | None:
    """The same record gives the same pack, with the same ids, so a restart changes none.

    One that has to wait for something gets no members until it is `called`.
    """
    key, home, source = place
    realm, record, the_map = world.realm, world.record, world.realm.content.map
    seed = f"{realm.dice.seed}:{realm.plan}:{record.generation}:{key}:{record.lives.get(key, 0)}"
    dice = Dice(blake2b(seed.encode()).hexdigest())
    level = source.level or dice.between(the_map.min_level, the_map.max_level)
    if not (roster := _roster(world, source, level, dice)):
        return None
    own = source.seconds if isinstance(source, MinionSpawn) else None
    returns_after = the_map.packs_return_seconds if own is None else own
    pack = world.packs[key] = Pack(key, home, level, roster, returns_after)
    if not isinstance(source, MinionSpawn):
        pack.loot = source.loot
        if not called and world.awaited_by(source):
            pack.waiting = len(record.beaten.get(key, ())) < len(roster)
            world.packs_changed = True
            return pack
    ids = [dice.new_id() for _ in roster]
    elite, trait = (
        _elite(world, roster, dice) if isinstance(source, things.PlacedPack) else (0, None)
    )
    for number, kind in enumerate(roster):
        if number in record.beaten.get(key, ()):
            continue
        if tile := world.grid.nearest(home, world.free_for_monsters):
            monster = Monster(ids[number], kind, level, tile)
            monster.pack, monster.number, monster.hidden = pack, number, kind.role == "ambusher"
            monster.trait = trait if number == elite else None
            scaling.rate_monster(world, monster)
            monster.health = max(1, round(monster.health * record.wounds.get(monster.id, 1)))
            _add(world, monster)
    return pack


def add_follower(world: World, leader: Adventurer, person: things.Person) -> None:
    """It fights like a summons, and does not vanish by itself."""
    kind = world.catalog.monsters.get(person.fights_as)
    if kind and (tile := world.grid.nearest(person.tile, world.free_for_monsters)):
        monster = Monster(world.realm.dice.new_id(), kind, leader.plays_at, tile)
        monster.summoner, monster.person, monster.name = leader, person.id, person.name
        leader.summons.append(monster)
        world.followers[person.id] = monster
        scaling.rate_monster(world, monster)
        _add(world, monster)


def summon(world: World, by: Actor, effect: catalog.Effect, near: Tile) -> None:
    """A hero's new summons replace its old ones of that kind. A summons summons nothing."""
    kind = world.catalog.monsters.get(effect.monster)
    if not (kind and isinstance(by, Adventurer | Monster) and world.present(by)):
        return
    if isinstance(by, Adventurer):
        for old in [it for it in by.summons if it.kind.slug == kind.slug and not it.person]:
            vanish(world, old)
    elif by.summoner:
        return
    for _ in range(effect.amount):
        if not (tile := world.grid.nearest(near, world.free_for_monsters, most=40)):
            return
        level = by.plays_at if isinstance(by, Adventurer) else by.level
        monster = Monster(world.realm.dice.new_id(), kind, level, tile)
        monster.summoner, monster.pack = by, by.pack if isinstance(by, Monster) else None
        monster.acts_at = world.now + 0.5
        if effect.seconds:
            monster.vanishes_at = world.now + effect.seconds
        by.summons.append(monster)
        scaling.rate_monster(world, monster)
        _add(world, monster)
    world.realm.news.of_value = True  # The dice are saved, so that no later monster gets these ids.


def reveal(world: World, monster: Monster) -> None:
    monster.hidden = False
    world.realm.emit(base_events.MinionAppeared(views.monster(monster)))


def vanish(world: World, monster: Monster) -> None:
    """It goes without dying."""
    remove(world, monster)
    if not monster.hidden:
        world.realm.emit(events.MinionVanished(monster.id))


def remove(world: World, monster: Monster) -> None:
    dismiss_summons(world, monster)
    del world.monsters[monster.id], world.standing[monster.tile]
    world.afflicted.pop(monster, None)
    cancel_warnings(world, monster)
    if monster.pack:
        monster.pack.members.remove(monster)
    if monster.summoner:
        monster.summoner.summons.remove(monster)
    if world.followers.pop(monster.person, None):
        world.realm.mark_dirty(*world.heroes)


def dismiss_summons(world: World, summoner: Adventurer | Monster) -> None:
    for monster in list(summoner.summons):
        vanish(world, monster)


def cancel_warnings(world: World, by: Actor) -> None:
    for strike in [it for it in world.warnings if it.by is by]:
        world.warnings.remove(strike)
        world.realm.emit(events.WarningEnded(strike.id, landed=False))


def end_zone(world: World, zone: Strike) -> None:
    world.zones.remove(zone)
    world.realm.emit(events.ZoneVanished(zone.id))


def end_zones_of(world: World, by: Actor) -> None:
    for zone in [it for it in world.zones if it.by is by]:
        end_zone(world, zone)


def put(world: World, monster: Monster, tile: Tile, how: Shove | UnsetType = UNSET) -> None:
    del world.standing[monster.tile]
    monster.came_from, monster.tile, world.standing[tile] = monster.tile, tile, monster
    world.realm.emit(events.MinionMoved(monster.id, *tile, how))


def _add(world: World, monster: Monster) -> None:
    world.monsters[monster.id] = world.standing[monster.tile] = monster
    if monster.pack:
        monster.pack.members.append(monster)
    if not monster.hidden:
        reveal(world, monster)


def _roster(
    world: World, source: things.Foe | MinionSpawn, level: int, dice: Dice
) -> list[catalog.Monster]:
    kinds = world.catalog.monsters
    if isinstance(source, things.PlacedPack):
        pack = world.catalog.packs.get(source.kind)
        return [kinds[slug] for slug in pack.members if slug in kinds] if pack else []
    if source.kind in kinds:
        return [kinds[source.kind]]
    if isinstance(source, things.PlacedMonster):
        return []
    listed = [kinds[slug] for slug in world.realm.content.map.minions if slug in kinds]
    roaming = listed or [kind for _, kind in sorted(kinds.items()) if kind.roams]

    def misfit(kind: catalog.Monster) -> int:
        return max(kind.roams[0] - level, level - kind.roams[1], 0) if kind.roams else 0

    best = min(map(misfit, roaming), default=0)
    return [dice.pick([it for it in roaming if misfit(it) == best])] if roaming else []


def _elite(
    world: World, roster: list[catalog.Monster], dice: Dice
) -> tuple[int, tuple[Affix, int] | None]:
    """Which member is one, and its trait, if the pack has any."""
    affixes = (affix for _, affix in sorted(world.catalog.affixes.items()))
    traits = [it for it in affixes if "elite" in it.bearers and not it.retired]
    number = dice.between(0, len(roster) - 1)
    if dice.fraction() * 100 >= world.realm.tuning.elite_percent or not traits:
        return number, None
    trait = dice.pick(traits)
    return number, (trait, dice.between(trait.low, trait.high))
