"""Short ways to write the shipped Adventure content."""

from typing import Any

from game.dungeon.rules.adventure.catalog import Effect, EffectKind, Look, Move


def does(kind: EffectKind, amount: int = 0, seconds: float = 0, **more: Any) -> Effect:
    return Effect(kind=kind, amount=amount, seconds=seconds, **more)


def move(slug: str, name: str, look: Look, *effects: Effect, **more: Any) -> Move:
    return Move(slug=slug, name=name, look=look, effects=effects, **more)


def power(slug: str, name: str, text: str, look: Look, *effects: Effect, **more: Any) -> Move:
    """A class's move, which has a picture of its own."""
    return move(slug, name, look, *effects, text=text, picture=slug, **more)
