"""Classic's rules as a `Combat`."""

from typing import Any

import msgspec

from game.core.contract import Command
from game.dungeon.rules import events
from game.dungeon.rules.classic import fights, paused_fights, turns
from game.dungeon.rules.combat import Combat
from game.dungeon.rules.commands import Attack, Cast
from game.dungeon.rules.fighters import Fighter, Hero
from game.dungeon.rules.realm import Realm


class ClassicCombat(Combat):
    def __init__(self) -> None:
        self._pause = paused_fights.Pause()

    def start(self, realm: Realm) -> None:
        realm.subscribe(events.Moved, fights.walk_off)

    def apply(self, realm: Realm, hero: Hero, command: Command) -> None:
        match command:
            case Attack():
                fights.attack(realm, hero, command)
            case Cast():
                fights.cast(realm, hero, command)
            case _:
                raise TypeError(f"not a dungeon command: {command!r}")

    def timer_due(self, realm: Realm, subject: Fighter) -> None:
        fights.blow(realm, subject)

    def spend_turn(self, realm: Realm, hero: Hero) -> None:
        if hero.foes:
            turns.replace_blow(realm, hero)

    def break_off(self, realm: Realm, hero: Hero) -> None:
        fights.break_off(realm, hero)

    def review(self, realm: Realm) -> None:
        if self._pause.fighters:
            paused_fights.review(realm, self._pause)

    def save(self, realm: Realm) -> list[Any]:
        return paused_fights.record(realm, self._pause)

    def restore(self, realm: Realm, saved: list[Any]) -> None:
        fighting = msgspec.convert(saved, list[paused_fights.Fighting])
        self._pause = paused_fights.restore(realm, fighting)
