"""Fights across a reload. Each is paused until its players are back.

So a restart is no escape from a fight, and nobody is beaten while reconnecting.
"""

from dataclasses import dataclass, field
from typing import NamedTuple

from game.dungeon.rules.classic import turns
from game.dungeon.rules.fighters import Fighter, Hero, Minion
from game.dungeon.rules.realm import Realm

LONGEST_SECONDS = 10
REDRAW_SECONDS = 0.5
"""For a page to draw its new state before the next blow."""


class Fighting(NamedTuple):
    """One fighter, as it is saved. A number is a hero's id, and a string a minion's."""

    id: int | str
    foes: list[int | str]
    next_blow_in: float
    wounds: list[tuple[int, int]]


@dataclass(slots=True)
class Pause:
    ends_at: float = 0
    fighters: dict[Fighter, float] = field(default_factory=dict)
    """Those who still wait, each with the seconds to its next blow."""


def record(realm: Realm, pause: Pause) -> list[Fighting]:
    fighters: list[Fighter] = [it for it in realm.heroes.values() if it.foes]
    fighters += [it for it in realm.minions.values() if it.foes or it.wounds]
    return [
        Fighting(
            it.id,
            [foe.id for foe in it.foes],
            pause.fighters.get(it, max(0, it.next_blow_at - realm.now)) if it.foes else 0,
            [(hero.id, wound) for hero, wound in it.wounds.items()]
            if isinstance(it, Minion)
            else [],
        )
        for it in fighters
    ]


def restore(realm: Realm, fights: list[Fighting]) -> Pause:
    heroes = {hero.id: hero for hero in realm.heroes.values()}
    present: dict[int | str, Fighter] = {it.id: it for it in realm.minions.values()}
    present.update(heroes.items())
    pause = Pause(ends_at=realm.now + LONGEST_SECONDS)
    for key, foes, next_blow_in, wounds in fights:
        if not (fighter := present.get(key)):
            continue
        fighter.foes = [present[foe] for foe in foes if foe in present]
        if isinstance(fighter, Minion):
            fighter.wounds = {heroes[hero]: wound for hero, wound in wounds if hero in heroes}
        else:
            fighter.away = True
        if fighter.foes:
            pause.fighters[fighter] = next_blow_in
            fighter.next_blow_at = pause.ends_at + next_blow_in
            turns.schedule_blow(realm, fighter)
    return pause


def review(realm: Realm, pause: Pause) -> None:
    """Let those fights go on whose players are all back, or that someone new has joined."""
    if realm.now < pause.ends_at:
        for fighter in [it for it in pause.fighters if not _waits(pause, it)]:
            fighter.next_blow_at = realm.now + REDRAW_SECONDS + pause.fighters.pop(fighter)
            turns.schedule_blow(realm, fighter)
    else:
        pause.fighters.clear()


def _waits(pause: Pause, fighter: Fighter) -> bool:
    melee = [fighter]
    for one in melee:
        melee += [foe for foe in one.foes if foe not in melee]
    anyone_away = any(isinstance(it, Hero) and it.away for it in melee)
    return anyone_away and all(it in pause.fighters for it in melee)
