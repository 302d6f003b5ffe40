"""The one mechanism for attacks, powers, spells and traps: warn, land, and linger."""

from collections.abc import Sequence

from msgspec.structs import asdict

from game.dungeon.rules.adventure import areas, effects, events, health, spawning, views
from game.dungeon.rules.adventure.actors import MONSTERS, TRAPS, Actor, Adventurer, Monster
from game.dungeon.rules.adventure.catalog import MOST_FOLLOWING, Move
from game.dungeon.rules.adventure.world import Strike, World
from game.dungeon.rules.items import Item
from game.dungeon.rules.layout import Tile

HEAVY_PERCENT = 300
LEAST_WARNING = 0.8
_MISSED_SHARE = 3
_MOST_ZONES = 60
_STILL_SECONDS = 0.2
"""A hero whose last step was this long before a warning's end is standing still."""

Aims = Sequence[Actor | Tile]


def warning_of(by: Actor, move: Move) -> float:
    """A heavy blow on heroes is always warned of, whatever its data says."""
    damage = sum(it.amount for it in move.effects if it.kind == "damage" and it.on == "foes")
    heavy = by.side in (MONSTERS, TRAPS) and damage * by.deals >= HEAVY_PERCENT
    return max(move.warning, LEAST_WARNING) if heavy else move.warning


def use(
    world: World,
    by: Actor,
    move: Move,
    aims: Aims,
    *,
    spell: Item | None = None,
    triggered: bool = False,
) -> None:
    """One strike for each aim. The caller has checked and spent the cooldown and the cost."""
    # All are aimed before any lands, since that may move the user or a target.
    for number, strike in enumerate([_aimed(world, by, move, aim) for aim in aims]):
        strike.main, strike.triggered, strike.spell = not number, triggered, spell
        _launch(world, strike)


def advance(world: World) -> None:
    now = world.now
    for strike in [it for it in world.warnings if it.ends_at <= now]:
        if strike in world.warnings:  # An earlier one may have killed its user.
            world.warnings.remove(strike)
            world.realm.emit(events.WarningEnded(strike.id, landed=True))
            _land(world, strike)
            _go_on(world, strike)
    for strike in [it for it in world.landed if it.pulses_at <= now]:
        world.landed.remove(strike)
        if strike.move.shared:
            _share_out(world, strike)
        for it in list(strike.caught):
            _settle(world, strike, it)
    for zone in list(world.zones):
        if zone in world.zones:
            _linger(world, zone)


def brace(world: World, it: Adventurer, warning: int) -> None:
    """Commands arrive in order, so any step that this player took in time has come."""
    for strike in world.landed:
        if strike.id == warning and it in strike.caught and not strike.move.shared:
            _settle(world, strike, it)
            return


def _aimed(world: World, by: Actor, move: Move, aim: Actor | Tile) -> Strike:
    quarry, tile = (aim, aim.tile) if isinstance(aim, Actor) else (None, aim)
    area = areas.covered(world.grid, move, by.tile, tile)
    return Strike(
        next(world.serials), by, move, by.tile, tile, area, quarry=quarry, repeats=move.repeats
    )


def _launch(world: World, strike: Strike) -> None:
    if seconds := warning_of(strike.by, strike.move):
        strike.seconds, strike.ends_at = seconds, world.now + seconds
        strike.threatened = _heroes_on(world, strike)
        world.warnings.append(strike)
        world.realm.emit(events.Warned(**asdict(views.marked(strike))))
    else:
        quarry = strike.quarry
        # A move that follows another misses whoever has left the spot.
        if (
            strike.move.shape == "single"
            and quarry
            and (not strike.number or quarry.tile == strike.aim)
        ):
            strike.target = quarry
        _land(world, strike)
        _go_on(world, strike)


