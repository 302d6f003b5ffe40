"""What a move does to its user, and to each of those that it hits."""

from collections.abc import Iterable

from game.dungeon.rules import events as base_events
from game.dungeon.rules.adventure import events, health, spawning, statuses
from game.dungeon.rules.adventure.actors import Actor, Adventurer, Monster
from game.dungeon.rules.adventure.catalog import Effect
from game.dungeon.rules.adventure.grid import around, distance
from game.dungeon.rules.adventure.world import Strike, World
from game.dungeon.rules.layout import Tile
from game.dungeon.rules.shapes import Shove

_OF_THE_USE = "leap", "summon"


def on_user(world: World, strike: Strike) -> None:
    by = strike.by
    for effect in strike.move.effects:
        if effect.kind == "summon":
            spawning.summon(world, by, effect, strike.spot or strike.aim)
        elif effect.kind == "leap" and strike.main and world.present(by):
            _leap(world, strike)
    if strike.main:
        own = (it for it in strike.move.effects if it.on == "user")
        _apply(world, strike, by, own, strike.area.hit_wall)


def on_target(world: World, strike: Strike, on: Actor, share: float = 1) -> None:
    """`share` multiplies its damage."""
    if not world.present(on):
        return
    foe = strike.by.is_foe_of(on)
    if not foe and strike.by.side != on.side:
        return
    wanted = "foes" if foe else "allies"
    effects = [it for it in strike.move.effects if it.on == wanted and it.kind not in _OF_THE_USE]
    if effects and (not foe or health.provoke(world, strike.by, on)):
        _apply(world, strike, on, effects, share=share)


def shove(world: World, actor: Actor, tile: Tile, how: Shove) -> None:
    if tile == actor.tile:
        return
    if isinstance(actor, Monster):
        spawning.put(world, actor, tile, how)
    # A hero could otherwise leap a fence of props, and skip the door in it.
    elif isinstance(actor, Adventurer) and actor.tile in world.grid.steps_to(tile, actor.tile):
        actor.tile = tile
        world.realm.emit(base_events.Moved(actor.hero.slot, *tile, how))


def _apply(
    world: World,
    strike: Strike,
    on: Actor,
    effects: Iterable[Effect],
    hit_wall: bool = False,
    share: float = 1,
) -> None:
    by, combined = strike.by, False
    # As it was before the move, so that no move makes a combination with itself.
    had = set(on.statuses)
    for effect in effects:
        if not world.present(on):
            return
        if effect.needs:
            if not (hit_wall if effect.needs == "wall" else effect.needs in had):
                continue
            if strike.move.combo and not combined:
                world.realm.emit(events.Combined(by.ref, on.ref, strike.move.combo))
                combined = True
        match effect.kind:
            case "damage":
                health.hurt(world, by, on, effect.amount * share, strike)
            case "heal":
                health.heal(world, by, on, effect.amount)
            case "push" | "pull":
                hit_wall = _slide(world, strike, on, effect.kind, effect.amount)
            case "leap" | "summon":
                pass
            case kind:
                statuses.give(world, by, on, kind, effect)


def _fits(world: World, actor: Actor, tile: Tile) -> bool:
    if isinstance(actor, Adventurer):
        return not world.blocks_heroes(tile)
    return tile == actor.tile or world.free_for_monsters(tile)


def _slide(world: World, strike: Strike, on: Actor, how: Shove, tiles: int) -> bool:
    """Away from the move's origin, or towards its user. Returns whether a wall stopped it."""
    if isinstance(on, Monster) and (on.steadfast or not on.kind.step_seconds):
        return False
    (x, y), round_shape = on.tile, strike.move.shape in ("circle", "ring", "cross")
    centre = strike.aim if round_shape and strike.aim != on.tile else strike.origin
    if centre == on.tile:
        return False
    towards = centre if how == "pull" else (2 * x - centre[0], 2 * y - centre[1])
    end, path = on.tile, world.grid.ray(on.tile, towards)
    walled = False
    for _ in range(tiles):
        tile = next(path, None)
        if tile is None or tile == centre or not _fits(world, on, tile):
            walled = how == "push" and tile not in world.grid.open
            break
        end = tile
    shove(world, on, end, how)
    return walled


def _leap(world: World, strike: Strike) -> None:
    """To the move's end. If someone stands there: behind them, or failing that beside them."""
    by, goal, grid = strike.by, strike.area.end, world.grid
    if isinstance(by, Monster) and not by.kind.step_seconds:
        return
    taken = not _fits(world, by, goal) or (strike.target is not None and strike.target is not by)
    options = [it for it in around(goal, 1) if it != goal] if taken else [goal]
    free = [it for it in options if _fits(world, by, it) and grid.sees(goal, it)]
    if free and isinstance(by, Adventurer | Monster):
        shove(world, by, max(free, key=lambda it: distance(it, strike.origin)), "leap")
