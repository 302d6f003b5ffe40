"""The commands that work only on an Adventure map."""

from typing import Annotated

from msgspec import Meta, field

from game.core.contract import Command, Refusal
from game.dungeon.rules.adventure.shapes import Side
from game.dungeon.rules.commands import Direction
from game.dungeon.rules.items import BACKPACK_SIZE

_Count = Annotated[int, Meta(ge=0, le=10**15)]
_OneOfTwo = Annotated[int, Meta(ge=0, le=1)]


class UsePower(Command, tag="power", frozen=True):
    power: _OneOfTwo
    minion: str | None = None
    hero: int | None = None
    direction: Direction | None = None

    def __post_init__(self) -> None:
        if sum(it is not None for it in (self.minion, self.hero, self.direction)) > 1:
            raise ValueError("Name at most one of `minion`, `hero` and `direction`")


class Brace(Command, tag="brace", frozen=True):
    """The player has seen this warning end, so the server need not wait for a late dodge."""

    warning: int


class Return(Command, tag="return", frozen=True):
    pass


class ChooseClass(Command, tag="choose_class", frozen=True):
    hero_class: str = field(name="class")
    variants: tuple[_OneOfTwo, _OneOfTwo] | None = None


class Interact(Command, tag="interact", frozen=True):
    thing: str


class Answer(Command, tag="answer", frozen=True):
    """With `question`, an answer that is sent twice cannot answer the next one too."""

    choice: _Count
    question: int | None = None


class Buy(Command, tag="buy", frozen=True):
    thing: str
    ware: _Count
    price: _Count | None = None


class Sell(Command, tag="sell", frozen=True):
    item: str


class BuyBack(Command, tag="buy_back", frozen=True):
    item: str


class Salvage(Command, tag="salvage", frozen=True):
    item: str


class Stash(Command, tag="stash", frozen=True):
    item: str


class Unstash(Command, tag="unstash", frozen=True):
    item: str


class OfferTrade(Command, tag="offer_trade", frozen=True):
    to: int

    @property
    def recipient(self) -> int:
        return self.to

    def unwanted(self) -> Refusal:
        return Refusal("offer_refused", "That player takes no offers from you.")


class SetTrade(Command, tag="set_trade", frozen=True):
    items: Annotated[tuple[str, ...], Meta(max_length=BACKPACK_SIZE)] = ()
    gold: _Count = 0


class AgreeTrade(Command, tag="agree_trade", frozen=True):
    revision: int


class CancelTrade(Command, tag="cancel_trade", frozen=True):
    pass


class TakeSide(Command, tag="take_side", frozen=True):
    side: Side | None


WHILE_DOWN = Return, Brace, TakeSide
COMMANDS = (
    *(UsePower, Brace, Return, ChooseClass, Interact, Buy, Sell, BuyBack, Salvage, Stash, Unstash),
    *(OfferTrade, SetTrade, AgreeTrade, CancelTrade, TakeSide, Answer),
)
