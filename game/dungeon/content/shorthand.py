"""Short ways to write the shipped Adventure content."""

from typing import Any

from game.dungeon.rules.adventure.catalog import Effect, EffectKind, Look, Monster, Move, Role

HEAVY = 720
"""The damage of a warned blow. An ordinary one is 100, or about 5% of a hero's health."""


def does(kind: EffectKind, amount: int = 0, seconds: float = 0, **more: Any) -> Effect:
    return Effect(kind=kind, amount=amount, seconds=seconds, **more)


def move(slug: str, name: str, look: Look, *effects: Effect, **more: Any) -> Move:
    return Move(slug=slug, name=name, look=look, effects=effects, **more)


def heavy(slug: str, name: str, look: Look, *effects: Effect, warning: float, **more: Any) -> Move:
    """A monster's or a trap's warned blow, with any further effects."""
    return move(slug, name, look, does("damage", HEAVY), *effects, warning=warning, **more)


def power(slug: str, name: str, text: str, look: Look, *effects: Effect, **more: Any) -> Move:
    """A class's move, which has a picture of its own."""
    return move(slug, name, look, *effects, text=text, picture=slug, **more)


def monster(slug: str, name: str, role: Role, *moves: str, **more: Any) -> Monster:
    """Its slug is also the name of its picture."""
    return Monster(slug=slug, name=name, picture=slug, role=role, moves=moves, **more)
