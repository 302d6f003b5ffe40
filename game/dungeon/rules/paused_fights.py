"""Fights across a reload. Each stands still until its players are back, and then goes on.

So a restart is no escape from a fight, and nobody is beaten while reconnecting.
"""

from typing import NamedTuple

from game.dungeon.rules import turns
from game.dungeon.rules.fighters import Fighter, Hero, Minion
from game.dungeon.rules.realm import Realm

LONGEST_SECONDS = 10
REDRAW_SECONDS = 0.5
"""For a page to draw its new state before the next blow."""


class Fighting(NamedTuple):
    """One fighter's part. A number is a hero's id, and a string a minion's."""

    id: int | str
    foes: list[int | str]
    next_blow_in: float
    wounds: list[tuple[int, int]]


def record(realm: Realm) -> list[Fighting]:
    fighters: list[Fighter] = [it for it in realm.heroes.values() if it.foes]
    fighters += [it for it in realm.minions.values() if it.foes or it.wounds]
    return [
        Fighting(
            it.id,
            [foe.id for foe in it.foes],
            realm.paused.get(it, max(0, it.next_blow_at - realm.now)) if it.foes else 0,
            [(hero.id, wound) for hero, wound in it.wounds.items()]
            if isinstance(it, Minion)
            else [],
        )
        for it in fighters
    ]


def restore(realm: Realm, fights: list[Fighting]) -> None:
    heroes = {hero.id: hero for hero in realm.heroes.values()}
    present: dict[int | str, Fighter] = {it.id: it for it in realm.minions.values()}
    present.update(heroes.items())
    realm.pause_ends_at = realm.now + LONGEST_SECONDS
    for key, foes, next_blow_in, wounds in fights:
        if not (fighter := present.get(key)):
            continue
        fighter.foes = [present[foe] for foe in foes if foe in present]
        if isinstance(fighter, Minion):
            fighter.wounds = {heroes[hero]: wound for hero, wound in wounds if hero in heroes}
        else:
            fighter.away = True
        if fighter.foes:
            realm.paused[fighter] = next_blow_in
            fighter.next_blow_at = realm.pause_ends_at + next_blow_in
            turns.schedule_blow(realm, fighter)


def review(realm: Realm) -> None:
    """Let those fights go on whose players are all back, or that someone new has joined."""
    if realm.now < realm.pause_ends_at:
        for fighter in [it for it in realm.paused if not _waits(realm, it)]:
            fighter.next_blow_at = realm.now + REDRAW_SECONDS + realm.paused.pop(fighter)
            turns.schedule_blow(realm, fighter)
    else:
        realm.paused.clear()


def _waits(realm: Realm, fighter: Fighter) -> bool:
    melee = [fighter]
    for one in melee:
        melee += [foe for foe in one.foes if foe not in melee]
    anyone_away = any(isinstance(it, Hero) and it.away for it in melee)
    return anyone_away and all(it in realm.paused for it in melee)
