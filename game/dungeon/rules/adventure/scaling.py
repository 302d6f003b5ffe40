"""How strong heroes and monsters are on this map."""

from game.dungeon.rules.adventure import catalog
from game.dungeon.rules.adventure.actors import Actor, Adventurer, Monster
from game.dungeon.rules.adventure.world import World
from game.dungeon.rules.fighters import Hero, Strength, base_points, full_points
from game.dungeon.rules.gear import growth
from game.dungeon.rules.tuning import Tuning

_ELITE_HEALTH = 2


def rate_heroes(world: World) -> None:
    """All of them, since one hero's level can raise another's."""
    for it in world.heroes.values():
        hero = it.hero
        it.plays_at = level = _plays_at(world, hero)
        # One factor for all its gear, so that better gear stays better.
        it.gear_scale = growth(level) / growth(hero.level)
        it.attack = base_points(level) + it.gear_scale * sum(on.attack for on in hero.equipped)
        it.defence = base_points(level) + it.gear_scale * sum(on.defence for on in hero.equipped)
        # It keeps its own health, and loses the share that a hero of that level would.
        it.max_health, it.takes = hero.max_health, hero.max_health / full_points(level)
        it.wear([affix for item in hero.equipped for affix in item.affixes])
        it.rated = basis(hero)
        hero.strength = Strength(round(it.attack), round(it.defence))
        world.realm.mark_dirty(hero)


def basis(hero: Hero) -> object:
    return hero.level, hero.party, hero.equipped


def reward_level(it: Adventurer, level: int) -> int:
    """What a monster of this level counts as for a hero who is scaled up or down."""
    return max(1, level + it.hero.level - it.plays_at)


def rate_monster(world: World, monster: Monster) -> None:
    """It keeps its share of its health."""
    tuning, kind, level = world.realm.tuning, monster.kind, monster.level
    share = monster.health / monster.max_health
    monster.deals = kind.attack / 100
    monster.wear([monster.trait] if monster.trait else [])
    if isinstance(owner := monster.summoner, Adventurer):
        monster.attack, monster.defence, monster.side = owner.attack, owner.defence, owner.side
        health = full_points(level) * kind.health / 100
    else:
        assert monster.pack
        rate_by_level(monster, level, tuning)
        health = health_against(monster.pack.grown_for, kind, level, tuning)
    health *= _ELITE_HEALTH if monster.trait else 1
    monster.max_health = max(1, round(health))
    monster.health = max(1, round(monster.max_health * share))


def rate_by_level(actor: Actor, level: int, tuning: Tuning) -> None:
    actor.attack = tuning.monster_attack + tuning.monster_attack_per_level * level
    actor.defence = tuning.monster_defence + tuning.monster_defence_per_level * level


def health_against(heroes: int, kind: catalog.Monster, level: int, tuning: Tuning) -> float:
    percent = tuning.boss_growth_percent if kind.role == "boss" else tuning.pack_growth_percent
    return usual_health(level, tuning) * (1 + (heroes - 1) * percent / 100) * (kind.health / 100)


def usual_health(level: int, tuning: Tuning) -> int:
    return tuning.monster_health + tuning.monster_health_per_level * level


def _plays_at(world: World, hero: Hero) -> int:
    the_map = world.realm.content.map
    low, high = the_map.min_level, the_map.max_level
    led = any(other.level >= low and hero.in_party_with(other) for other in world.heroes)
    return min(high, max(low, hero.level) if led or the_map.arena else hero.level)
