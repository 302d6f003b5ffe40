"""One running copy of a map: its state, its timers, and what is yet to be sent and saved."""

from collections import Counter
from collections.abc import Callable
from dataclasses import dataclass, field
from enum import Enum, auto
from typing import TYPE_CHECKING, Any, NamedTuple, TypeVar

from game.core.agenda import Agenda
from game.core.contract import Event, News
from game.core.dice import Dice
from game.core.events import GameEvent
from game.dungeon.rules.fighters import Hero, Minion, Payment
from game.dungeon.rules.items import CAPACITY, GROUND, Item, Place, Transfer
from game.dungeon.rules.kinds import Content
from game.dungeon.rules.layout import Layout, Tile
from game.dungeon.rules.tuning import Tuning

if TYPE_CHECKING:
    from game.dungeon.rules.ruleset import Ruleset

E = TypeVar("E", bound=GameEvent)


class Timer(Enum):
    RULES = auto()
    REST = auto()
    RETURN = auto()
    SAFETY_ENDS = auto()
    SAFETY_FROM_KILLER_ENDS = auto()
    MINION_HEALS = auto()
    ITEM_EXPIRES = auto()
    TREASURE_DUE = auto()
    RESPAWN_DUE = auto()
    OFFER_LAPSES = auto()


@dataclass(eq=False, slots=True)
class Offer:
    """An offer of a card duel. The stakes stay in the backpacks until both have agreed."""

    id: str
    maker: Hero
    rival: Hero
    stake: Item | None
    counter_stake: Item | None = None
    answered: bool = False

    @property
    def sides(self) -> list[tuple[Hero, Item | None]]:
        return [(self.maker, self.stake), (self.rival, self.counter_stake)]


class Wager(NamedTuple):
    match: str
    stakes: dict[int, str | None]
    """Items' ids, by their heroes'."""


@dataclass(slots=True)
class Unsaved:
    """What the store has yet to write, apart from the seated heroes."""

    transfers: list[Transfer] = field(default_factory=list)
    renewed: list[Item] = field(default_factory=list)
    """Dropped items whose time has changed, but not their place."""
    minions: set[str] = field(default_factory=set)
    departed: list[Hero] = field(default_factory=list)
    wagers: list[Wager] = field(default_factory=list)
    payments: list[Payment] = field(default_factory=list)
    kills: Counter[tuple[int, str]] = field(default_factory=Counter)
    """By the id of each hero who shared in one, and the kind's slug."""


@dataclass(eq=False, slots=True)
class Realm:
    id: str
    content: Content
    dice: Dice
    now: float
    plan: str = ""
    """The map's plan when this realm was laid out."""
    heroes: dict[int, Hero] = field(default_factory=dict)
    minions: dict[str, Minion] = field(default_factory=dict)
    """Classic's, which are stored. Adventure keeps its monsters itself."""
    ground: dict[str, Item] = field(default_factory=dict)
    minions_owed: int = 0
    treasures_due: list[float] = field(default_factory=list)
    respawns_due: dict[Tile, float] = field(default_factory=dict)

    rules: "Ruleset" = field(init=False)
    offers: list[Offer] = field(default_factory=list)
    agenda: Agenda[tuple[Timer, Any]] = field(default_factory=Agenda)
    news: News = field(default_factory=News)
    subscribers: dict[type[GameEvent], list[Callable[..., None]]] = field(default_factory=dict)
    unsaved: Unsaved = field(default_factory=Unsaved)
    dirty: dict[Hero, None] = field(default_factory=dict)
    """Heroes whose numbers or belongings may differ from what viewers were told."""

    @property
    def tuning(self) -> Tuning:
        return self.content.tuning

    @property
    def layout(self) -> Layout:
        return self.content.map.layout

    def subscribe(self, kind: type[E], subscriber: "Callable[[Realm, E], None]") -> None:
        """Call `subscriber` as each event of exactly this type is emitted, after earlier ones."""
        self.subscribers.setdefault(kind, []).append(subscriber)

    def emit(self, event: GameEvent, only_to: int | None = None) -> None:
        """Send an event to every viewer, or to the player in one slot."""
        self.news.events.append(Event(event, None if only_to is None else (only_to,)))
        for subscriber in self.subscribers.get(type(event), ()):
            subscriber(self, event)

    def mark_dirty(self, *heroes: Hero) -> None:
        self.dirty.update(dict.fromkeys(heroes))

    def offer_of(self, hero: Hero) -> Offer | None:
        return next((it for it in self.offers if hero in (it.maker, it.rival)), None)

    def free_tile(self, among: list[Tile] | None = None) -> Tile | None:
        """Floor with no hero, minion or fresh treasure."""
        if not (tiles := among or self.content.map.common_floor):
            return None
        taken = {hero.tile for hero in self.heroes.values()}
        taken.update(minion.tile for minion in self.minions.values())
        taken.update(item.tile for item in self.ground.values() if item.fresh and item.tile)
        # A few guesses spare a large map the full search.
        for _ in range(8):
            if (tile := self.dice.pick(tiles)) not in taken and not self.rules.blocks(tile):
                return tile
        free = [tile for tile in tiles if tile not in taken and not self.rules.blocks(tile)]
        return self.dice.pick(free) if free else None

    def transfer(self, item: Item, target: Place, reason: str) -> None:
        """Move an item, and note it for the ledger."""
        source = item.place
        self.unsaved.transfers.append(Transfer(item, source, target, reason))
        self.news.of_value = True
        if source.name == GROUND:
            del self.ground[item.id]
            self.agenda.cancel((Timer.ITEM_EXPIRES, item))
            item.tile = item.expires_at = item.owner = None
        elif source.name in CAPACITY:
            self._holder(source).held[source.name].remove(item)
        item.place = target
        if target.name == GROUND:
            self.ground[item.id] = item
        elif target.name in CAPACITY:
            self._holder(target).hold(item, target.name)

    def pay(self, hero: Hero, amount: int, reason: str) -> None:
        """Give or take gold, and note it for the ledger."""
        if amount:
            self.unsaved.payments.append(hero.add_gold(amount, reason))
            self.news.of_value = True
            self.mark_dirty(hero)

    def _holder(self, place: Place) -> Hero:
        hero = next(hero for hero in self.heroes.values() if hero.id == place.holder)
        self.mark_dirty(hero)
        return hero
