"""A pack's fight: noticing heroes, growing with their number, giving up, and being beaten."""

from functools import partial

from game.dungeon.rules import events as base_events
from game.dungeon.rules.adventure import (
    events,
    loot,
    scaling,
    spawning,
    storytelling,
    things,
    variables,
    views,
)
from game.dungeon.rules.adventure.actors import Adventurer, Monster, Pack, Status
from game.dungeon.rules.adventure.grid import around, within
from game.dungeon.rules.adventure.world import World
from game.dungeon.rules.campaigns import script
from game.dungeon.rules.realm import Timer

_FARTHEST_NOTICE = 8
_JOINS_WITHIN = 7
"""A hero who is seen this near to a monster that is awake is in its fight."""
_REVIEW_SECONDS = 0.25
_STALEMATE_SECONDS = 15
_WAY_HOME_SECONDS = 8
_FIRST_BLOW_SECONDS = 0.4
_QUICK_MOVE_SECONDS = 2.5
_FURY_SECONDS = 20
_ENTRANCE_SECONDS = 1


def notice(world: World, it: Adventurer) -> None:
    """Wake those that see this hero. Only a hero's step calls it, so sleepers cost nothing."""
    if not world.standing or it.hero.away or not it.health or it.hero.clocks.duel:
        return
    standing, tile = world.standing, it.tile
    near = standing if len(standing) < 200 else around(tile, _FARTHEST_NOTICE)
    for monster in [standing[at] for at in near if at in standing]:
        pack = monster.pack
        if (
            pack
            and not pack.awake
            and pack.home_by is None
            and world.grid.reaches(monster.tile, tile, monster.kind.notice)
        ):
            engage(world, pack, it)


def engage(world: World, pack: Pack, it: Adventurer) -> None:
    if not pack.awake:
        _wake(world, pack)
    if it in pack.heroes or not world.present(it):
        return
    pack.heroes.append(it)
    it.packs.append(pack)
    it.hero.engaged = True
    world.realm.mark_dirty(it.hero)
    if it not in pack.fought:
        pack.fought.append(it)
    if len(pack.heroes) > pack.grown_for:
        pack.grown_for = len(pack.heroes)
        for monster in pack.members:
            scaling.rate_monster(world, monster)
            views.changed(world, monster, "health", "max_health")


def release(world: World, it: Adventurer, packs: list[Pack]) -> None:
    """The hero is out of these fights."""
    for pack in list(packs):
        pack.heroes.remove(it)
        it.packs.remove(pack)
    it.hero.engaged = bool(it.packs) or (it in world.arena.in_round and it.health > 0)
    world.realm.mark_dirty(it.hero)


def embolden_bosses(world: World, fallen: Adventurer) -> None:
    """Might that adds up while heroes keep falling, or a large party could never lose."""
    percent = world.realm.tuning.boss_fury_percent
    for boss in (it for pack in fallen.packs for it in pack.members if it.boss and percent):
        had = boss.statuses["might"].amount if "might" in boss.statuses else 0
        boss.statuses["might"] = Status(world.now + _FURY_SECONDS, had + percent, boss)
        world.afflicted[boss] = None
        views.changed(world, boss, "statuses")


def review(world: World, pack: Pack) -> None:
    pack.reviews_at = world.now + _REVIEW_SECONDS
    if pack.home_by is not None:
        if all(it.tile == it.home for it in pack.members) or world.now >= pack.home_by:
            _fall_asleep(world, pack)
        return
    leash = pack.leash
    for it in world.living:
        if not within(it.tile, pack.home, leash):
            if it in pack.heroes:
                release(world, it, [pack])
        elif it not in pack.heroes and not (it.hero.away or it.hero.clocks.duel):
            reaches = world.grid.reaches
            if any(reaches(monster.tile, it.tile, _JOINS_WITHIN) for monster in pack.members):
                engage(world, pack, it)
    if not pack.heroes or world.now > pack.last_blow_at + _STALEMATE_SECONDS:
        give_up(world, pack)


def give_up(world: World, pack: Pack) -> None:
    """It heals, and goes home. Nothing hurts it on the way."""
    _end_fight(world, pack, won=False)
    pack.home_by, pack.grown_for = world.now + _WAY_HOME_SECONDS, 1
    for monster in [it for it in pack.members if not it.summoner]:
        spawning.dismiss_summons(world, monster)
        spawning.cancel_warnings(world, monster)
        world.afflicted.pop(monster, None)
        monster.statuses, monster.threat, monster.ready_at = {}, {}, {}
        monster.target, monster.phase, monster.acts_at = None, 0, world.now
        monster.health = monster.max_health
        scaling.rate_monster(world, monster)
        views.changed(world, monster, "max_health", "awake", "statuses", "phase")
        world.realm.emit(base_events.MinionHealed(monster.id, monster.health))


def bury(world: World, monster: Monster) -> None:
    """It has died and been removed. Its reward and the record of its death are one commit."""
    if monster.summoner or not (pack := monster.pack):
        return
    world.record.beaten.setdefault(pack.key, []).append(monster.number)
    world.realm.news.of_value = True
    earners = loot.earners(world, pack.fought, monster.tile)
    loot.for_monster(world, monster, earners)
    world.realm.unsaved.kills.update((it.hero.id, monster.kind.slug) for it in earners)
    if pack.members:
        return
    loot.for_pack(world, pack, earners)
    storytelling.beaten(world, pack.key, pack.fought)
    _end_fight(world, pack, won=True)
    world.active.remove(pack)
    _show_seals(world, pack)
    world.packs_changed = True
    if pack.returns_after is not None:
        world.record.returns_at[pack.key] = when = world.now + pack.returns_after
        world.realm.agenda.set((Timer.RULES, pack.key), when)


