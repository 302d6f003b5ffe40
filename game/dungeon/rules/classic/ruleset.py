"""Classic's rules as a `Ruleset`."""

from typing import Any

import msgspec

from game.core.contract import Command, Refusal
from game.dungeon.rules import events, recovery, shapes, views
from game.dungeon.rules.classic import fights, minions, odds, paused_fights, turns
from game.dungeon.rules.commands import Attack, Cast
from game.dungeon.rules.fighters import Fighter, Hero, Strength, base_points
from game.dungeon.rules.items import HAND
from game.dungeon.rules.layout import Tile
from game.dungeon.rules.realm import Realm, Timer
from game.dungeon.rules.ruleset import Ruleset


class Classic(Ruleset):
    name, saved_as = "classic", "fights"

    def __init__(self, realm: Realm) -> None:
        super().__init__(realm)
        self._pause = paused_fights.Pause()
        self._levels: list[int] = []

    def start(self) -> None:
        self.realm.subscribe(events.Moved, fights.walk_off)
        self.realm.subscribe(events.MinionDied, minions.replace)
        for hero in self.realm.heroes.values():
            self._cap_weapon(hero)
            recovery.plan_return(self.realm, hero)

    def stop(self) -> None:
        for hero in self.realm.heroes.values():
            self.break_off(hero)
            self.realm.agenda.cancel((Timer.RETURN, hero))

    def save(self) -> list[paused_fights.Fighting]:
        return paused_fights.record(self.realm, self._pause)

    def restore(self, saved: Any) -> None:
        fighting = msgspec.convert(saved, list[paused_fights.Fighting])
        self._pause = paused_fights.restore(self.realm, fighting)

    def lay_out(self) -> None:
        minions.lay_out(self.realm)
        self._levels = minions.possible_levels(self.realm)

    def respawn(self, tile: Tile) -> None:
        minions.spawn(self.realm, tile)

    def adopt(self) -> None:
        minions.adopt(self.realm)
        self._levels = minions.possible_levels(self.realm)

    def apply(self, hero: Hero, command: Command) -> None:
        match command:
            case Attack():
                fights.attack(self.realm, hero, command)
            case Cast():
                fights.cast(self.realm, hero, command)
            case _:
                raise Refusal("classic_map", "That can be done only on an Adventure map.")

    def timer_due(self, subject: Fighter) -> None:
        fights.blow(self.realm, subject)

    def review(self) -> None:
        realm = self.realm
        if realm.minions_owed:
            minions.restock(realm)
        if self._pause.fighters:
            paused_fights.review(realm, self._pause)
        for hero in realm.dirty:
            self._cap_weapon(hero)

    def arrive(self, hero: Hero) -> None:
        # Leaving and coming back is no quicker than waiting to return.
        if hero.dead and hero.clocks.returns_at <= self.realm.now:
            hero.refill()
        self._cap_weapon(hero)
        recovery.plan_return(self.realm, hero)

    def depart(self, hero: Hero) -> None:
        for minion in self.realm.minions.values():
            minion.wounds.pop(hero, None)

    def break_off(self, hero: Hero) -> None:
        fights.break_off(self.realm, hero)

    def spend_turn(self, hero: Hero) -> None:
        if hero.foes:
            turns.replace_blow(self.realm, hero)

    def spend_step(self, hero: Hero, tile: Tile) -> float:
        return self.realm.content.tuning.step_seconds

    def share_treasure(self, finder: Hero) -> None:
        """It is the finder's alone."""

    def blocks(self, tile: Tile) -> bool:
        return False

    def rest_percents(self, hero: Hero) -> tuple[int, int]:
        percent = 0 if hero.foes else self.realm.tuning.rest_percent
        return percent, percent

    def card(self, hero: Hero) -> shapes.Card:
        return views.card(hero)

    def sheet(self, hero: Hero) -> shapes.You:
        return views.sheet(hero, self.realm.tuning)

    def odds(self, hero: Hero) -> shapes.Odds:
        return odds.of(self.realm, hero, self._levels)

    def complete(self, state: shapes.Realm) -> None:
        state.minions = [views.minion(it) for _, it in sorted(self.realm.minions.items())]

    def _cap_weapon(self, hero: Hero) -> None:
        """Adventure gear hits no harder than Classic's best weapon of its level."""
        hero.strength = None
        for weapon in hero.held[HAND]:
            if weapon.kind.adventure:
                base, best = base_points(hero.level), self.realm.content.best_classic(weapon.level)
                hero.strength = Strength(base + min(weapon.attack, best), base)
