"""Effects that last."""

from game.dungeon.rules.adventure import events, health, spawning, views
from game.dungeon.rules.adventure.actors import Actor, Adventurer, Monster, Status
from game.dungeon.rules.adventure.catalog import Effect, StatusKind
from game.dungeon.rules.adventure.world import World

_HERO_STUN_SECONDS = 1.5
_BOSS_STUN_SECONDS = 1.0
_HERO_FREE_SECONDS = 4
_BOSS_FREE_SECONDS = 15
_MOST_BOSS_SLOW = 25


def give(world: World, by: Actor, on: Actor, kind: StatusKind, effect: Effect) -> None:
    """The same status does not add up: the stronger one counts, or of equals the later end."""
    seconds, amount, now = effect.seconds, effect.amount, world.now
    boss = isinstance(on, Monster) and on.steadfast
    if kind == "stun":
        if by is not on and (boss or isinstance(on, Adventurer)):
            if now < on.stunnable_at:
                world.realm.emit(events.Resisted(on.ref))
                return
            seconds = min(seconds, _BOSS_STUN_SECONDS if boss else _HERO_STUN_SECONDS)
            on.stunnable_at = now + seconds + (_BOSS_FREE_SECONDS if boss else _HERO_FREE_SECONDS)
        spawning.cancel_warnings(world, on)
    elif kind == "slow" and boss:
        amount = min(amount, _MOST_BOSS_SLOW)
    elif kind == "shield":
        amount = health.share_of(world, by, on, amount)
    old = on.statuses.get(kind)
    if old and old.amount > amount:
        # A weak one must not keep a strong one going.
        return
    until = max(now + seconds, old.until) if old and old.amount == amount else now + seconds
    status = on.statuses[kind] = Status(until, amount, by)
    if kind in ("poison", "burn"):
        status.pulses_at = old.pulses_at if old else now + 1
    if isinstance(on, Monster) and kind in ("stun", "taunt"):
        on.retargets_at = now
        if kind == "stun":
            on.acts_at = until
    world.afflicted[on] = None
    views.changed(world, on, "statuses")


def advance(world: World) -> None:
    now = world.now
    for actor in list(world.afflicted):
        for kind, status in list(actor.statuses.items()):
            if now < status.pulses_at and now < status.until:
                continue
            if actor not in world.afflicted or actor.statuses.get(kind) is not status:
                continue
            if status.pulses_at <= now:
                status.pulses_at += 1
                if health.provoke(world, status.by, actor):
                    health.hurt(
                        world,
                        status.by,
                        actor,
                        status.amount,
                        "burn" if kind == "burn" else "poison",
                    )
            elif status.until <= now:
                del actor.statuses[kind]
                views.changed(world, actor, "statuses")
        if not actor.statuses:
            world.afflicted.pop(actor, None)
