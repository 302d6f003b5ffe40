"""The Dungeon as a room sees it."""

from collections.abc import Callable
from typing import Any, cast

import msgspec

from game.core.contract import Command, Game, Json, Refusal, Seating
from game.dungeon.rules import (
    belongings,
    edits,
    effects,
    events,
    hero_changes,
    offers,
    recovery,
    rulesets,
    spawning,
    travel,
    views,
    wagers,
)
from game.dungeon.rules import commands as c
from game.dungeon.rules.adventure import commands as adventure_commands
from game.dungeon.rules.fighters import Hero
from game.dungeon.rules.items import HAND
from game.dungeon.rules.kinds import Content
from game.dungeon.rules.notifier import ChangeNotifier
from game.dungeon.rules.realm import Realm, Timer
from game.dungeon.rules.things import Way

COMMANDS = *c.COMMANDS, *adventure_commands.COMMANDS
_WHILE_DEAD = c.Leave, c.Mark, *adventure_commands.WHILE_DOWN
_WHEN_DUE: dict[Timer, Callable[[Realm, Any], None]] = {
    Timer.RULES: lambda realm, subject: realm.rules.timer_due(subject),
    Timer.REST: recovery.rest,
    Timer.RETURN: recovery.bring_back,
    Timer.SAFETY_ENDS: recovery.end_safety,
    Timer.SAFETY_FROM_KILLER_ENDS: recovery.end_safety_from_killer,
    Timer.MINION_HEALS: recovery.heal_minion,
    Timer.ITEM_EXPIRES: spawning.expire,
    Timer.TREASURE_DUE: lambda realm, _: spawning.restock(realm),
    Timer.RESPAWN_DUE: spawning.respawn,
    Timer.OFFER_LAPSES: offers.lapse,
}


