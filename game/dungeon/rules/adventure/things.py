"""What an admin places on an Adventure map."""

from typing import Annotated, ClassVar, Literal

from msgspec import Meta

from game.core.words import gettext_noop as _
from game.dungeon.rules.layout import MAX_SIDE, Tile
from game.dungeon.rules.specs import SLUG, BadField, Part, about, one_of, picture_in, slug_of, words

_Coordinate = Annotated[int, Meta(ge=0, lt=MAX_SIDE)]
_Says = Annotated[str, about(_("Says")), words(300)]
_After = Annotated[
    str,
    about(_("Sealed until this is beaten"), _("A monster or a pack on this map.")),
    slug_of("things", blank=True),
]
_Level = Annotated[int, about(_("Level"), _("With 0, one of the map’s."), ge=0, le=100)]
Game = Literal["duel", "forest"]
GAMES = {"": _("None"), "duel": _("BattleScript"), "forest": _("The Forest")}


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
        return isinstance(self, Person | Sign | Chest | Door | Lever)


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

    says: _Says = ""


class Door(Thing, tag="door", frozen=True, kw_only=True):
    title = _("Door")

    key: Annotated[str, about(_("Needs the key")), slug_of("keys", blank=True)] = ""
    after: _After = ""


class Lever(Thing, tag="lever", frozen=True, kw_only=True):
    """Each use throws it the other way. What that does is up to a campaign's triggers."""

    title = _("Lever")


class Plate(Thing, tag="plate", frozen=True, kw_only=True):
    title = _("Plate")

    hidden: Annotated[bool, about(_("Cannot be seen"))] = False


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

    to: Annotated[str, about(_("Leads to")), slug_of("maps", blank=True)] = ""
    at: Annotated[tuple[_Coordinate, _Coordinate] | None, about(_("Arrives on the tile"))] = None
    game: Annotated[Game | Literal[""], about(_("Or to another game")), one_of(GAMES)] = ""
    after: _After = ""

    def __post_init__(self) -> None:
        if bool(self.to) == bool(self.game):
            raise BadField("to", _("A portal leads to one map, or to one other game."))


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
    Person
    | Sign
    | Door
    | Lever
    | Plate
    | Chest
    | Trap
    | Portal
    | Waystone
    | Prop
    | PlacedMonster
    | PlacedPack
)
