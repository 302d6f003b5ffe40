"""Building a `World` from its map and its record: at a load, an edit, or a fresh start."""

from game.dungeon.rules.adventure import arena, health, packs, scaling, spawning, things
from game.dungeon.rules.adventure.actors import Monster, Pack, Trap
from game.dungeon.rules.adventure.grid import Grid
from game.dungeon.rules.adventure.world import Record, World
from game.dungeon.rules.realm import Timer


def build(world: World) -> None:
    """Packs that are in a fight stay in it, with their edited data. The rest are spawned anew."""
    realm, record = world.realm, world.record
    _place_things(world)
    for it in world.heroes.values():
        it.journal = None
    for pack in list(world.packs.values()):
        if pack in world.active:
            _refresh(world, pack)
        else:
            _discard(world, pack)
    for place in spawning.places(world):
        if place[0] not in world.packs:
            spawning.spawn_pack(world, place)
    packs.call_and_dismiss(world, charging=False)
    for follower in list(world.followers.values()):
        _refresh_follower(world, follower)
    for key, when in record.returns_at.items():
        realm.agenda.set((Timer.RULES, key), when)
    rows = len(realm.layout.rows)
    if len(world.trodden) != rows:
        saved = record.trodden if len(record.trodden) == rows else ["0"] * rows
        world.trodden = [int(row, 16) for row in saved]
    scaling.rate_heroes(world)
    for it in world.living:
        packs.notice(world, it)


def start_afresh(world: World) -> None:
    """Every pack is back, every door shut, and the map dark."""
    tear_down(world)
    world.record, world.trodden = Record(generation=world.record.generation + 1), []
    _place_things(world)
    for hero in world.heroes:
        hero.clocks.waystone = None
        if world.story:  # Or a door that has shut again might lock it in.
            hero.tile = world.entrance_of(hero) or next(
                iter(world.realm.layout.arrivals), hero.tile
            )
        if hero.tile not in world.grid.open:
            hero.tile = world.grid.nearest(hero.tile, lambda _: True) or hero.tile
    build(world)
    for hero in world.heroes:
        world.trodden[hero.tile[1]] |= 1 << hero.tile[0]
    world.realm.news.of_value = True


def tear_down(world: World) -> None:
    for follower in list(world.followers.values()):
        spawning.remove(world, follower)
    for it in world.heroes.values():
        arena.withdraw(world, it)
        health.clear(world, it)
    for pack in list(world.packs.values()):
        _discard(world, pack)
    for key in world.record.returns_at:
        world.realm.agenda.cancel((Timer.RULES, key))
    world.active, world.warnings, world.landed, world.zones = [], [], [], []
    world.follow_ups.clear()


def _place_things(world: World) -> None:
    realm, the_map = world.realm, world.realm.content.map
    world.things = {it.id: it for it in the_map.adventure_things}
    world.things_at = {it.tile: it for it in the_map.adventure_things}
    doors = [it for it in world.things.values() if isinstance(it, things.Door)]
    solid = {it.tile for it in world.things.values() if it.blocks} - {it.tile for it in doors}
    shut = {it.tile for it in doors if it.id not in world.record.doors}
    world.grid = Grid(realm.layout, solid, shut)
    traps = (it for it in world.things.values() if isinstance(it, things.Trap))
    world.traps = {it.tile: Trap(it.id, it.tile) for it in traps}
    for trap in world.traps.values():
        scaling.rate_by_level(trap, (the_map.min_level + the_map.max_level) // 2, realm.tuning)


def _discard(world: World, pack: Pack) -> None:
    while pack.members:
        spawning.remove(world, pack.members[0])
    del world.packs[pack.key]


def _refresh_follower(world: World, follower: Monster) -> None:
    fights_as = getattr(world.things.get(follower.person), "fights_as", "")
    if kind := world.catalog.monsters.get(fights_as):
        follower.kind, follower.phase = kind, 0
        scaling.rate_monster(world, follower)
    else:
        spawning.remove(world, follower)


def _refresh(world: World, pack: Pack) -> None:
    kinds = world.catalog.monsters
    pack.loot = getattr(world.things.get(pack.key), "loot", "")
    pack.roster = [kinds.get(kind.slug, kind) for kind in pack.roster]
    for monster in pack.members:
        monster.kind = kinds.get(monster.kind.slug, monster.kind)
        monster.phase = min(monster.phase, max(0, len(monster.kind.phases) - 1))
        if monster.trait:
            trait, amount = monster.trait
            monster.trait = world.catalog.affixes.get(trait.slug, trait), amount
        scaling.rate_monster(world, monster)
