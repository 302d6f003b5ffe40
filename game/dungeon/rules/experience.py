"""Experience and levels."""

from game.core.events import GameEvent
from game.dungeon.rules import events
from game.dungeon.rules.fighters import Fighter, Hero, Minion
from game.dungeon.rules.realm import Realm
from game.dungeon.rules.tuning import Tuning


def level_with(experience: int, tuning: Tuning, at_least: int = 1) -> int:
    level = at_least
    while experience >= tuning.experience_for(level + 1):
        level += 1
    return level


def add(
    hero: Hero, points: int, reason: events.GainReason, tuning: Tuning
) -> list[tuple[GameEvent, int | None]]:
    """Returns the events, as arguments of `Realm.emit`."""
    hero.experience += points
    before, hero.level = hero.level, level_with(hero.experience, tuning, at_least=hero.level)
    gained = events.Gained(points, reason), hero.slot
    if hero.level == before:
        return [gained]
    if not hero.dead:
        hero.refill()
    return [gained, (events.LevelledUp(hero.slot, hero.level), None)]


def gain(realm: Realm, hero: Hero, points: int, reason: events.GainReason) -> None:
    realm.news.of_value = True
    realm.mark_dirty(hero)
    for event, only_to in add(hero, points, reason, realm.tuning):
        realm.emit(event, only_to)


def for_battle(realm: Realm, hero: Hero, opponent: Fighter) -> None:
    """A battle that was lost or broken off."""
    who = "hero" if isinstance(opponent, Hero) else "minion"
    if _pays(realm, hero, f"battle:{who}:{opponent.id}"):
        gain(realm, hero, realm.tuning.battle_experience, "battle")


def for_hero(realm: Realm, killer: Hero, victim: Hero) -> None:
    if _pays(realm, killer, f"kill:{victim.id}"):
        gain(realm, killer, realm.tuning.hero_experience * victim.level, "hero")


def for_minion(realm: Realm, minion: Minion) -> None:
    """Share by damage dealt. The shares add up to the whole, but nobody's is below 1."""
    whole = realm.tuning.minion_experience * minion.level
    damage = sum(minion.wounds.values())
    dealt = paid = 0
    for hero, wound in minion.wounds.items():
        dealt += wound
        share = round(whole * dealt / damage) - paid
        paid += share
        gain(realm, hero, max(1, share), "minion")


def _pays(realm: Realm, hero: Hero, deed: str) -> bool:
    """Whether a deed that could be farmed pays now. If so, its clock starts."""
    running = {name: at for name, at in hero.clocks.pays_again_at.items() if at > realm.now}
    if deed in running:
        return False
    hero.clocks.pays_again_at = running | {deed: realm.now + realm.tuning.repeat_seconds}
    return True