def bring_back(world: World, key: str) -> None:
    record = world.record
    record.returns_at.pop(key, None)
    world.realm.agenda.cancel((Timer.RULES, key))
    record.beaten.pop(key, None)
    record.lives[key] = record.lives.get(key, 0) + 1
    world.realm.news.of_value = True
    for place in spawning.places(world):
        if place[0] == key and (pack := spawning.spawn_pack(world, place)):
            _show_seals(world, pack)
    world.packs_changed = True
    for it in world.living:
        notice(world, it)


def call_and_dismiss(world: World, charging: bool = True) -> None:
    """Bring on the packs whose wait is over, and take off those that have to wait again."""
    just_called, world.just_called, world.packs_changed = world.just_called, set(), False
    read = partial(variables.of_realm, world)
    for key, home, source in spawning.places(world):
        if not (isinstance(source, things.Foe) and (pack := world.packs.get(key))):
            continue
        awaited = world.awaited_by(source)
        # A wave finishes its fight even if the one before it has come back.
        tests = (it for it in awaited if it.variable.kind == "called" or not pack.awake)
        if not script.hold(tests, read):
            if pack.members:
                _withdraw(world, pack)
        elif pack.waiting:
            come = spawning.spawn_pack(world, (key, home, source), called=True)
            world.realm.mark_dirty(*world.heroes)  # Their quests may point at it now.
            if come and come.members and charging:
                _charge(world, come)
        elif key in just_called and pack.members and pack not in world.active:
            _charge(world, pack)


def enter_phase(world: World, monster: Monster, waking: bool = False) -> None:
    """Go on to the phase that its health calls for."""
    phases, percent = monster.kind.phases, 100 * monster.health / monster.max_health
    due = sum(percent <= phase.below for phase in phases) - 1
    if phases and (waking or due > monster.phase):
        monster.phase = due
        views.changed(world, monster, "phase")
        world.realm.emit(events.PhaseBegan(monster.id, due, phases[due].line))
        if opening := world.catalog.moves.get(phases[due].opening):
            world.follow_ups.append((monster, opening, None))
        _stagger_moves(world, monster)


def _charge(world: World, pack: Pack) -> None:
    for it in world.living:
        if within(it.tile, pack.home, pack.leash) and not (it.hero.away or it.hero.clocks.duel):
            engage(world, pack, it)
    for monster in pack.members:
        monster.acts_at += _ENTRANCE_SECONDS


def _withdraw(world: World, pack: Pack) -> None:
    if pack.awake:
        _end_fight(world, pack, won=False, dismissed=True)
    world.realm.mark_dirty(*world.heroes)
    if pack in world.active:
        world.active.remove(pack)
    while pack.members:
        spawning.vanish(world, pack.members[0])
    pack.waiting, pack.home_by = True, None


def _wake(world: World, pack: Pack) -> None:
    pack.awake, pack.last_blow_at, pack.reviews_at = True, world.now, world.now
    world.active.append(pack)
    for monster in pack.members:
        world.record.wounds.pop(monster.id, None)
        monster.acts_at = world.now + _FIRST_BLOW_SECONDS * (0.5 + world.realm.dice.fraction())
        if monster.hidden:
            spawning.reveal(world, monster)
        else:
            views.changed(world, monster, "awake")
        _stagger_moves(world, monster)
        enter_phase(world, monster, waking=True)


def _stagger_moves(world: World, monster: Monster) -> None:
    """Or a pack would open with all its heavy moves at once. An ambusher does just that."""
    for slug in () if monster.kind.role == "ambusher" else monster.moves:
        move = world.catalog.moves.get(slug)
        if move and move.cooldown > _QUICK_MOVE_SECONDS and slug not in monster.ready_at:
            share = 0.1 + 0.4 * world.realm.dice.fraction()
            monster.ready_at[slug] = world.now + move.cooldown * share


def _end_fight(world: World, pack: Pack, won: bool, dismissed: bool = False) -> None:
    slots = [it.hero.slot for it in pack.fought]
    world.realm.emit(
        events.FightEnded(won, pack.boss.name if pack.boss else None, slots, dismissed)
    )
    for it in list(pack.heroes):
        release(world, it, [pack])
    pack.awake, pack.fought = False, []
    if pack.boss or not won:
        for zone in list(world.zones):
            if isinstance(zone.by, Monster) and zone.by.pack is pack:
                spawning.end_zone(world, zone)


def _fall_asleep(world: World, pack: Pack) -> None:
    for monster in pack.members:
        if monster.tile != monster.home and world.free_for_monsters(monster.home):
            spawning.put(world, monster, monster.home, "leap")
    pack.home_by = None
    world.active.remove(pack)
    world.packs_changed = True  # It may be a wave whose forerunner has come back meanwhile.
    for it in world.living:
        notice(world, it)


def _show_seals(world: World, pack: Pack) -> None:
    for thing in world.things.values():
        if (
            isinstance(thing, things.Door | things.Chest | things.Portal)
            and thing.after == pack.key
        ):
            world.realm.emit(events.ThingChanged(views.thing(world, thing)))
