"""A whole map as one value. Drafts, versions and play-tests store it as JSON."""

from typing import Annotated, Any, Literal

import msgspec
from django.utils.translation import gettext as _

from game.dungeon.maps.placing import BadThing, check_things, read_thing
from game.dungeon.rules.adventure.things import AnyThing
from game.dungeon.rules.layout import (
    DOWN,
    FLOOR,
    MINION,
    OBSTACLE,
    TREASURE,
    UP,
    BadLayout,
    Layout,
    Theme,
)
from game.dungeon.rules.shapes import Rules

Level = Annotated[int, msgspec.Meta(ge=1, le=100)]
Slug = Annotated[str, msgspec.Meta(pattern=r"\A[-a-zA-Z0-9_]{1,50}\Z")]
RETURN_SECONDS = 30
MOST_MARKS = 4000
"""Of minions, and of treasures. Every player is sent all of them in one frame."""
MOST_IN_ALL = 16_384
"""Of all marks but floor and obstacles. With more, a map might not fit a request or an export."""
MOST_THINGS = 2000
MOST_KEYS = 100


class BadMap(ValueError):
    """Its text is one translated sentence for the admin."""


class Spot(msgspec.Struct, frozen=True, omit_defaults=True, forbid_unknown_fields=True):
    """More about one tile. It fixes a minion or a treasure there, or links stairs of its own."""

    x: Annotated[int, msgspec.Meta(ge=0)]
    y: Annotated[int, msgspec.Meta(ge=0)]
    minion: Slug | None = None
    level: Level | None = None
    item: Slug | None = None
    seconds: Annotated[int, msgspec.Meta(ge=0, le=604_800)] = RETURN_SECONDS
    """Until what is fixed here comes back."""
    to: Slug | None = None

    def on(self, mark: str) -> "Spot | None":
        """With only what means something on a tile of this mark."""
        if mark == MINION:
            return Spot(self.x, self.y, self.minion, self.level, seconds=self.seconds)
        if mark == TREASURE:
            return Spot(self.x, self.y, item=self.item, seconds=self.seconds)
        return Spot(self.x, self.y, to=self.to) if mark in (DOWN, UP) and self.to else None


class Blueprint(msgspec.Struct, frozen=True, forbid_unknown_fields=True):
    name: Annotated[str, msgspec.Meta(max_length=60)]
    rows: tuple[str, ...]
    """A mark for each tile, with no spaces."""
    spots: tuple[Spot, ...] = ()
    theme: Theme = "cellars"
    min_level: Level = 1
    max_level: Level = 5
    easy_minions: Annotated[int, msgspec.Meta(ge=0, le=10_000)] = 0
    easy_level: Level = 2
    entry_level: Level = 1
    hero_fights: bool = True
    down_to: Slug | None = None
    up_to: Slug | None = None
    descend: bool = False
    """Whether heroes can go to `down_to` from anywhere, without stairs."""
    minions: tuple[Slug, ...] = ()
    """The kinds that roam it. With none, every kind does."""
    loot: dict[Slug, Annotated[int, msgspec.Meta(ge=1, le=10_000)]] = {}
    """Weights by item kind. With none, every item up to `max_level` is as likely."""
    rules: Rules = "classic"
    shared: bool = True
    """This and the next four count only under Adventure's rules."""
    arena: bool = False
    packs_return_seconds: Annotated[int, msgspec.Meta(ge=5, le=604_800)] | None = None
    things: Annotated[tuple[AnyThing, ...], msgspec.Meta(max_length=MOST_THINGS)] = ()
    keys: Annotated[
        dict[Slug, Annotated[str, msgspec.Meta(max_length=60)]], msgspec.Meta(max_length=MOST_KEYS)
    ] = {}
    """The name of each key that its doors and chests use."""
    version: Literal[1] = 1

    @classmethod
    def read(cls, data: Any) -> "Blueprint":
        """From JSON's types, checked and in the one order in which equal maps compare equal."""
        try:
            given, layout = _read_parts(data)
        except BadThing as bad:
            raise BadMap(str(bad)) from None
        except BadLayout as bad:
            raise BadMap(_(bad.template) % bad.params) from None
        except (msgspec.ValidationError, UnicodeError) as error:
            raise BadMap(_("This is no map: %(reason)s.") % {"reason": error}) from None
        name = " ".join(given.name.split())
        if not name or not name.isprintable():
            raise BadMap(_("The map needs a name, of letters that can be shown."))
        if given.min_level > given.max_level:
            raise BadMap(_("The highest level of minions is below the lowest."))
        if (
            sum(len(row) - row.count(FLOOR) - row.count(OBSTACLE) for row in layout.rows)
            > MOST_IN_ALL
        ):
            message = _(
                "A map holds at most %(most)s minions, treasures, arrivals and stairs in all."
            )
            raise BadMap(message % {"most": MOST_IN_ALL})
        keys = {slug: " ".join(it.split()) or slug for slug, it in sorted(given.keys.items())}
        if odd := [slug for slug, it in keys.items() if not it.isprintable()]:
            message = _("The key “%(key)s” needs a name, of letters that can be shown.")
            raise BadMap(message % {"key": odd[0]})
        by_tile = {(spot.y, spot.x): spot for spot in given.spots}
        spots = (
            spot.on(layout.rows[y][x])
            for (y, x), spot in sorted(by_tile.items())
            if layout.is_floor((x, y))
        )
        return msgspec.structs.replace(
            given,
            name=name,
            rows=layout.rows,
            spots=tuple(filter(None, spots)),
            minions=tuple(sorted(set(given.minions))),
            loot=dict(sorted(given.loot.items())),
            things=tuple(sorted(given.things, key=lambda it: (it.y, it.x))),
            keys=keys,
        )

    @property
    def json(self) -> dict[str, Any]:
        data: dict[str, Any] = msgspec.json.decode(msgspec.json.encode(self))
        return data

    @property
    def layout(self) -> Layout:
        return Layout(self.rows)

    def check_playable(self) -> None:
        """A draft may be too crowded for now, so `read` lets it pass."""
        marks = "".join(self.rows)
        if max(marks.count(MINION), marks.count(TREASURE)) > MOST_MARKS:
            message = _("A map holds at most %(most)s minions and %(most)s treasures.")
            raise BadMap(message % {"most": MOST_MARKS})

    def but(self, **changes: Any) -> "Blueprint":
        return self.read(self.json | msgspec.to_builtins(changes))


def _read_parts(data: Any) -> tuple[Blueprint, Layout]:
    try:
        given = msgspec.convert(data, Blueprint)
    except (msgspec.ValidationError, UnicodeError):
        # If a thing is at fault, its own error names it.
        things = data.get("things") if isinstance(data, dict) else None
        if isinstance(things, list | tuple):
            if len(things) > MOST_THINGS:
                message = _("A map holds at most %(most)s things.")
                raise BadThing(message % {"most": MOST_THINGS}) from None
            for thing in things:
                if isinstance(thing, dict):
                    read_thing(thing)
        raise
    layout = Layout.read("\n".join(given.rows))
    check_things(given.things, layout)
    return given, layout
