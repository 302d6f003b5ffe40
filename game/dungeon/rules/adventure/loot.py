"""Personal loot: every hero who earns a reward gets the whole of it, from rolls of their own."""

from game.core.dice import Dice
from game.dungeon.rules import events as base_events
from game.dungeon.rules import experience, spawning, views
from game.dungeon.rules.adventure import events, scaling
from game.dungeon.rules.adventure.actors import Adventurer, Monster, Pack
from game.dungeon.rules.adventure.catalog import LootTable
from game.dungeon.rules.adventure.grid import within
from game.dungeon.rules.adventure.world import World
from game.dungeon.rules.fighters import Hero
from game.dungeon.rules.gear import RARITIES, Rarity, Roll, growth
from game.dungeon.rules.items import BACKPACK, USES, WAITING, Equip, Item, Place
from game.dungeon.rules.kinds import ItemKind
from game.dungeon.rules.layout import Tile
from game.dungeon.rules.tuning import Tuning

NEAR = 12
MOST_WAITING = 20
"""A reward beyond this many unclaimed ones lies on the ground."""
_DAY_SECONDS = 86_400


def earners(world: World, took_part: list[Adventurer], tile: Tile) -> list[Adventurer]:
    """Those who took part, and whoever is near and with one of them."""
    return [
        it
        for it in world.heroes.values()
        if it in took_part or (within(it.tile, tile, NEAR) and world.is_with(it, took_part))
    ]


def for_monster(world: World, monster: Monster, heroes: list[Adventurer]) -> None:
    assert monster.pack
    realm, table = world.realm, world.catalog.loot.get(monster.pack.loot or monster.kind.loot)
    for it in heroes:
        level = scaling.reward_level(it, monster.level)
        items = draw(world, table, it.hero, level, lucky=monster.trait is not None)
        if monster.boss:
            for item in _with_first_win(world, it.hero, monster, items, level):
                hand_over(world, it.hero, item)
        else:
            for item in items:
                lay_for(world, it.hero, item, monster.tile)
        percent = monster.kind.experience * (2 if monster.trait else 1)
        if points := round(realm.tuning.minion_experience * level * percent / 100):
            experience.gain(realm, it.hero, points, "minion")


def for_pack(world: World, pack: Pack, heroes: list[Adventurer]) -> None:
    """Its gold comes at once, as one entry in the ledger."""
    tables = [world.catalog.loot.get(pack.loot or kind.loot) for kind in pack.roster]
    percent = sum(table.gold for table in tables if table)
    for it in heroes:
        pay(world, it, percent, scaling.reward_level(it, pack.level), "monsters")


def for_treasure(world: World, finder: Adventurer) -> None:
    """A `T` tile's chest is the finder's. Each friend nearby gets a draw and the experience."""
    realm = world.realm
    for it in earners(world, [finder], finder.tile):
        if it is not finder:
            if kind := spawning.draw_treasure(realm, finder.tile):
                lay_for(world, it.hero, Item(realm.dice.new_id(), kind), finder.tile)
            experience.gain(realm, it.hero, realm.tuning.treasure_experience, "treasure")


def pay(world: World, it: Adventurer, percent: int, level: int, why: events.GoldReason) -> None:
    realm = world.realm
    usual = realm.tuning.monster_gold * growth(level) * percent / 100 * it.more("fortune")
    if gold := round(usual * (0.75 + realm.dice.fraction() / 2)):
        realm.pay(it.hero, gold, why)
        realm.emit(events.Paid(gold, why), only_to=it.hero.slot)


def draw(
    world: World, table: LootTable | None, hero: Hero, level: int, lucky: bool = False
) -> list[Item]:
    """`lucky` adds a roll that cannot fail. Gear is never above the hero's own level."""
    if not table:
        return []
    dice, level, kinds = world.realm.dice, min(level, hero.level), world.realm.content.items
    known = ((kinds[drop.item], drop.weight) for drop in table.drops if drop.item in kinds)
    options = [
        (kind, weight)
        for kind, weight in known
        if kind.level <= level and not kind.retired and _suits(world, hero, kind)
    ]
    count = lucky + sum(dice.fraction() * 100 < table.chance for _ in range(table.rolls))
    return [
        make(dice, dice.weighted(options), level, _rarity(dice, world.realm.tuning, table.rarity))
        for _ in range(count if options else 0)
    ]


