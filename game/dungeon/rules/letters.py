"""What reaches a hero from outside the Dungeon. Letters are stored, so each has a version."""

from typing import Literal

import msgspec

from game.core.contract import Json

Outcome = Literal["won", "lost", "drawn", "abandoned", "busy"]


class Parcel(msgspec.Struct, frozen=True):
    """An item that lies in escrow for the hero."""

    id: str
    kind: str
    reason: Literal["prize", "won", "returned"]


class Letter(msgspec.Struct, tag_field="kind", kw_only=True, frozen=True):
    version: Literal[1] = 1

    @property
    def json(self) -> Json:
        body: Json = msgspec.to_builtins(self)
        return body


class Edit(Letter, tag="edit", frozen=True):
    fields: Json


class Reward(Letter, tag="reward", frozen=True):
    game: str
    experience: int
    items: list[Parcel] = []


class Dealt(Letter, tag="dealt", frozen=True):
    """The match that the hero agreed to is ready."""

    match: str


class Settled(Letter, tag="settled", frozen=True):
    match: str
    outcome: Outcome
    items: list[Parcel] = []


AnyLetter = Edit | Reward | Dealt | Settled


def read(body: Json) -> AnyLetter:
    letter: AnyLetter = msgspec.convert(body, AnyLetter)
    return letter
