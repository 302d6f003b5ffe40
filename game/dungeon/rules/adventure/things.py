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
_ComesAfter = Annotated[
    str,
    about(_("Comes when this is beaten"), _("A monster or a pack on this map.")),
    slug_of("things", blank=True),
]
_OtherLoot = Annotated[
    str, about(_("Loot table"), _("In place of each monster’s own.")), slug_of("loot", blank=True)
]
_OtherPicture = Annotated[
    str, about(_("Picture"), _("In place of the usual one.")), picture_in("scenery", blank=True)
]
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
        return isinstance(self, Person | Sign | Chest | Door | Lever) and not self.comes_and_goes

    @property
    def comes_and_goes(self) -> bool:
        """Such a thing blocks nothing, since the floor is the same for every hero."""
        return False


class Flagged(Thing, frozen=True, kw_only=True):
    """In a campaign, a hero's own flags decide whether it is there."""

    once: Annotated[
        str, about(_("There only once this flag is set")), slug_of("flags", blank=True)
    ] = ""
    until: Annotated[str, about(_("Gone once this flag is set")), slug_of("flags", blank=True)] = ""

    @property
    def comes_and_goes(self) -> bool:
        return bool(self.once or self.until)


class Person(Flagged, tag="person", frozen=True, kw_only=True):
    title = _("Person")

    name: Annotated[str, about(_("Name")), words(60)]
    picture: Annotated[str, about(_("Picture")), picture_in("people")] = "pedlar"
    says: _Says = ""
    shop: Annotated[str, about(_("Shop")), slug_of("shops", blank=True)] = ""
    stash: Annotated[bool, about(_("Keeps the stash"))] = False
    trainer: Annotated[bool, about(_("Shows the classes"))] = False
    fights_as: Annotated[
        str,
        about(_("Fights as"), _("Once a trigger calls this person to follow the hero.")),
        slug_of("monsters", blank=True),
    ] = ""

    @property
    def comes_and_goes(self) -> bool:
        return bool(self.once or self.until or self.fights_as)


class Sign(Flagged, tag="sign", frozen=True, kw_only=True):
    title = _("Sign")

    says: _Says = ""


class Door(Thing, tag="door", frozen=True, kw_only=True):
    title = _("Door")

    key: Annotated[str, about(_("Needs the key")), slug_of("keys", blank=True)] = ""
    after: _After = ""
    secret: Annotated[bool, about(_("Looks like a cracked wall"))] = False


class Lever(Thing, tag="lever", frozen=True, kw_only=True):
    """Each use throws it the other way. What that does is up to a campaign's triggers."""

    title = _("Lever")


class Plate(Thing, tag="plate", frozen=True, kw_only=True):
    title = _("Plate")

    hidden: Annotated[bool, about(_("Cannot be seen"))] = False


class Chest(Flagged, tag="chest", frozen=True, kw_only=True):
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
    picture: _OtherPicture = ""


class Portal(Flagged, tag="portal", frozen=True, kw_only=True):
    title = _("Portal")

    to: Annotated[str, about(_("Leads to")), slug_of("maps", blank=True)] = ""
    at: Annotated[tuple[_Coordinate, _Coordinate] | None, about(_("Arrives on the tile"))] = None
    game: Annotated[Game | Literal[""], about(_("Or to another game")), one_of(GAMES)] = ""
    after: _After = ""
    picture: _OtherPicture = ""

    def __post_init__(self) -> None:
        if bool(self.to) == bool(self.game):
            raise BadField("to", _("A portal leads to one map, or to one other game."))


class Waystone(Thing, tag="waystone", frozen=True, kw_only=True):
    title = _("Waystone")


class Prop(Flagged, tag="prop", frozen=True, kw_only=True):
    title = _("Prop")

    picture: Annotated[str, about(_("Picture")), picture_in("scenery")]
    solid: Annotated[bool, about(_("Blocks the way"))] = True

    @property
    def blocks(self) -> bool:
        return self.solid and not self.comes_and_goes


class PlacedMonster(Thing, tag="monster", frozen=True, kw_only=True):
    title = _("Monster")

    kind: Annotated[str, about(_("Monster")), slug_of("monsters")]
    level: _Level = 0
    after: _ComesAfter = ""
    loot: _OtherLoot = ""


class PlacedPack(Thing, tag="pack", frozen=True, kw_only=True):
    title = _("Pack")

    kind: Annotated[str, about(_("Pack")), slug_of("packs")]
    level: _Level = 0
    after: _ComesAfter = ""
    loot: _OtherLoot = ""


Foe = PlacedMonster | PlacedPack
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
