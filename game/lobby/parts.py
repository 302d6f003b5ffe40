"""What a game registers to appear in the lobby. docs/new-game.md goes through it."""

from collections import Counter
from collections.abc import Collection, Iterator, Mapping, Sequence
from typing import TYPE_CHECKING, Any, ClassVar, NamedTuple

from django.db.models import OuterRef, QuerySet
from django.http import QueryDict
from django.urls import ResolverMatch
from django_stubs_ext import StrOrPromise

from accounts.models import Player
from game.core.contract import Json

if TYPE_CHECKING:
    from game.lobby.boards import Board

Rows = QuerySet[Any, Any]


class Achievement(NamedTuple):
    slug: str
    """It is stored, and names the picture in static/art/achievements/."""
    title: StrOrPromise
    task: StrOrPromise
    deed: str
    """What it counts: one of the player's `totals`, or a key of `LobbyPart.deeds`."""
    goal: int = 1


class Place(NamedTuple):
    """Where a player is, as their friends and their party are told."""

    name: str = ""
    """Untranslated content, such as a map's name. Without one, the game's title is shown."""
    address: str = ""
    """The path by which a friend gets there, if they can."""
    for_party: str = ""
    """The path for party members, if a party can be called there."""
    watch: bool = False
    """Whether `address` only lets one watch."""


class Summons(NamedTuple):
    """A table that waits for a player, who is told on whatever page they are."""

    address: str
    busy: bool = False
    """Whether it waits for them to finish another match."""


class LobbyPart:
    """Only `name` is required. Pages show the parts in the order of `settings.GAMES`."""

    name: ClassVar[str]
    """Of the game's `GameType`, and its key in a player's download."""
    title: ClassVar[StrOrPromise] = ""
    """With a title, the manifest has a shortcut to the route called `name`."""
    boards: ClassVar[Sequence[type["Board"]]] = ()
    achievements: ClassVar[Sequence[Achievement]] = ()

    tile_template: ClassVar[str] = ""
    """For the home page. It extends lobby/tile.html, and gets a `playing.Tile` as `tile`."""
    profile_template: ClassVar[str] = ""
    """Gets `player`, `own`, and the result of `profile` as `section`."""
    admin_links_template: ClassVar[str] = ""
    """Links to common tasks, for the top of the admin's dashboard."""
    live_template: ClassVar[str] = ""
    """For the dashboard. Gets the result of `live` as `section`."""
    live_permission: ClassVar[str] = ""
    """Who sees `live_template`. By default, superusers alone."""

    def public_rooms(self) -> Rows | None:
        """Rows that anyone may see on the tile. Their primary key is a one-to-one `room`."""
        return None

    def is_queue(self, room_id: str, destination: str) -> bool:
        """Whether a player with such a seat is listed as waiting for an opponent."""
        return False

    def queue(self, destination: str) -> object:
        """What the tile is given about the queue with that destination."""
        return destination

    def places(self, room_ids: Collection[str]) -> Mapping[str, Place]:
        """By room, in one query: it is asked every second. A room that is left out is not shown."""
        return dict.fromkeys(room_ids, Place())

    def destination(self, route: ResolverMatch, query: QueryDict) -> Place | None:
        """The place at an address, if it is this game's and a party can be called there."""
        return None

    def summons(self, player_id: int) -> Summons | None:
        """Whoever changes it calls `parties.changes.note`."""
        return None

    def profile(self, player: Player, own: bool) -> Json:
        return {}

    def deeds(self, player_id: int, so_far: Counter[str]) -> Mapping[str, int | Rows]:
        """Counts that have no running total. Rows are counted only up to the highest goal."""
        return {}

    def has_news(self, player_id: int) -> bool:
        """Whether something waits to be shown on any page. See `game.parties.news`."""
        return False

    def live(self) -> Json:
        """The dashboard says that nobody plays only while every part's `rooms` is empty."""
        return {"rooms": []}

    def download(self, player: Player) -> Json:
        """All that the game holds on a player. Lists from `download.rows` are streamed."""
        return {}

    def download_admin_work(self, player: Player) -> Json:
        """More keys for the download's `admin_work`."""
        return {}

    def progress(self, player: OuterRef) -> Sequence[Rows]:
        """An idle guest who has any of these rows is not cleared early."""
        return ()

    def erase(self, player_ids: Collection[int]) -> Iterator[None]:
        """Take closed accounts out of the game's records, yielding after each small batch.

        It may be dropped at any yield, and a new call has to go on from there.
        """
        yield from ()

    def before_delete(self, player_ids: Collection[int], reason: str) -> None:
        """Runs after every game's `erase`, in the transaction that deletes the accounts."""


registry: dict[str, LobbyPart] = {}


def register(part: LobbyPart) -> None:
    registry[part.name] = part