class Dungeon(Game):
    def __init__(self, realm: Realm, saved: object = None) -> None:
        """Start a new realm, or resume one with the state that was saved of it."""
        self.realm = realm
        self.news = realm.news
        self._start_rules(saved)
        for item in realm.ground.values():
            if item.expires_at is not None:
                realm.agenda.set((Timer.ITEM_EXPIRES, item), item.expires_at)
        for tile, when in realm.respawns_due.items():
            realm.agenda.set((Timer.RESPAWN_DUE, tile), when)
        for hero in realm.heroes.values():
            recovery.set_timers(realm, hero)
        self.adopt(realm.content)

    @property
    def seating(self) -> Seating:
        return Seating(self.realm.tuning.grace_seconds, self.realm.tuning.idle_seconds)

    def next_due(self) -> float:
        return self.realm.agenda.next_due

    def advance(self, now: float) -> None:
        realm = self.realm
        while realm.agenda.next_due <= now:
            (timer, subject), when = realm.agenda.pop()
            realm.now = max(realm.now, when)
            _WHEN_DUE[timer](realm, subject)
            self._after_change()
        realm.now = max(realm.now, now)

    def apply(self, slot: int, command: Command) -> None:
        realm, hero = self.realm, self.realm.heroes[slot]
        if hero.dead and not isinstance(command, _WHILE_DEAD):
            raise Refusal("dead", "A dead hero can only wait or leave.")
        wagers.need_no_duel(hero)
        match command:
            case c.Move():
                travel.step(realm, hero, command.direction)
            case c.PickUp():
                belongings.pick_up(realm, hero, command.item)
            case c.Use():
                belongings.use(realm, hero, command.item)
            case c.Drop():
                belongings.drop(realm, hero, command.item)
            case c.Give():
                belongings.give(realm, hero, command.item, command.to)
            case c.Unequip():
                belongings.unequip(realm, hero, HAND if command.slot == "weapon" else command.slot)
            case c.Leave():
                travel.need_calm(realm, hero)
                self.leave(slot, "left")
            case c.TakeStairs() | c.Descend():
                self._go(hero, travel.way_from(realm, hero, isinstance(command, c.TakeStairs)))
            case c.Enter() if command.campaign is not None:
                self._go(hero, travel.way_to_start(realm, hero, command.campaign))
            case c.Enter() if command.map == realm.content.map.slug:
                self.news.restate_to.add(slot)
                self.news.answer_first = True
            case c.Enter():
                self._go(hero, travel.way_to(realm, hero, command.map or ""))
            case c.Mark():
                travel.mark(realm, hero, (command.x, command.y))
            case c.Claim():
                belongings.claim(realm, hero, command.item)
            case c.OfferDuel():
                offers.make(realm, hero, command.to, command.stake)
            case c.AcceptDuel():
                offers.accept(realm, hero, command.offer, command.stake)
            case c.DeclineDuel():
                offers.decline(realm, hero, command.offer)
            case _:
                if way := realm.rules.apply(hero, command):
                    self._go(hero, way)
        self._after_change()
        self.advance(realm.now)

    def may_wait(self, command: Command) -> int:
        # More spells in line would be cast seconds after the player asked for them.
        return 1 if isinstance(command, c.Cast) else self.realm.tuning.waiting_steps

    def join(self, slot: int, player: Hero) -> None:
        travel.arrive(self.realm, player, slot)
        hero_changes.check_equipment(self.realm, player)
        self._after_change()
        self.advance(self.realm.now)  # Its clocks may have run out while it was away.

    def leave(self, slot: int, reason: str) -> None:
        hero = self.realm.heroes[slot]
        if reason == "moved":
            wagers.need_no_duel(hero)
            travel.need_calm(self.realm, hero)
        elif reason == "kicked":
            self.realm.rules.break_off(hero)
        elif reason != "left":
            wagers.keep_slot(self.realm, hero)
        self._depart(hero, cast(events.LeaveReason, reason))

    def set_away(self, slot: int, away: bool) -> None:
        hero = self.realm.heroes[slot]
        hero.away = away
        if not away:
            hero.clocks.kept_until = 0
        self.realm.mark_dirty(hero)
        self._after_change()

    def receive(self, slot: int, effect: Json) -> None:
        hero = self.realm.heroes[slot]
        match read := effects.read(effect):
            case effects.Dealt():
                wagers.deal(self.realm, read)
            case effects.Settled():
                wagers.settle(self.realm, hero, read)
            case _:
                hero_changes.apply_in(self.realm, hero, read)
        self._after_change()
        if hero.map != self.realm.content.map.slug:
            self.realm.rules.break_off(hero)
            self.news.passed_on[slot] = hero.map
            self._depart(hero, "sent")

    def adopt(self, content: Content) -> None:
        emitted = len(self.news.events)
        realm = self.realm
        if other_rules := content.map.rules != realm.rules.name:
            realm.rules.stop()
        realm.content = content
        if other_rules:
            realm.plan = ""
            self._start_rules()
        edits.adopt(realm)
        self._notifier = ChangeNotifier(realm)
        self._after_change()
        del self.news.events[emitted:]
        self.news.restate = True

    def view(self, slot: int | None) -> Json:
        viewer = None if slot is None else self.realm.heroes[slot]
        state: Json = msgspec.to_builtins(views.state(self.realm, viewer))
        return state

    def _start_rules(self, saved: object = None) -> None:
        realm = self.realm
        realm.rules = rulesets.for_map_of(realm)
        realm.subscribers.clear()
        realm.subscribe(events.Moved, recovery.start_safety_timer)
        realm.subscribe(events.Arrived, self._track)
        if saved:
            realm.rules.restore(getattr(saved, realm.rules.saved_as))
        realm.rules.start()

    def _track(self, realm: Realm, arrived: events.Arrived) -> None:
        """Before the rules hear of the arrival, since a trigger may change the hero."""
        self._notifier.track(realm.heroes[arrived.hero.slot])

    def _go(self, hero: Hero, way: Way) -> None:
        if way.slug == self.realm.content.map.slug:  # The start of the campaign that it is in.
            self._come_again(hero)
        else:
            self.news.passed_on[hero.slot] = way.slug
            self._depart(hero, "stairs", to=way.name)

    def _come_again(self, hero: Hero, content: Content | None = None) -> None:
        """Leave and arrive with the same seat. With `content`, the realm is then a new one."""
        realm, emitted = self.realm, len(self.news.events)
        travel.depart(realm, hero, "stairs")
        realm.unsaved.departed.remove(hero)
        self.news.vacated.remove(hero.slot)
        if content:
            realm.rules.stop()
            realm.content, realm.plan = content, ""
            self._start_rules()
            self.adopt(content)
        travel.arrive(realm, hero, hero.slot)
        del self.news.events[emitted:]
        self.news.restate = self.news.answer_first = True

    def _depart(self, hero: Hero, reason: events.LeaveReason, to: str | None = None) -> None:
        travel.depart(self.realm, hero, reason, to)
        self._notifier.forget(hero)
        self._after_change()

    def _after_change(self) -> None:
        """Run after every change: spawn what is due, close stale offers, and notify viewers."""
        realm = self.realm
        realm.rules.review()
        if realm.treasures_due:
            spawning.restock(realm)
        if realm.offers:
            offers.review(realm)
        if realm.dirty:
            for hero in realm.dirty:
                recovery.plan_rest(realm, hero)
            self._notifier.notify()
