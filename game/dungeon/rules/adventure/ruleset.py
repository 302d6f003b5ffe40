"""Adventure's rules as a `Ruleset`. A realm ticks only while something in it is under way."""

from typing import Any

import msgspec

from game.core.contract import AfterState, Command, Refusal
from game.dungeon.rules import events as base_events
from game.dungeon.rules import shapes
from game.dungeon.rules import spawning as treasure
from game.dungeon.rules.adventure import (
    arena,
    arriving,
    downs,
    health,
    loot,
    monsters,
    moves,
    packs,
    powers,
    scaling,
    setting_up,
    shops,
    spawning,
    statuses,
    storytelling,
    trades,
    using,
    views,
)
from game.dungeon.rules.adventure import commands as c
from game.dungeon.rules.adventure import shapes as adventure_shapes
from game.dungeon.rules.adventure.actors import Adventurer
from game.dungeon.rules.adventure.world import Record, World
from game.dungeon.rules.commands import Attack, Cast
from game.dungeon.rules.fighters import Hero
from game.dungeon.rules.layout import Tile
from game.dungeon.rules.realm import Realm, Timer
from game.dungeon.rules.ruleset import Ruleset
from game.dungeon.rules.things import Way

TICKS_A_SECOND = 20
_TICK = Timer.RULES, None
_NO_ODDS = shapes.Odds({}, {})


