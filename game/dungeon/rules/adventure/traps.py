"""Setting a trap off, by a step or by a trigger."""

from game.dungeon.rules.adventure import things
from game.dungeon.rules.adventure.actors import Adventurer
from game.dungeon.rules.adventure.world import World


def spring(world: World, thing: things.AnyThing | None, by: Adventurer) -> None:
    if isinstance(thing, things.Trap):
        trap, move = world.traps[thing.tile], world.catalog.moves.get(thing.move)
        if move and trap.ready_at.get(move.slug, 0) <= world.now:
            trap.ready_at[move.slug] = world.now + move.cooldown
            world.follow_ups.append((trap, move, by))
