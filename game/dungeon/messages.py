"""The Dungeon's frames and HTTP documents. States and events are defined in the rules."""

from functools import reduce
from operator import or_
from typing import Any, Literal

from msgspec import UNSET, Struct, UnsetType

from game.core.events import events_in
from game.dungeon.rules import events
from game.dungeon.rules.adventure import events as adventure_events
from game.dungeon.rules.game import COMMANDS
from game.dungeon.rules.shapes import Item, Realm, You
from game.rooms import messages
from game.rooms.messages import ErrorFrame, Frame, Protocol, StateFrame

Code = Literal[
    messages.Code,
    "realm_full",
    "no_such_realm",
    "dead",
    "in_fight",
    "blocked",
    "too_far",
    "nothing_here",
    "no_stairs",
    "leads_nowhere",
    "playtest",
    "no_such_item",
    "backpack_full",
    "receiver_full",
    "gift_refused",
    "level_too_low",
    "already_known",
    "no_effect",
    "no_weapon",
    "no_such_minion",
    "no_such_hero",
    "hero_safe",
    "safe_from_you",
    "peaceful_map",
    "unknown_spell",
    "not_enough_mana",
    "in_duel",
    "hero_in_duel",
    "hero_busy",
    "offer_open",
    "offer_refused",
    "just_declined",
    "no_such_offer",
    "not_your_answer",
    "stake_fixed",
    "private_realm",
    "no_such_map",
    "classic_map",
    "stunned",
    "not_ready",
    "no_target",
    "no_such_class",
    "not_peaceful",
    "not_down",
    "in_round",
    "no_such_thing",
    "locked",
    "already_opened",
    "no_keeper",
    "not_enough_gold",
    "price_changed",
    "stash_full",
    "trade_changed",
    "no_such_campaign",
    "not_there_yet",
    "no_question",
    "no_such_answer",
    "question_lapsed",
]
Withheld = Literal[
    "not_played_out",
    "too_few_cards",
    "easy_computer",
    "same_rival",
    "enough_today",
    "run_abandoned",
    "no_totem",
]
_AnyEvent: Any = reduce(or_, [*events_in(events), *events_in(adventure_events)])


class GameState(StateFrame, tag="game_state"):
    state: Realm


class Events(Frame, tag="events"):
    seq: int
    events: list[_AnyEvent]


class Error(ErrorFrame, tag="error"):
    code: Code
    level: int | UnsetType = UNSET
    mana: int | UnsetType = UNSET
    gold: int | UnsetType = UNSET
    wait: int | UnsetType = UNSET
    name: str | UnsetType = UNSET


class Reward(Struct):
    """The answer to GET /api/v1/rewards/ROOM."""

    experience: int
    withheld: Withheld | None
    item: Item | None
    waiting: bool


class Stake(Struct):
    name: str | None
    item: Item | None
    won: bool


class Wager(Struct):
    """The answer to GET /api/v1/wagers/MATCH."""

    realm: str | None
    settled: bool
    stakes: list[Stake]


class ListedCampaign(Struct):
    """An entry in the answer to GET /api/v1/campaigns."""

    slug: str
    name: str
    text: str
    maps: int
    quests: int
    people: int
    bosses: int


PROTOCOL = Protocol(
    COMMANDS, (GameState, Events, Error), documents=(You, Reward, Wager, ListedCampaign)
)
