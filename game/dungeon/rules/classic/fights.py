"""Starting, trading blows, walking off and dying."""

from game.core.contract import Refusal
from game.dungeon.rules import (
    belongings,
    events,
    experience,
    recovery,
    views,
    wagers,
)
from game.dungeon.rules.classic import turns
from game.dungeon.rules.commands import Aimed, Cast
from game.dungeon.rules.fighters import Fighter, Hero, Minion
from game.dungeon.rules.items import Item
from game.dungeon.rules.realm import Realm, Timer
from game.dungeon.rules.tuning import mean_damage


def attack(realm: Realm, hero: Hero, command: Aimed) -> None:
    _engage(realm, hero, _target(realm, hero, command))


def cast(realm: Realm, hero: Hero, command: Cast) -> None:
    spell = belongings.in_spell_book(hero, command.spell)
    target = _target(realm, hero, command)
    cost = spell.kind.mana_cost
    if hero.mana < cost:
        raise Refusal("not_enough_mana", f"Needs {cost} mana.", mana=cost)
    turns.replace_blow(realm, hero)
    hero.mana -= cost
    _engage(realm, hero, target)
    _strike(realm, hero, target, spell=spell)


def blow(realm: Realm, fighter: Fighter) -> None:
    turns.spend(realm, fighter)
    _strike(realm, fighter, fighter.foes[0])


def walk_off(realm: Realm, moved: events.Moved) -> None:
    """A step ends a hero's fights, and each foe gets a parting blow."""
    hero = realm.heroes[moved.slot]
    if hero.foes:
        for foe in list(hero.foes):
            if not hero.dead:
                _strike(realm, foe, hero, parting=True)
        break_off(realm, hero)


def break_off(realm: Realm, hero: Hero) -> None:
    """End a hero's fights with no winner."""
    for foe in list(hero.foes):
        _part(realm, hero, foe)
        experience.for_battle(realm, hero, foe)
        if isinstance(foe, Hero):
            experience.for_battle(realm, foe, hero)


def _target(realm: Realm, hero: Hero, command: Aimed) -> Fighter:
    if command.hero is None:
        minion = realm.minions.get(command.minion or "")
        if minion is None:
            raise Refusal("no_such_minion", "There is no such minion.")
        if minion.tile != hero.tile:
            raise Refusal("too_far", "You must stand on the same tile.")
        return minion
    other = belongings.companion(realm, hero, command.hero)
    if not realm.content.map.hero_fights:
        raise Refusal("peaceful_map", "Heroes cannot fight each other on this map.")
    wagers.need_other_in_no_duel(other)
    if other.clocks.safe:
        raise Refusal("hero_safe", "That hero has just arrived, and is safe.")
    if other.clocks.killer == hero.id:
        raise Refusal("safe_from_you", "You killed that hero a short while ago.")
    return other


def _engage(realm: Realm, hero: Hero, target: Fighter) -> None:
    if isinstance(target, Hero):
        recovery.end_safety(realm, hero)
        recovery.end_safety_from_killer(realm, hero)
        realm.mark_dirty(target)
    else:
        realm.agenda.cancel((Timer.MINION_HEALS, target))
    if target in hero.foes:
        hero.foes.remove(target)
    else:
        if not target.foes:
            # The target strikes back after half the usual pause, so that blows alternate.
            answer_at = realm.now + realm.tuning.blow_seconds / 2
            target.next_blow_at = max(target.next_blow_at, answer_at)
        target.foes.append(hero)
        realm.emit(events.FightStarted(hero.ref, target.ref))
    hero.foes.insert(0, target)
    realm.mark_dirty(hero)
    turns.schedule_blow(realm, hero)
    turns.schedule_blow(realm, target)


def _part(realm: Realm, one: Fighter, other: Fighter) -> None:
    for fighter, foe in (one, other), (other, one):
        fighter.foes.remove(foe)
        turns.schedule_blow(realm, fighter)
        if isinstance(fighter, Hero):
            fighter.clocks.calm_at = realm.now + realm.tuning.calm_seconds
            realm.mark_dirty(fighter)
        elif not fighter.foes:
            recovery.leave_alone(realm, fighter)


def _strike(
    realm: Realm, by: Fighter, on: Fighter, *, spell: Item | None = None, parting: bool = False
) -> None:
    tuning = realm.tuning
    if spell and isinstance(by, Hero):
        defence = on.defence * tuning.spell_defence_percent / 100
        mean = mean_damage(by.base_attack + spell.kind.attack, defence)
    else:
        mean = mean_damage(by.attack, on.defence)
    luck = (2 * realm.dice.fraction() - 1) * tuning.damage_spread_percent / 100
    damage = max(1, round(mean * (1 + luck)))
    wound = min(damage, on.health)
    on.health -= wound
    cast_spell = views.item(spell) if spell else None
    realm.emit(events.Hit(by.ref, on.ref, damage, on.health, cast_spell, parting))
    if isinstance(on, Hero):
        realm.mark_dirty(on)
        if on.dead:
            _kill_hero(realm, on, by)
    else:
        assert isinstance(by, Hero)
        on.wounds[by] = on.wounds.get(by, 0) + wound
        realm.unsaved.minions.add(on.id)
        if on.health == 0:
            _kill_minion(realm, on, by)


def _kill_minion(realm: Realm, minion: Minion, killer: Hero) -> None:
    foes = list(minion.foes)
    for foe in foes:
        _part(realm, minion, foe)
    realm.emit(events.MinionDied(minion.id, killer.ref))
    for foe in foes:
        if isinstance(foe, Hero) and foe not in minion.wounds:
            experience.for_battle(realm, foe, minion)
    experience.for_minion(realm, minion)
    realm.unsaved.kills.update((hero.id, minion.kind.slug) for hero in minion.wounds)


def _kill_hero(realm: Realm, hero: Hero, killer: Fighter) -> None:
    realm.emit(events.HeroDied(hero.slot, killer.ref))
    if at_risk := [item for item in hero.backpack if not item.kind.adventure]:
        belongings.drop(realm, hero, realm.dice.pick(at_risk).id, "died")
    _part(realm, hero, killer)
    if isinstance(killer, Hero):
        experience.for_hero(realm, killer, hero)
    experience.for_battle(realm, hero, killer)
    break_off(realm, hero)
    recovery.await_return(realm, hero, killer)
