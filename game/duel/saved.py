"""The stored formats. A change that old rows would not fit needs a new version.

A snapshot holds its own cards and settings, and a replay holds all that it shows.
"""

import zlib
from typing import Any, Literal

import msgspec

from game.core.contract import Json
from game.core.dice import Dice
from game.duel.rules.cards import Card
from game.duel.rules.commands import Format
from game.duel.rules.drafts import Draft
from game.duel.rules.match import NO_AURA, Creature, Held, Match, Result, Side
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
    frozen: int = 0
    swings: int | None = None
    aura: tuple[int, int, int] = NO_AURA
    form: tuple[int, int, int, bool] | None = None
    """What `Card.changed` takes, if it is not as printed."""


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
    deaths: int = 0
    spells: int = 0
    buried: int = 0
    fallen: list[str] = []
    drawn: tuple[str, ...] | None = None
    """Version 1 lacks it: there, every card outside the deck was drawn."""
    swapping: bool = False


class _Draft(msgspec.Struct):
    offers: list[list[str]]
    picks: list[str]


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
    format: Format = "classic"
    drafts: list[_Draft] = []
    opponent: str | None = None
    tournament: str | None = None
    dice: Dice | None = None
    made: int = 0
    version: Literal[1, 2] = 2
    """Version 1 lacks every field that has a default here, `wager` aside."""


_PLAIN = (
    *("id", "health", "max_health", "mana", "max_mana", "reserve", "fatigue"),
    *("deaths", "spells", "buried", "drawn", "swapping"),
)
_OF_CREATURE = "health", "attacks", "hidden", "poisoned", "frozen", "swings", "aura"
_PILES = "deck", "hand", "spent"
_TERMS = (
    *("duellists", "rated", "seconds_left", "acted", "wager"),
    *("format", "opponent", "tournament"),
)


def _take(source: object, names: tuple[str, ...]) -> Json:
    return {name: getattr(source, name) for name in names}


def snapshot(record: MatchRecord) -> Json:
    cards: dict[str, Card] = {}

    def slug(card: Card) -> str:
        cards[card.slug] = card.printed
        return card.slug

    def creature(it: Creature) -> _Creature:
        card = it.card
        form = (card.attack, card.health, card.powers, card.silenced) if card.original else None
        return _Creature((it.id, slug(card)), form=form, **_take(it, _OF_CREATURE))

    def side(it: Side) -> _Side:
        piles: Json = {
            name: [(key, slug(card)) for key, card in getattr(it, name)] for name in _PILES
        }
        board, fallen = list(map(creature, it.board)), list(map(slug, it.fallen))
        return _Side(**_take(it, _PLAIN), **piles, board=board, fallen=fallen)

    match = record.match
    sides = side(match.sides[0]), side(match.sides[1])
    drafts = [
        _Draft([list(map(slug, offer)) for offer in it.offers], list(map(slug, it.picks)))
        for it in record.drafts
    ]
    faces = {name: card.face for name, card in cards.items()}
    whole = _Snapshot(
        *(match.settings, faces, sides, match.turn, match.result),
        **_take(record, _TERMS) | _take(match, ("dice", "made")),
        drafts=drafts,
    )
    data: Json = msgspec.to_builtins(whole)
    return data


def restore(match_id: str, data: Json) -> MatchRecord:
    whole = msgspec.convert(data, _Snapshot)
    cards = {slug: Card.from_face(face) for slug, face in whole.cards.items()}

    def creature(it: _Creature) -> Creature:
        key, card = it.copy[0], cards[it.copy[1]]
        return Creature(key, card.changed(*it.form) if it.form else card, **_take(it, _OF_CREATURE))

    def side(it: _Side) -> Side:
        fields: Json = _take(it, _PLAIN) | {"fallen": tuple(cards[slug] for slug in it.fallen)}
        for name in _PILES:
            fields[name] = [Held(key, cards[slug]) for key, slug in getattr(it, name)]
        if it.drawn is None:
            copies = *it.hand, *it.spent, *(each.copy for each in it.board)
            fields["drawn"] = tuple(slug for _, slug in copies)
        return Side(**fields, board=list(map(creature, it.board)))

    sides = side(whole.sides[0]), side(whole.sides[1])
    match = Match(whole.settings, sides, whole.turn, whole.result, [], whole.dice, whole.made)
    drafts = [
        Draft(
            [[cards[slug] for slug in offer] for offer in it.offers], [cards[s] for s in it.picks]
        )
        for it in whole.drafts
    ]
    return MatchRecord(match_id, match, **_take(whole, _TERMS), drafts=drafts)


def pack_replay(steps: list[Json]) -> bytes:
    """Steps are much alike, so they shrink some fifty times."""
    return zlib.compress(msgspec.json.encode({"version": REPLAY_VERSION, "steps": steps}))


def unpack_replay(packed: bytes) -> bytes:
    return zlib.decompress(packed)


def replay_steps(packed: bytes) -> list[Json]:
    steps: list[Json] = msgspec.json.decode(unpack_replay(packed))["steps"]
    return steps
