"""Rest, healing, returning from death, and the safety that follows."""

from game.dungeon.rules import events
from game.dungeon.rules.fighters import Fighter, Hero, Minion
from game.dungeon.rules.layout import Tile
from game.dungeon.rules.realm import Realm, Timer


def place(realm: Realm, hero: Hero, tile: Tile | None = None) -> None:
    """Put an arriving or returning hero on the map."""
    arrivals = realm.content.map.arrivals
    hero.tile = tile or realm.free_tile(arrivals) or realm.dice.pick(arrivals or realm.layout.floor)
    hero.clocks.safe, hero.clocks.safe_until = True, None
    realm.agenda.cancel((Timer.SAFETY_ENDS, hero))


def start_safety_timer(realm: Realm, moved: events.Moved) -> None:
    """A new arrival's safety runs out from its first step."""
    hero = realm.heroes[moved.slot]
    clocks = hero.clocks
    if clocks.safe and clocks.safe_until is None:
        clocks.safe_until = realm.now + realm.tuning.safe_seconds
        realm.agenda.set((Timer.SAFETY_ENDS, hero), clocks.safe_until)


def end_safety(realm: Realm, hero: Hero) -> None:
    hero.clocks.safe = False
    realm.agenda.cancel((Timer.SAFETY_ENDS, hero))
    realm.mark_dirty(hero)


def end_safety_from_killer(realm: Realm, hero: Hero) -> None:
    if hero.clocks.killer is not None:
        hero.clocks.killer = None
        realm.agenda.cancel((Timer.SAFETY_FROM_KILLER_ENDS, hero))
        realm.mark_dirty(*realm.heroes.values())


def set_timers(realm: Realm, hero: Hero) -> None:
    """Set the timers that a hero's clocks call for."""
    clocks = hero.clocks
    if clocks.safe and clocks.safe_until is not None:
        realm.agenda.set((Timer.SAFETY_ENDS, hero), clocks.safe_until)
    if clocks.killer is not None:
        realm.agenda.set((Timer.SAFETY_FROM_KILLER_ENDS, hero), clocks.safe_from_killer_until)


def plan_return(realm: Realm, hero: Hero) -> None:
    if hero.dead:
        realm.agenda.set((Timer.RETURN, hero), hero.clocks.returns_at)


def await_return(realm: Realm, hero: Hero, killer: Fighter) -> None:
    clocks = hero.clocks
    clocks.returns_at = realm.now + realm.tuning.return_seconds
    if isinstance(killer, Hero):
        clocks.killer = killer.id
        clocks.safe_from_killer_until = clocks.returns_at + realm.tuning.killer_safe_seconds
        realm.mark_dirty(*realm.heroes.values())
    plan_return(realm, hero)
    set_timers(realm, hero)
    realm.news.of_value = True


def bring_back(realm: Realm, hero: Hero) -> None:
    hero.refill()
    place(realm, hero)
    realm.mark_dirty(hero)
    realm.emit(events.Returned(hero.slot, *hero.tile))


def plan_rest(realm: Realm, hero: Hero) -> None:
    """Keep a rest timer only for a hero who can use one, so a quiet realm sleeps."""
    timer = (Timer.REST, hero)
    health, mana = realm.rules.rest_percents(hero)
    gains = (health and hero.health < hero.max_health) or (mana and hero.mana < hero.max_mana)
    if hero.dead or not gains:
        realm.agenda.cancel(timer)
    elif timer not in realm.agenda:
        realm.agenda.set(timer, realm.now + 1)


def rest(realm: Realm, hero: Hero) -> None:
    def regained(full: int, percent: int) -> int:
        # Whole points each second that add up to the exact rate over many.
        rate = full * percent
        return rate * (hero.seconds_rested + 1) // 100 - rate * hero.seconds_rested // 100

    health, mana = realm.rules.rest_percents(hero)
    hero.health = min(hero.max_health, hero.health + regained(hero.max_health, health))
    hero.mana = min(hero.max_mana, hero.mana + regained(hero.max_mana, mana))
    hero.seconds_rested += 1
    realm.mark_dirty(hero)


def leave_alone(realm: Realm, minion: Minion) -> None:
    if minion.health < minion.stats.health:
        realm.agenda.set((Timer.MINION_HEALS, minion), realm.now + realm.tuning.minion_heal_seconds)


def heal_minion(realm: Realm, minion: Minion) -> None:
    minion.health = minion.stats.health
    minion.wounds.clear()
    realm.unsaved.minions.add(minion.id)
    realm.emit(events.MinionHealed(minion.id, minion.health))
