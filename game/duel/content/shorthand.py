"""Short ways to write the shipped cards."""

from typing import Any

from game.duel.rules.cards import Card, CardType, Family, Rarity
from game.duel.rules.effects import Action, Effect, When, Whom


def card(
    slug: str,
    name: str,
    rarity: Rarity,
    numbers: tuple[int, int, int],
    description: str,
    *traits: str | Effect,
    family: Family = "neutral",
) -> Card:
    """`numbers` are cost, attack and health: with no health it is a spell.

    A trait is an ability or an effect. The slug is also the name of the picture.
    """
    kind: CardType = "creature" if numbers[2] else "spell"
    abilities = tuple(it for it in traits if isinstance(it, str))
    effects = tuple(it for it in traits if isinstance(it, Effect))
    return Card(
        slug, name, kind, *numbers, abilities, rarity, description, slug, "", family, effects
    )


def when(moment: When, do: Action, on: Whom, amount: int = 0, **more: Any) -> Effect:
    return Effect(moment, do, on, amount, **more)


def played(do: Action, on: Whom, amount: int = 0, **more: Any) -> Effect:
    return Effect("played", do, on, amount, **more)