def _go_on(world: World, last: Strike) -> None:
    """Launch its repeat, or else the move that follows it."""
    by, move, quarry = last.by, last.move, last.quarry
    if not (last.repeats or move.then):
        return
    if last.number >= MOST_FOLLOWING or "stun" in by.statuses or not world.present(by):
        return
    if not last.repeats:
        if not (following := world.catalog.moves.get(move.then)):
            return
        strike = _aimed(world, by, following, last.spot or last.aim)
        strike.quarry = quarry
    elif move.sweeps:
        strike = _aimed(world, by, move, areas.turned(last.origin, last.aim, move.turn))
        strike.quarry, strike.spot = quarry, last.spot or last.aim
        if isinstance(by, Monster):  # A sweep has one centre, so it stands still throughout.
            by.acts_at = max(by.acts_at, world.now + warning_of(by, move))
    elif quarry and not (
        world.present(quarry) and world.grid.reaches(by.tile, quarry.tile, move.reach)
    ):
        return
    else:
        strike = _aimed(world, by, move, quarry or last.aim)
    if last.repeats:
        strike.repeats = last.repeats - 1
    strike.main, strike.spell, strike.number = last.main, last.spell, last.number + 1
    strike.triggered = last.triggered
    _launch(world, strike)


def _land(world: World, strike: Strike) -> None:
    move, warned = strike.move, strike.seconds > 0
    if not move.springs:
        _show(world, strike)
    inside = [strike.target] if strike.target else list(world.on(strike.covers))
    effects.on_user(world, strike)
    if move.lasts:
        _open_zone(world, strike)
    if move.springs:
        return
    if warned:
        # The player sees the mark end later than the server does, and their step comes later still.
        strike.caught = _heroes_on(world, strike)
        strike.pulses_at = world.now + world.realm.tuning.dodge_seconds
        world.landed.append(strike)
        for it in strike.threatened:
            if it not in strike.caught:
                _dodged(world, strike, it)
    for actor in inside:
        if actor not in strike.caught and not move.spares_still:
            effects.on_target(world, strike, actor)


def _show(world: World, strike: Strike) -> None:
    move, tiles = strike.move, [] if strike.move.shape == "single" else strike.area.tiles
    acted = events.Acted(strike.by.ref, move.slug, move.look, move.shape, *strike.aim, tiles)
    world.realm.emit(acted)


def _heroes_on(world: World, strike: Strike) -> list[Adventurer]:
    return [it for it in world.living if it.tile in strike.covers and strike.by.is_foe_of(it)]


def _settle(world: World, strike: Strike, it: Adventurer) -> None:
    strike.caught.remove(it)
    still = strike.move.spares_still and it.stepped_at < strike.ends_at - _STILL_SECONDS
    if it.tile in strike.covers and not still:
        effects.on_target(world, strike, it)
    else:
        _dodged(world, strike, it)


def _dodged(world: World, strike: Strike, it: Adventurer) -> None:
    if world.present(it) and views.marked(strike).intent in ("danger", "still"):
        world.realm.emit(events.Dodged(it.hero.slot))
        health.set_off(world, it, "dodge", strike.by)


def _share_out(world: World, strike: Strike) -> None:
    """Whoever was on it at either moment counts, so a late step in helps too."""
    inside = list(dict.fromkeys([*strike.caught, *_heroes_on(world, strike)]))
    strike.caught = []
    pack = strike.by.pack if isinstance(strike.by, Monster) else None
    party = list(pack.heroes) if pack else inside
    for it in inside or party:
        share = max(1, len(party) / len(inside)) if inside else _MISSED_SHARE
        effects.on_target(world, strike, it, share)


def _open_zone(world: World, strike: Strike) -> None:
    if len(world.zones) >= _MOST_ZONES:
        spawning.end_zone(world, world.zones[0])
    zone = Strike(
        next(world.serials), strike.by, strike.move, strike.origin, strike.aim, strike.area
    )
    zone.triggered, zone.spell, zone.seconds = True, strike.spell, strike.move.lasts
    zone.ends_at, zone.pulses_at = world.now + zone.seconds, world.now + 1
    world.zones.append(zone)
    world.realm.emit(events.ZoneAppeared(views.marked(zone)))


def _linger(world: World, zone: Strike) -> None:
    now, springs = world.now, zone.move.springs
    if now > zone.ends_at:
        spawning.end_zone(world, zone)
    elif springs or zone.pulses_at <= now:
        zone.pulses_at += 1
        inside = list(world.on(zone.covers))
        if springs:
            if not any(map(zone.by.is_foe_of, inside)):
                return
            spawning.end_zone(world, zone)
            _show(world, zone)
        for actor in inside:
            effects.on_target(world, zone, actor)