def is_gear(kind: ItemKind) -> bool:
    return kind.adventure and isinstance(USES.get(kind.kind), Equip)


def sure_roll(kind: ItemKind, level: int, rarity: Rarity) -> Roll:
    """What every such piece has at least."""
    own = kind.affixes.get(kind.affix)
    rarity = max(rarity, kind.rarity, key=RARITIES.index)
    return Roll(level, rarity, ((own.slug, own.low),) if own else ())


def make(dice: Dice, kind: ItemKind, level: int, rarity: Rarity) -> Item:
    if not is_gear(kind):
        return Item(dice.new_id(), kind)
    sure = sure_roll(kind, level, rarity)
    own, rarity = [kind.affixes[slug] for slug, _amount in sure.affixes], sure.rarity
    known = (it for slug, it in sorted(kind.affixes.items()) if slug != kind.affix)
    fitting = [it for it in known if kind.kind in it.bearers and not it.retired]
    count = RARITIES.index(rarity)
    chosen = [*own, *dice.shuffled(fitting)][:count] if count else []
    affixes = tuple((it.slug, dice.between(it.low, it.high)) for it in chosen)
    return Item(dice.new_id(), kind, roll=Roll(level, rarity, affixes))


def hand_over(world: World, hero: Hero, item: Item, most_waiting: int = MOST_WAITING) -> None:
    """Into the backpack, or to wait for room there, so that leaving cannot lose it."""
    if not hero.has_room() and len(hero.held[WAITING]) >= most_waiting:
        lay_for(world, hero, item, hero.tile)
        return
    place = BACKPACK if hero.has_room() else WAITING
    world.realm.transfer(item, Place(place, hero.id), "looted")
    received = base_events.Received(views.item(item), "loot", place == WAITING)
    world.realm.emit(received, only_to=hero.slot)


def lay_for(world: World, hero: Hero, item: Item, tile: Tile) -> None:
    realm = world.realm
    spawning.lay(realm, item, tile, "appeared", realm.now + realm.tuning.dropped_seconds, hero.id)
    realm.emit(base_events.TreasureAppeared(views.treasure(item)), only_to=hero.slot)


def _suits(world: World, hero: Hero, kind: ItemKind) -> bool:
    """Not if its own affix changes a move of another class."""
    affix, known = kind.affixes.get(kind.affix), world.catalog.classes.get(hero.progress.hero_class)
    if not (affix and affix.replaces and known):
        return True
    return affix.replaces in (known.basic, *known.first, *known.second)


def _rarity(dice: Dice, tuning: Tuning, least: Rarity) -> Rarity:
    ticket, rank = dice.fraction() * 100, len(RARITIES) - 1
    for percent in tuning.legendary_percent, tuning.epic_percent, tuning.rare_percent:
        if (ticket := ticket - percent) < 0:
            break
        rank -= 1
    return RARITIES[max(rank, RARITIES.index(least))]


def _with_first_win(
    world: World, hero: Hero, boss: Monster, items: list[Item], level: int
) -> list[Item]:
    """A hero's first win of the day over a boss gives at least a rare piece."""
    realm, day, level = world.realm, int(world.now // _DAY_SECONDS), min(level, hero.level)
    first = hero.progress.bosses.get(boss.kind.slug) != day
    hero.progress.bosses[boss.kind.slug] = day
    if not first or any(it.roll and it.roll.rarity != "common" for it in items):
        return items
    gear = [it for it in realm.content.usual_items() if is_gear(it) and it.level <= level]
    if not gear:
        return items
    rarity = _rarity(realm.dice, realm.tuning, "rare")
    return [make(realm.dice, realm.dice.pick(gear), level, rarity), *items]
