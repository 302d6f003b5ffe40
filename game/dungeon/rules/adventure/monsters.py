"""What a monster does next. Its data decides: the order of its moves, and its distance."""

from game.dungeon.rules.adventure import aiming, health, moves, spawning
from game.dungeon.rules.adventure.actors import Actor, Adventurer, Monster
from game.dungeon.rules.adventure.catalog import Move
from game.dungeon.rules.adventure.grid import distance, within
from game.dungeon.rules.adventure.world import World
from game.dungeon.rules.layout import Tile

_THINK_SECONDS = 0.2
_RETARGET_SECONDS = 1
_RETREAT_SECONDS = 2
_LOYALTY = 1.3
"""In favour of its present target, so that it does not dither between two."""
_HEEL = 2
_SUMMONS_SIGHT = 7
_MOST_SUMMONS = 12
_LEFT_BEHIND = 9
_FOLLOWER_REST_PERCENT = 5


def act(world: World, monster: Monster) -> None:
    now, pack = world.now, monster.pack
    if now >= monster.vanishes_at:
        spawning.vanish(world, monster)
        return
    monster.acts_at = now + _THINK_SECONDS
    if pack and not pack.awake:
        if monster.tile != monster.home:
            _approach(world, monster, monster.home, hurry=2)
        return
    if monster.person and _keep_up(world, monster):
        return
    target = monster.target
    if now >= monster.retargets_at or not target or not world.present(target):
        monster.retargets_at = now + _RETARGET_SECONDS
        target = monster.target = _choose_target(world, monster)
    if not target:
        owner = monster.summoner
        if isinstance(owner, Adventurer) and not within(monster.tile, owner.tile, _HEEL):
            _approach(world, monster, owner.tile)
    elif not _use_a_move(world, monster, target):
        _keep_distance(world, monster, target)


def follow_up(world: World) -> None:
    """Use the moves that affixes, phases and deaths have set off."""
    while world.follow_ups:
        by, move, cause = world.follow_ups.popleft()
        if isinstance(by, Adventurer) and by.hero not in world.heroes:
            continue
        if not (cause and world.present(cause) and by.is_foe_of(cause)):
            cause = aiming.nearest(world, by, aiming.foes(world, by), move.reach)
        if aims := aiming.aims(world, by, move, cause):
            moves.use(world, by, move, aims, triggered=True)
            if isinstance(by, Monster) and (seconds := moves.warning_of(by, move)):
                by.acts_at = max(by.acts_at, world.now + seconds + move.recovery)


def _keep_up(world: World, follower: Monster) -> bool:
    """It rests when its leader does, and is never left behind. Returns whether it has moved."""
    leader = follower.summoner
    assert isinstance(leader, Adventurer)
    if not leader.hero.engaged:
        health.heal(world, follower, follower, _FOLLOWER_REST_PERCENT)
    if not follower.kind.step_seconds or within(follower.tile, leader.tile, _LEFT_BEHIND):
        return False
    if tile := world.grid.nearest(leader.tile, world.free_for_monsters):
        spawning.put(world, follower, tile, "leap")
    return True


def _choose_target(world: World, monster: Monster) -> Actor | None:
    foes = aiming.foes(world, monster)
    if not monster.pack:
        return aiming.nearest(world, monster, foes, _SUMMONS_SIGHT)
    if (taunt := monster.statuses.get("taunt")) and taunt.by in foes:
        return taunt.by
    tile, threat, base = monster.tile, monster.threat, monster.max_health / 10

    def urge(foe: Actor) -> float:
        loyalty = _LOYALTY if foe is monster.target else 1
        return loyalty * (base + threat.get(foe, 0)) / (1 + distance(tile, foe.tile))

    chosen = max(foes, key=urge, default=None)
    monster.threat = {foe: amount * 0.8 for foe, amount in threat.items() if amount > 1}
    return chosen


def _use_a_move(world: World, monster: Monster, target: Actor) -> bool:
    now, known, ready_at = world.now, world.catalog.moves, monster.ready_at
    for slug in monster.moves:
        if ready_at.get(slug, 0) > now or not (move := known.get(slug)):
            continue
        if move.aim in ("self", "random_tiles") and not within(
            monster.tile, target.tile, move.reach
        ):
            continue
        if monster.summons and _has_enough_summons(monster, move):
            continue
        if aims := aiming.aims(world, monster, move, target):
            seconds = moves.warning_of(monster, move)
            ready_at[slug] = now + move.cooldown * monster.pace("speed")
            monster.acts_at = now + seconds + max(move.recovery, _THINK_SECONDS)
            if monster.pack and move.aim != "ally":
                monster.pack.last_blow_at = now
            moves.use(world, monster, move, aims)
            return True
    return False


def _has_enough_summons(monster: Monster, move: Move) -> bool:
    """It summons no more while as many are alive as one use brings, plus half."""
    for effect in move.effects:
        if effect.kind == "summon":
            alive = sum(it.kind.slug == effect.monster for it in monster.summons)
            return alive >= min(effect.amount * move.count * 1.5, _MOST_SUMMONS)
    return False


def _keep_distance(world: World, monster: Monster, target: Actor) -> None:
    tile, wanted, now = monster.tile, monster.kind.distance, world.now
    if not world.grid.reaches(tile, target.tile, wanted):
        _approach(world, monster, target.tile)
    elif wanted > 1 and within(tile, target.tile, 1) and now >= monster.retreats_at:
        # Seldom, so that a hero with a sword can catch it.
        monster.retreats_at = now + _RETREAT_SECONDS
        free = [it for it in world.grid.exits(tile) if world.free_for_monsters(it)]
        away = max(free, key=lambda it: distance(it, target.tile), default=tile)
        if distance(away, target.tile) > distance(tile, target.tile) and _may_step(world, monster):
            _step(world, monster, away)


def _may_step(world: World, monster: Monster) -> bool:
    if not monster.kind.step_seconds:
        return False
    if world.now < monster.steps_at:
        monster.acts_at = min(monster.acts_at, monster.steps_at)
        return False
    return True


def _approach(world: World, monster: Monster, goal: Tile, hurry: int = 1) -> None:
    if not _may_step(world, monster):
        return
    tile = monster.tile
    steps = world.grid.steps_to(goal, tile)
    if (here := steps.get(tile)) is None:
        return
    free = [it for it in world.grid.exits(tile) if world.free_for_monsters(it)]
    nearer = [it for it in free if steps.get(it, here) < here]
    # If others are in the way it goes round them, and not straight back.
    options = [it for it in nearer if it != monster.came_from] or nearer
    if not options:
        sideways = (it for it in free if distance(it, goal) < distance(tile, goal) + 0.9)
        options = [it for it in sideways if it != monster.came_from]
    if options:
        _step(world, monster, min(options, key=lambda it: distance(it, goal)), hurry)


def _step(world: World, monster: Monster, tile: Tile, hurry: int = 1) -> None:
    seconds = monster.kind.step_seconds * monster.pace("stride") / hurry
    monster.steps_at = world.now + seconds
    monster.acts_at = min(monster.acts_at, monster.steps_at)
    if monster.pack and monster.kind.role == "pursuer":
        monster.pack.last_blow_at = world.now  # A long chase without a blow is no stalemate.
    spawning.put(world, monster, tile)
