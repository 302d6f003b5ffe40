"""The stored formats. A change that old rows would not fit needs a new version.

A snapshot holds its own cards and settings, and a replay holds all that it shows.
"""

import zlib
from typing import Any, Literal

import msgspec

from game.core.contract import Json
from game.duel.rules.cards import Card
from game.duel.rules.match import Creature, Held, Match, Result, Side
from game.duel.rules.record import Duellist, MatchRecord
from game.duel.rules.settings import Settings

REPLAY_VERSION = 1
_Copy = tuple[str, str]
"""An id and a slug."""


class _Creature(msgspec.Struct):
    copy: _Copy
    health: int
    attacks: int
    hidden: bool
    poisoned: bool


class _Side(msgspec.Struct):
    id: str
    health: int
    max_health: int
    mana: int
    max_mana: int
    reserve: int
    fatigue: int
    deck: list[_Copy]
    hand: list[_Copy]
    spent: list[_Copy]
    board: list[_Creature]


class _Snapshot(msgspec.Struct):
    settings: Settings
    cards: dict[str, dict[str, Any]]
    sides: tuple[_Side, _Side]
    turn: int
    result: Result | None
    duellists: list[Duellist]
    rated: bool
    seconds_left: float
    acted: bool
    wager: bool = False
    version: Literal[1] = 1


_NUMBERS = "id", "health", "max_health", "mana", "max_mana", "reserve", "fatigue"
_PILES = "deck", "hand", "spent"


def snapshot(record: MatchRecord) -> Json:
    cards: dict[str, Card] = {}

    def copy(it: Held | Creature) -> _Copy:
        cards[it.card.slug] = it.card
        return it.id, it.card.slug

    def side(it: Side) -> _Side:
        fields: Json = {name: getattr(it, name) for name in _NUMBERS}
        fields |= {name: [copy(held) for held in getattr(it, name)] for name in _PILES}
        board = [_Creature(copy(c), c.health, c.attacks, c.hidden, c.poisoned) for c in it.board]
        return _Side(**fields, board=board)

    match = record.match
    sides = side(match.sides[0]), side(match.sides[1])
    faces = {slug: card.face for slug, card in cards.items()}
    whole = _Snapshot(
        *(match.settings, faces, sides, match.turn, match.result),
        *(record.duellists, record.rated, record.seconds_left, record.acted, record.wager),
    )
    data: Json = msgspec.to_builtins(whole)
    return data


def restore(match_id: str, data: Json) -> MatchRecord:
    whole = msgspec.convert(data, _Snapshot)
    cards = {slug: Card.from_face(face) for slug, face in whole.cards.items()}

    def side(it: _Side) -> Side:
        fields: Json = {name: getattr(it, name) for name in _NUMBERS}
        for name in _PILES:
            fields[name] = [Held(key, cards[slug]) for key, slug in getattr(it, name)]
        board = [
            Creature(c.copy[0], cards[c.copy[1]], c.health, c.attacks, c.hidden, c.poisoned)
            for c in it.board
        ]
        return Side(**fields, board=board)

    sides = side(whole.sides[0]), side(whole.sides[1])
    match = Match(whole.settings, sides, whole.turn, whole.result, log=[])
    terms = whole.duellists, whole.rated, whole.seconds_left, whole.acted, whole.wager
    return MatchRecord(match_id, match, *terms)


def pack_replay(steps: list[Json]) -> bytes:
    """Steps are much alike, so they shrink some fifty times."""
    return zlib.compress(msgspec.json.encode({"version": REPLAY_VERSION, "steps": steps}))


def unpack_replay(packed: bytes) -> bytes:
    return zlib.decompress(packed)


def replay_steps(packed: bytes) -> list[Json]:
    steps: list[Json] = msgspec.json.decode(unpack_replay(packed))["steps"]
    return steps
