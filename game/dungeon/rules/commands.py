"""The commands that a player can send."""

from typing import Literal

from game.core.contract import Command, Refusal

Direction = Literal["north", "south", "east", "west"]


class Move(Command, tag="move", frozen=True):
    direction: Direction


class PickUp(Command, tag="pick_up", frozen=True):
    item: str | None = None


class Use(Command, tag="use", frozen=True):
    item: str


class Drop(Command, tag="drop", frozen=True):
    item: str


class Give(Command, tag="give", frozen=True):
    item: str
    to: int

    @property
    def recipient(self) -> int:
        return self.to


class Unequip(Command, tag="unequip", frozen=True):
    slot: Literal["weapon", "armour", "charm"] = "weapon"


class Aimed(Command, kw_only=True, frozen=True):
    minion: str | None = None
    hero: int | None = None

    def __post_init__(self) -> None:
        if (self.minion is None) == (self.hero is None):
            raise ValueError("Name one target: `minion` or `hero`")


class Attack(Aimed, tag="attack", frozen=True):
    pass


class Cast(Aimed, tag="cast", frozen=True):
    spell: str


class Leave(Command, tag="leave", frozen=True):
    pass


class TakeStairs(Command, tag="take_stairs", frozen=True):
    pass


class Descend(Command, tag="descend", frozen=True):
    pass


class Enter(Command, tag="enter", frozen=True):
    map: str | None = None
    campaign: str | None = None

    def __post_init__(self) -> None:
        if (self.map is None) == (self.campaign is None):
            raise ValueError("Name one of `map` and `campaign`")


class Mark(Command, tag="mark", frozen=True):
    x: int
    y: int


class Claim(Command, tag="claim", frozen=True):
    item: str


class OfferDuel(Command, tag="offer_duel", frozen=True):
    to: int
    stake: str | None = None

    @property
    def recipient(self) -> int:
        return self.to

    def unwanted(self) -> Refusal:
        return Refusal("offer_refused", "That player takes no offers from you.")


class AcceptDuel(Command, tag="accept_duel", frozen=True):
    offer: str
    stake: str | None = None


class DeclineDuel(Command, tag="decline_duel", frozen=True):
    offer: str


COMMANDS = (
    *(Move, PickUp, Use, Drop, Give, Unequip, Attack, Cast, Leave, TakeStairs, Descend),
    *(Enter, Mark, Claim, OfferDuel, AcceptDuel, DeclineDuel),
)
