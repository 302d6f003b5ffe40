"""Rounds between heroes, alone or in teams. Nothing is won or lost but the score."""

from game.core.contract import Refusal
from game.dungeon.rules import events as base_events
from game.dungeon.rules.adventure import events, health, spawning, views
from game.dungeon.rules.adventure.actors import HEROES, Adventurer
from game.dungeon.rules.adventure.grid import distance
from game.dungeon.rules.adventure.shapes import Side
from game.dungeon.rules.adventure.world import World
from game.dungeon.rules.layout import Tile

COUNTDOWN_SECONDS = 5


def take_side(world: World, it: Adventurer, side: Side | None) -> None:
    """None is to look on. In a round, that is to give up."""
    arena = world.arena
    if not world.realm.content.map.arena:
        raise Refusal("peaceful_map", "This map is no arena.")
    if side is None:
        withdraw(world, it)
        return
    if it in arena.in_round:
        raise Refusal("in_round", "Sides are changed between rounds.")
    if arena.sides.get(it) != side:
        arena.sides[it] = side
        mates = (other for other in arena.sides if _team(world, other) == _team(world, it))
        arena.scores[it] = 0
        arena.scores[it] = max(arena.scores[other] for other in mates)
        _show(world)


def withdraw(world: World, it: Adventurer) -> None:
    arena = world.arena
    if it in arena.in_round:
        arena.in_round.remove(it)
        _restore(world, it)
    if arena.sides.pop(it, None):
        del arena.scores[it]
        _show(world)


def advance(world: World) -> None:
    arena = world.arena
    due = arena.ends_at is not None and world.now >= arena.ends_at
    opposed = len({_team(world, it) for it in _ready(world)}) > 1
    if arena.phase == "fighting":
        if due or len({it.side for it in arena.in_round if it.health}) < 2:
            _end_round(world)
    elif opposed != (arena.phase == "countdown"):
        arena.phase = "countdown" if opposed else "waiting"
        arena.ends_at = round(world.now + COUNTDOWN_SECONDS, 2) if opposed else None
        _show(world)
    elif due:
        _start_round(world)


def _ready(world: World) -> list[Adventurer]:
    return [it for it in world.arena.sides if not (it.hero.away or it.hero.clocks.duel)]


def _team(world: World, it: Adventurer) -> str:
    side = world.arena.sides[it]
    return f"hero {it.hero.slot}" if side == "alone" else side


def _start_round(world: World) -> None:
    arena, realm = world.arena, world.realm
    arena.phase, arena.in_round = "fighting", _ready(world)
    arena.ends_at = round(world.now + realm.tuning.arena_round_seconds, 2)
    starts = [it for it in realm.content.map.arrivals if not world.blocks_heroes(it)]
    corners: dict[str, Tile] = {}
    for it in arena.in_round:
        _restore(world, it)
        it.side, it.hero.engaged = _team(world, it), True
        if starts:
            if it.side not in corners:
                corners[it.side] = _farthest(starts, list(corners.values()))
            it.tile = corners[it.side]
            realm.emit(base_events.Returned(it.hero.slot, *it.tile))
    _show(world)


def _farthest(tiles: list[Tile], taken: list[Tile]) -> Tile:
    return max(tiles, key=lambda it: min((distance(it, other) for other in taken), default=0))


def _end_round(world: World) -> None:
    """At the time limit, the side with the most health left wins."""
    arena = world.arena
    left = dict.fromkeys((it.side for it in arena.in_round), 0.0)
    for it in arena.in_round:
        left[it.side] += it.health / it.max_health
    best = [side for side, share in left.items() if share == max(left.values())]
    winners = [it for it in arena.sides if [_team(world, it)] == best]
    for it in winners:
        arena.scores[it] += 1
    match = any(arena.scores[it] >= world.realm.tuning.arena_rounds for it in winners)
    world.realm.emit(events.RoundEnded([it.hero.slot for it in winners], match))
    fought, arena.in_round = arena.in_round, []
    for it in fought:
        _restore(world, it)
    arena.phase, arena.ends_at, arena.round = "waiting", None, arena.round + 1
    if match:  # Those who want another take a side again.
        arena.round, arena.sides, arena.scores = 1, {}, {}
    _show(world)


def _restore(world: World, it: Adventurer) -> None:
    it.side, it.ready_at, it.potion_at, it.stunnable_at = HEROES, {}, 0, 0
    it.hero.refill()
    health.clear(world, it)
    spawning.end_zones_of(world, it)


def _show(world: World) -> None:
    if not world.arena.sides and world.arena.phase != "fighting":
        world.arena.round = 1
    world.realm.emit(events.ArenaChanged(views.arena(world)))
