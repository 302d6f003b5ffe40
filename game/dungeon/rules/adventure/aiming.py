"""Where a move goes when no player aims it."""

from collections.abc import Iterable

from game.dungeon.rules.adventure.actors import Actor, Adventurer, Monster
from game.dungeon.rules.adventure.catalog import Move
from game.dungeon.rules.adventure.grid import around, distance, within
from game.dungeon.rules.adventure.moves import Aims
from game.dungeon.rules.adventure.world import World

_WOUNDED = 0.85
_RENEW_SECONDS = 0.8


def foes(world: World, by: Actor, sleeping_too: bool = False) -> list[Actor]:
    """Those that it may pick as a target."""
    if isinstance(by, Monster) and by.pack:
        heroes = by.pack.heroes
        return [*heroes, *(summons for hero in heroes for summons in hero.summons)]
    if sleeping_too:
        monsters = [it for it in world.monsters.values() if it.pack and it.pack.home_by is None]
    else:
        monsters = [it for pack in world.active if pack.awake for it in pack.members]
    fair = (it for it in monsters if not it.hidden and it.kind.role != "pursuer")
    found: list[Actor] = [*fair, *world.living]
    return [it for it in found if by.is_foe_of(it)]


def in_reach(world: World, by: Actor, among: Iterable[Actor], reach: int) -> list[Actor]:
    return [it for it in among if world.grid.reaches(by.tile, it.tile, reach)]


def nearest(world: World, by: Actor, among: Iterable[Actor], reach: int) -> Actor | None:
    tile = by.tile
    near = [it for it in among if within(tile, it.tile, reach)]
    near.sort(key=lambda it: distance(tile, it.tile))
    return next((it for it in near if world.grid.sees(tile, it.tile)), None)


def aims(world: World, by: Actor, move: Move, target: Actor | None) -> Aims:
    """Empty if there is nothing to use it on."""
    grid, dice = world.grid, world.realm.dice
    match move.aim:
        case "self":
            return [by]
        case "foe":
            return [target] if target and grid.reaches(by.tile, target.tile, move.reach) else []
        case "ally":
            ally = _neediest(world, by, move)
            return [ally] if ally else []
        case "random_tiles":
            tiles = [it for it in around(by.tile, move.reach) if it in grid.open and it != by.tile]
            picks = (dice.pick(tiles) for _ in range(4 * move.count if tiles else 0))
            return [*dict.fromkeys(it for it in picks if grid.sees(by.tile, it))][: move.count]
    reached = in_reach(world, by, foes(world, by), move.reach)
    # A boss's tricks are for players, not for their summons.
    reached = [it for it in reached if isinstance(it, Adventurer)] or reached
    if move.aim == "farthest_foe" and reached:
        return [max(reached, key=lambda it: distance(by.tile, it.tile))]
    return [*dice.shuffled(reached)[: move.count]]


def _neediest(world: World, by: Actor, move: Move) -> Actor | None:
    """A hero's move always finds someone. A monster keeps its own until it is of use."""
    allies: list[Actor]
    if not (isinstance(by, Monster) and by.pack):
        allies = [it for it in world.living if it.side == by.side]
    else:
        # A summons serves its summoner, or a boss's guards would guard each other.
        allies = [by.summoner] if by.summoner else [*by.pack.members]
        allies = [it for it in allies if _needs(world, by, it, move)]
    reached = in_reach(world, by, allies, move.reach)
    return min(reached, key=lambda it: it.health / it.max_health, default=None)


def _needs(world: World, by: Actor, ally: Actor, move: Move) -> bool:
    kinds = [effect.kind for effect in move.effects if effect.on == "allies"]
    if "heal" in kinds and ally.health < _WOUNDED * ally.max_health:
        return True
    lasting = {kind for kind, it in ally.statuses.items() if it.until > world.now + _RENEW_SECONDS}
    return ally is not by and any(kind != "heal" and kind not in lasting for kind in kinds)
