"""What an admin places on an Adventure map."""

from typing import Annotated, ClassVar

from msgspec import Meta

from game.core.words import gettext_noop as _
from game.dungeon.rules.layout import MAX_SIDE, Tile
from game.dungeon.rules.specs import SLUG, Part, about, picture_in, slug_of, words

_Coordinate = Annotated[int, Meta(ge=0, lt=MAX_SIDE)]
_Says = Annotated[str, about(_("Says")), words(300)]
_After = Annotated[
    str,
    about(_("Sealed until this is beaten"), _("A monster or a pack on this map.")),
    slug_of("things", blank=True),
]
_Level = Annotated[int, about(_("Level"), _("With 0, one of the map’s."), ge=0, le=100)]


class Thing(Part, tag_field="type", frozen=True, kw_only=True, omit_defaults=True):
    title: ClassVar[str]

    id: Annotated[str, Meta(pattern=SLUG)]
    x: _Coordinate
    y: _Coordinate

    @property
    def tile(self) -> Tile:
        return self.x, self.y

    @property
    def blocks(self) -> bool:
        """A door does only while it is shut."""
        return isinstance(self, Person | Sign | Chest | Door)


class Person(Thing, tag="person", frozen=True, kw_only=True):
    title = _("Person")

    name: Annotated[str, about(_("Name")), words(60)]
    picture: Annotated[str, about(_("Picture")), picture_in("people")] = "pedlar"
    says: _Says = ""
    shop: Annotated[str, about(_("Shop")), slug_of("shops", blank=True)] = ""
    stash: Annotated[bool, about(_("Keeps the stash"))] = False
    trainer: Annotated[bool, about(_("Shows the classes"))] = False


class Sign(Thing, tag="sign", frozen=True, kw_only=True):
    title = _("Sign")

    says: _Says


class Door(Thing, tag="door", frozen=True, kw_only=True):
    title = _("Door")

    key: Annotated[str, about(_("Needs the key")), slug_of("keys", blank=True)] = ""
    after: _After = ""


class Chest(Thing, tag="chest", frozen=True, kw_only=True):
    """It pays each hero once, in whichever realm."""

    title = _("Chest")

    loot: Annotated[str, about(_("Loot table")), slug_of("loot", blank=True)] = ""
    key: Annotated[str, about(_("Holds the key")), slug_of("keys", blank=True)] = ""
    after: _After = ""


class Trap(Thing, tag="trap", frozen=True, kw_only=True):
    title = _("Trap")

    move: Annotated[
        str, about(_("Move"), _("Aimed at the hero who steps on it.")), slug_of("moves")
    ]


class Portal(Thing, tag="portal", frozen=True, kw_only=True):
    title = _("Portal")

    to: Annotated[str, about(_("Leads to")), slug_of("maps")]
    at: Annotated[tuple[_Coordinate, _Coordinate] | None, about(_("Arrives on the tile"))] = None
    after: _After = ""


class Waystone(Thing, tag="waystone", frozen=True, kw_only=True):
    title = _("Waystone")


class Prop(Thing, tag="prop", frozen=True, kw_only=True):
    title = _("Prop")

    picture: Annotated[str, about(_("Picture")), picture_in("scenery")]
    solid: Annotated[bool, about(_("Blocks the way"))] = True

    @property
    def blocks(self) -> bool:
        return self.solid


class PlacedMonster(Thing, tag="monster", frozen=True, kw_only=True):
    title = _("Monster")

    kind: Annotated[str, about(_("Monster")), slug_of("monsters")]
    level: _Level = 0


class PlacedPack(Thing, tag="pack", frozen=True, kw_only=True):
    title = _("Pack")

    kind: Annotated[str, about(_("Pack")), slug_of("packs")]
    level: _Level = 0


AnyThing = (
    Person | Sign | Door | Chest | Trap | Portal | Waystone | Prop | PlacedMonster | PlacedPack
)