class Adventure(Ruleset):
    name, saved_as = "adventure", "adventure"

    def __init__(self, realm: Realm) -> None:
        super().__init__(realm)
        self.world = World(realm)

    def start(self) -> None:
        realm, world = self.realm, self.world
        realm.subscribe(base_events.Arrived, self._on_arrival)
        realm.subscribe(base_events.Moved, self._on_move)
        realm.subscribe(base_events.Returned, self._on_move)
        world.heroes = {hero: Adventurer(hero) for hero in realm.heroes.values()}

    def stop(self) -> None:
        setting_up.tear_down(self.world)
        self.realm.agenda.cancel(_TICK)
        for hero in self.world.heroes:
            trades.lapse(self.world, hero)

    def save(self) -> Record:
        world = self.world
        fighting = (it for pack in world.active for it in pack.members if not it.summoner)
        wounds = {it.id: round(it.health / it.max_health, 3) for it in fighting}
        return msgspec.structs.replace(
            world.record,
            wounds=world.record.wounds | {key: it for key, it in wounds.items() if it < 1},
            trodden=[f"{row:x}" for row in world.trodden],
        )

    def restore(self, saved: Any) -> None:
        self.world.record = msgspec.convert(saved or {}, Record)
        for hero in self.realm.heroes.values():
            hero.away = True  # No monster notices it until its player is back.

    def lay_out(self) -> None:
        setting_up.start_afresh(self.world)

    def respawn(self, tile: Tile) -> None:
        """Packs have timers of their own."""

    def adopt(self) -> None:
        if self.realm.plan == self.realm.content.map.plan:  # Or it is about to be laid out.
            setting_up.build(self.world)

    def apply(self, hero: Hero, command: Command) -> Way | None:
        world, it = self.world, self.world.heroes[hero]
        match command:
            case Attack():
                powers.attack(world, it, command)
            case Cast():
                powers.cast(world, it, command)
            case c.UsePower():
                powers.power(world, it, command)
            case c.Brace():
                moves.brace(world, it, command.warning)
            case c.Return():
                downs.go_back(world, it)
            case c.ChooseClass():
                powers.choose_class(world, it, command)
            case c.Interact():
                return using.interact(world, it, command.thing)
            case c.Answer():
                storytelling.answer(world, it, command)
            case c.Buy():
                shops.buy(world, hero, command)
            case c.Sell():
                shops.sell(world, hero, command.item)
            case c.BuyBack():
                shops.buy_back(world, hero, command.item)
            case c.Salvage():
                shops.salvage(world, hero, command.item)
            case c.Stash():
                shops.stash(world, hero, command.item)
            case c.Unstash():
                shops.unstash(world, hero, command.item)
            case c.OfferTrade():
                trades.offer(world, hero, command.to)
            case c.SetTrade():
                trades.set_side(world, hero, command)
            case c.AgreeTrade():
                trades.agree(world, hero, command.revision)
            case c.CancelTrade():
                trades.cancel(world, hero)
            case c.TakeSide():
                arena.take_side(world, it, command.side)
            case _:
                raise TypeError(f"not a dungeon command: {command!r}")
        return None

    def timer_due(self, subject: str | None) -> None:
        """The subject is a pack that is due back, or None for a tick."""
        if subject is None:
            self._tick()
        else:
            packs.bring_back(self.world, subject)

    def review(self) -> None:
        realm, world = self.realm, self.world
        if world.switched:
            using.show_switched(world)
        if world.packs_changed:
            packs.call_and_dismiss(world)
        for hero in list(realm.dirty):
            it = world.heroes[hero]
            powers.take_up_look(world, it)
            if it.was_away != hero.away:
                it.was_away = hero.away
                packs.notice(world, it)
        if world.follow_ups:
            monsters.follow_up(world)
        if any(world.heroes[hero].rated != scaling.basis(hero) for hero in realm.dirty):
            scaling.rate_heroes(world)
        if world.trades:
            trades.review(world)
        if world.arena.sides or world.arena.phase != "waiting":
            arena.advance(world)
        for hero, it in world.heroes.items():
            if not hero.health:
                downs.advance(world, it)
        if _TICK not in realm.agenda and self._busy():
            realm.agenda.set(_TICK, (int(realm.now * TICKS_A_SECOND + 0.01) + 1) / TICKS_A_SECOND)

    def arrive(self, hero: Hero) -> None:
        realm, world = self.realm, self.world
        if not world.heroes and (emptied_at := world.record.emptied_at) is not None:
            bosses = [pack for pack in world.packs.values() if pack.boss]
            finished = bosses and all(world.is_beaten(pack.key) for pack in bosses)
            if finished or realm.now >= emptied_at + realm.tuning.realm_seconds:
                emitted = len(realm.news.events)
                treasure.lay_out(realm)
                del realm.news.events[emitted:]
                realm.news.restate = True
        world.record.emptied_at = hero.clocks.waystone = None
        if world.story:
            hero.clocks.arrives_at = arriving.tile_for(world, world.story, hero)
        it = world.heroes[hero] = Adventurer(hero)
        powers.take_up_look(world, it)
        scaling.rate_heroes(world)

    def depart(self, hero: Hero) -> None:
        world, it = self.world, self.world.heroes[hero]
        arena.withdraw(world, it)
        trades.lapse(world, hero)
        if hero.dead:  # Leaving is no cheaper than returning.
            downs.go_back(world, it)
        health.clear(world, it)
        spawning.end_zones_of(world, it)
        del world.heroes[hero]
        for pack in world.active:
            pack.fought = [other for other in pack.fought if other is not it]
        hero.strength = None
        scaling.rate_heroes(world)
        if not world.heroes:
            world.record.emptied_at = world.now

    def break_off(self, hero: Hero) -> None:
        it = self.world.heroes[hero]
        arena.withdraw(self.world, it)
        health.clear(self.world, it)

    def spend_turn(self, hero: Hero) -> None:
        powers.drink(self.world, self.world.heroes[hero])

    def spend_step(self, hero: Hero, tile: Tile) -> float:
        it = self.world.heroes[hero]
        powers.need_unstunned(it)
        if self.world.blocks_heroes(tile):
            raise Refusal("blocked", "The way is blocked.")
        it.stepped_at = self.realm.now
        return self.realm.tuning.adventure_step_seconds * it.pace("stride")

    def share_treasure(self, finder: Hero) -> None:
        loot.for_treasure(self.world, self.world.heroes[finder])

    def blocks(self, tile: Tile) -> bool:
        return self.world.blocks_heroes(tile)

    def rest_percents(self, hero: Hero) -> tuple[int, int]:
        tuning = self.realm.tuning
        if hero.engaged:
            return 0, tuning.fight_mana_percent
        return tuning.adventure_rest_percent, tuning.adventure_rest_percent

    def card(self, hero: Hero) -> shapes.Card:
        return views.card(self.world.heroes[hero])

    def sheet(self, hero: Hero) -> shapes.You:
        return views.sheet(self.world, self.world.heroes[hero])

    def odds(self, hero: Hero) -> shapes.Odds:
        return _NO_ODDS

    def complete(self, state: shapes.Realm) -> None:
        world = self.world
        seen = (it for _, it in sorted(world.monsters.items()) if not it.hidden)
        state.minions, state.things = [*map(views.monster, seen)], views.visible_things(world)
        state.adventure = views.adventure(world)
        state.pace.step_seconds = self.realm.tuning.adventure_step_seconds
        state.map.hero_fights = self.realm.content.map.arena
        if story := world.story:
            state.campaign = adventure_shapes.Campaign(
                story.slug, story.campaign.name, story.edition
            )

    def _on_arrival(self, realm: Realm, arrived: base_events.Arrived) -> None:
        world, news, emitted = self.world, realm.news.events, len(realm.news.events)
        it = world.heroes[realm.heroes[arrived.hero.slot]]
        if world.story:
            arriving.arrived(world, world.story, it)
        using.step_on(world, it, placed=True)
        # A page that connects is sent the state, and no event from before it.
        it.untold = [event for event in news[emitted:] if event.slots == (it.hero.slot,)]
        news[emitted:] = [event for event in news[emitted:] if event.slots != (it.hero.slot,)]

    def _on_move(self, realm: Realm, moved: base_events.Moved | base_events.Returned) -> None:
        it = self.world.heroes[realm.heroes[moved.slot]]
        using.step_on(self.world, it, placed=isinstance(moved, base_events.Returned))

    def _busy(self) -> bool:
        world = self.world
        return bool(
            world.active
            or world.afflicted
            or world.warnings
            or world.landed
            or world.zones
            or world.follow_ups
            or world.switched
            or world.packs_changed
            or world.arena.ends_at
            or any(it.target or it.summons or it.rises_at for it in world.heroes.values())
            or any(it.untold and not it.hero.away for it in world.heroes.values())
        )

    def _tick(self) -> None:
        world, now = self.world, self.realm.now
        for it in world.heroes.values():
            if it.untold and not it.hero.away:
                self.realm.news.events += (AfterState(*event) for event in it.untold)
                it.untold = []
        moves.advance(world)
        if world.afflicted:
            statuses.advance(world)
        for it in world.living:
            if it.target:
                powers.repeat_attack(world, it)
        for pack in list(world.active):
            if pack.reviews_at <= now and pack in world.active:
                packs.review(world, pack)
        due = [it for pack in world.active for it in pack.members if it.acts_at <= now]
        due += [it for hero in world.heroes.values() for it in hero.summons if it.acts_at <= now]
        for monster in due:
            if world.present(monster) and monster.acts_at <= now:
                monsters.act(world, monster)
