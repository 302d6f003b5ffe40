"""Damage, healing and death."""

from typing import Literal

from msgspec import UNSET, UnsetType

from game.dungeon.rules import events as base_events
from game.dungeon.rules import views as base_views
from game.dungeon.rules.adventure import events, packs, scaling, spawning, views
from game.dungeon.rules.adventure.actors import MONSTERS, TRAPS, Actor, Adventurer, Monster
from game.dungeon.rules.adventure.world import Strike, World
from game.dungeon.rules.fighters import base_points
from game.dungeon.rules.gear import Occasion
from game.dungeon.rules.tuning import mean_damage

_MOST_HEALED = 3
"""A heal or a shield counts at most this many usual monsters' health, or none would beat a boss."""


def provoke(world: World, by: Actor, on: Actor) -> bool:
    """Start or join the fight that a hostile effect means. False if `on` cannot be harmed."""
    if isinstance(by, Monster) and by.pack:
        by.pack.last_blow_at = world.now
    if isinstance(on, Adventurer):
        return not on.hero.clocks.duel
    if isinstance(on, Monster) and (pack := on.pack):
        hero = by.summoner if isinstance(by, Monster) else by
        if pack.home_by is None and isinstance(hero, Adventurer):
            packs.engage(world, pack, hero)
        pack.last_blow_at = world.now
        return pack.awake
    return True


def hurt(
    world: World, by: Actor, on: Actor, percent: float, source: Strike | Literal["poison", "burn"]
) -> None:
    realm, strike = world.realm, source if isinstance(source, Strike) else None
    cause: Literal["poison", "burn", "critical"] | UnsetType = UNSET
    attack, spell = by.attack, strike.spell if strike else None
    if spell and isinstance(by, Adventurer):
        attack = base_points(by.plays_at) + spell.attack * by.gear_scale
    mean = mean_damage(attack, on.defence) * percent / 100 * by.deals * on.takes
    mean *= by.more("damage", "might") * on.more("", "curse") * on.less("toughness", "guard")
    if by.side not in (MONSTERS, TRAPS) and on.side != MONSTERS:
        mean *= realm.tuning.arena_damage_percent / 100
    if not isinstance(source, Strike):
        cause = source
    elif (chance := by.bonuses.get("critical")) and realm.dice.fraction() * 100 < chance:
        mean, cause = mean * 2, "critical"
    luck = (2 * realm.dice.fraction() - 1) * realm.tuning.damage_spread_percent / 100
    damage = max(1, round(mean * (1 + luck)))
    absorbed = _absorb(world, on, damage)
    on.health = max(0, on.health - damage + absorbed)
    shown = base_views.item(spell) if spell else None
    realm.emit(
        base_events.Hit(
            by.ref, on.ref, damage - absorbed, on.health, shown, False, cause, absorbed or UNSET
        )
    )
    if isinstance(on, Adventurer):
        realm.mark_dirty(on.hero)
    elif isinstance(on, Monster):
        on.threat[by] = on.threat.get(by, 0) + damage
    if not on.health:
        _fall(world, by, on)
    elif isinstance(on, Monster) and on.kind.phases:
        packs.enter_phase(world, on)
    if strike and not strike.triggered:
        set_off(world, by, "hit" if on.health else "kill", on)
        if on.health:
            set_off(world, on, "hurt", by)


def heal(world: World, by: Actor, on: Actor, percent: float) -> None:
    if (points := min(on.max_health - on.health, share_of(world, by, on, percent))) > 0:
        on.health += points
        world.realm.emit(events.Healed(by.ref, on.ref, points, on.health))
        if isinstance(on, Adventurer):
            world.realm.mark_dirty(on.hero)


def share_of(world: World, by: Actor, on: Actor, percent: float) -> int:
    """The points of a heal or a shield."""
    full = on.max_health
    if isinstance(on, Monster) and on.pack:
        usual = scaling.usual_health(on.level, world.realm.tuning) * on.pack.grown_for
        full = min(full, _MOST_HEALED * usual)
    return max(1, round(full * percent / 100 * by.more("healing")))


def set_off(world: World, actor: Actor, occasion: Occasion, cause: Actor | None = None) -> None:
    """Queue the moves that the actor's affixes give on this occasion."""
    for affix, chance in actor.triggers:
        move = world.catalog.moves.get(affix.move) if affix.gives == occasion else None
        if (
            move
            and actor.ready_at.get(move.slug, 0) <= world.now
            and world.realm.dice.fraction() * 100 < chance
        ):
            actor.ready_at[move.slug] = world.now + move.cooldown
            world.follow_ups.append((actor, move, cause))


def clear(world: World, it: Adventurer, followers_stay: bool = False) -> None:
    """Take from a hero all that belongs to a fight."""
    if not followers_stay:
        _hand_on_followers(world, it)
    for summons in [each for each in it.summons if not (each.person and followers_stay)]:
        spawning.vanish(world, summons)
    spawning.cancel_warnings(world, it)
    world.afflicted.pop(it, None)
    it.statuses, it.target, it.rises_at = {}, None, None
    packs.release(world, it, it.packs)


def _hand_on_followers(world: World, leader: Adventurer) -> None:
    """An escort fails only when the whole party is down or gone."""
    if heir := world.mate_of(leader):
        for follower in [it for it in leader.summons if it.person]:
            leader.summons.remove(follower)
            heir.summons.append(follower)
            follower.summoner = heir
            views.changed(world, follower, "ally")


def _absorb(world: World, on: Actor, damage: int) -> int:
    if not (shield := on.statuses.get("shield")):
        return 0
    absorbed = min(damage, shield.amount)
    shield.amount -= absorbed
    if not shield.amount:
        del on.statuses["shield"]
    views.changed(world, on, "statuses")
    return absorbed


def _fall(world: World, by: Actor, on: Actor) -> None:
    set_off(world, on, "death", by)
    if isinstance(on, Adventurer):
        world.realm.emit(base_events.HeroDied(on.hero.slot, by.ref))
        world.realm.news.of_value = True
        packs.embolden_bosses(world, on)
        clear(world, on)
    elif isinstance(on, Monster):
        spawning.remove(world, on)
        world.realm.emit(base_events.MinionDied(on.id, by.ref))
        if last_move := world.catalog.moves.get(on.kind.on_death):
            world.follow_ups.append((on, last_move, by))
        packs.bury(world, on)
