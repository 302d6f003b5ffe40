"""Changes to a hero from outside the Dungeon. They are stored, so each has a version.

`hero_changes.apply` carries them out.
"""

from typing import Literal

import msgspec

from game.core.contract import Json
from game.dungeon.rules.gear import Roll

Outcome = Literal["won", "lost", "drawn", "abandoned", "busy"]
DeliveryReason = Literal["prize", "won", "returned", "loot", "bought"]
EDITABLE = ("look", "map", "level", "experience", "health", "mana", "gold")


class EscrowedItem(msgspec.Struct, frozen=True):
    """An item that lies in escrow for the hero."""

    id: str
    kind: str
    reason: DeliveryReason
    roll: Roll | None = None


class Effect(msgspec.Struct, tag_field="kind", kw_only=True, frozen=True):
    version: Literal[1] = 1

    @property
    def json(self) -> Json:
        body: Json = msgspec.to_builtins(self)
        return body


class Edit(Effect, tag="edit", frozen=True):
    fields: Json
    """Some of `EDITABLE`."""


class Reward(Effect, tag="reward", frozen=True):
    game: str
    experience: int
    items: list[EscrowedItem] = []


class Dealt(Effect, tag="dealt", frozen=True):
    """The match that the hero agreed to is ready."""

    match: str


class Settled(Effect, tag="settled", frozen=True):
    """The match is over, and `items` are the stakes that come to this hero."""

    match: str
    outcome: Outcome
    items: list[EscrowedItem] = []


class PartyChanged(Effect, tag="party_changed", frozen=True):
    party: str | None


class StartOver(Effect, tag="start_over", frozen=True):
    """An admin's way out for a hero whom friends have led into a dead end of this campaign."""

    campaign: str


AnyEffect = Edit | Reward | Dealt | Settled | PartyChanged | StartOver


def read(body: Json) -> AnyEffect:
    effect: AnyEffect = msgspec.convert(body, AnyEffect)
    return effect
