"""Choosing a picture for an item that came without one."""

import re
from collections.abc import Iterable

from game.dungeon.models import ItemKind
from game.dungeon.rules import kinds
from game.workshop import pictures

_USUAL = {
    kinds.WEAPON: "rusty-sword",
    kinds.ARMOUR: "padded-coat",
    kinds.CHARM: "amber-ring",
    kinds.SPELL: "spark",
    kinds.HEALTH_POTION: "health-potion",
    kinds.MANA_POTION: "mana-potion",
}


class Gallery:
    def __init__(self, items: Iterable[ItemKind]) -> None:
        self._names = set(pictures.choices("items"))
        # A shipped item is named as its picture is, and so tells what that picture shows.
        # The Forest's prize is not to be mistaken for another item.
        self._models = [it for it in items if it.slug in self._names and it.slug != kinds.PRIZE]

    def find(self, name: str) -> str | None:
        name = name.lower().removesuffix(".svg").replace(" ", "-")
        return name if name in self._names else None

    def fitting(self, item: ItemKind) -> str:
        """Of the same kind: an axe for an axe, or else what is nearest in level."""
        if own := self.find(item.slug):
            return own
        words = set(re.findall(r"[a-z]{3,}", f"{item.slug} {item.name}".lower()))

        def likeness(model: ItemKind) -> tuple[bool, bool, int]:
            noun = model.slug.split("-")[-1]
            same_noun = any(word.endswith(noun) or noun.endswith(word) for word in words)
            # Every potion's picture is called a potion, so there only the level tells.
            akin = noun != "potion" and any(word in model.slug for word in words - {"the"})
            return same_noun, akin, -abs(model.level - item.level)

        models = [
            it for it in self._models if (it.kind, it.adventure) == (item.kind, item.adventure)
        ]
        return max(models, key=likeness).slug if models else _USUAL[item.kind]
