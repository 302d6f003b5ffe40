"""A whole campaign as one value. A file, a draft and a published version all have this shape."""

from collections.abc import Iterator
from typing import Annotated, Any, Literal

import msgspec
from msgspec import Meta

from game.core.words import gettext_noop as _
from game.dungeon.rules import spec_fields
from game.dungeon.rules.adventure import catalog
from game.dungeon.rules.adventure.things import AnyThing
from game.dungeon.rules.campaigns.triggers import Action, Answer, Condition, Trigger
from game.dungeon.rules.gear import GEAR_KINDS, RARITY_NAMES, Affix, Rarity
from game.dungeon.rules.layout import ARRIVAL, FLOOR, MAX_SIDE, OBSTACLE, Layout, Theme
from game.dungeon.rules.specs import (
    SLUG,
    BadField,
    Part,
    Spec,
    about,
    one_of,
    only_if,
    picture_in,
    slug_of,
    words,
)

MOST_MAPS = 100
MOST_TILES = 500_000
MOST_THINGS_ON_A_MAP = 2000
MOST_THINGS = 10_000
MOST_TRIGGERS = 3000
MOST_QUESTS = 200
MOST_STEPS = 20
MOST_ENTRIES = 1000
"""Of keys, and of each other table."""
TABLES = "moves", "monsters", "packs", "loot", "shops", "affixes", "items"
"""The content that a campaign can have of its own. In a file, a table's key is the slug."""

Slug = Annotated[str, Meta(pattern=SLUG)]
_Name = Annotated[str, Meta(min_length=1), words(60)]
_Level = Annotated[int, Meta(ge=1, le=100)]
_Table = Meta(max_length=MOST_ENTRIES)
_NUMBER = {"ge": 0, "le": 32_767}
_ITEM_KINDS = {
    "weapon": _("Weapon"),
    "armour": _("Armour"),
    "charm": _("Charm (gear)"),
    "spell": _("Spell"),
    "health_potion": _("Health potion"),
    "mana_potion": _("Mana potion"),
}


class Map(Part, frozen=True, kw_only=True, omit_defaults=True):
    name: _Name
    theme: Theme = "cellars"
    music: Theme | None = None
    """Another theme's tune."""
    levels: tuple[_Level, _Level] = (1, 1)
    shared: bool = False
    packs_return_seconds: Annotated[int, Meta(ge=5, le=604_800)] | None = None
    rows: Annotated[
        tuple[Annotated[str, Meta(min_length=1, max_length=MAX_SIDE)], ...],
        Meta(min_length=1, max_length=MAX_SIDE),
    ]
    things: Annotated[tuple[AnyThing, ...], Meta(max_length=MOST_THINGS_ON_A_MAP)] = ()

    def __post_init__(self) -> None:
        if self.levels[0] > self.levels[1]:
            raise BadField("levels", _("Give the lowest level first."))
        for number, row in enumerate(self.rows):
            if set(row) - {FLOOR, OBSTACLE, ARRIVAL}:
                raise BadField(f"rows[{number}]", _("A row has only the marks . # and @."))
            if len(row) != len(self.rows[0]):
                raise BadField(f"rows[{number}]", _("This row is not as long as the first."))

    @property
    def layout(self) -> Layout:
        return Layout(self.rows)


class Step(Part, frozen=True, kw_only=True, omit_defaults=True):
    text: Annotated[str, Meta(min_length=1), words(200)]
    done: Condition
    at: Slug | None = None
    """The thing to point the way to. With none, the page finds it from the triggers."""


class Quest(Part, frozen=True, kw_only=True, omit_defaults=True):
    name: _Name
    begins: Slug
    steps: Annotated[tuple[Step, ...], Meta(min_length=1, max_length=MOST_STEPS)]
    main: bool = False
    """While one such is open, the page does not turn to another by itself."""


class QuestItem(Part, frozen=True, kw_only=True, omit_defaults=True):
    name: Annotated[_Name, about(_("The item’s name"))]
    picture: Annotated[str, about(_("Picture")), picture_in("keepsakes")] = "parcel"
    most: Annotated[int, about(_("The most that a hero can hold"), ge=1, le=100)] = 10


class Item(Spec, frozen=True, kw_only=True):
    """Gear, a spell or a potion. Its numbers mean what they do in an item kind for Adventure."""

    kind: Annotated[
        Literal["weapon", "armour", "charm", "spell", "health_potion", "mana_potion"],
        about(_("Kind")),
        one_of(_ITEM_KINDS),
    ]
    picture: Annotated[str, about(_("Picture")), picture_in("items")]
    level: Annotated[int, about(_("Level"), ge=1, le=100)] = 1
    attack: Annotated[
        int, about(_("Attack"), None, **_NUMBER), only_if("kind", ["weapon", "charm", "spell"])
    ] = 0
    defence: Annotated[
        int, about(_("Defence"), None, **_NUMBER), only_if("kind", ["armour", "charm"])
    ] = 0
    mana_cost: Annotated[
        int, about(_("Mana cost"), None, **_NUMBER), only_if("kind", ["spell"])
    ] = 0
    points: Annotated[
        int, about(_("Points"), None, **_NUMBER), only_if("kind", ["health_potion", "mana_potion"])
    ] = 0
    worth: Annotated[int, about(_("Worth"), _("The gold that a shop pays."), **_NUMBER)] = 0
    rarity: Annotated[
        Rarity, about(_("Lowest rarity")), one_of(RARITY_NAMES), only_if("kind", GEAR_KINDS)
    ] = "common"
    affix: Annotated[
        str,
        about(_("Its own affix"), _("Every piece has it, as the first of those of its rarity.")),
        slug_of("affixes", blank=True),
        only_if("kind", GEAR_KINDS),
    ] = ""

    def __post_init__(self) -> None:
        if self.affix and (self.kind not in GEAR_KINDS or self.rarity == "common"):
            raise BadField("affix", _("Only gear that is rare or better has an affix."))
        if self.kind.endswith("potion") and not self.points:
            raise BadField("points", _("A potion has to restore something."))


ITEM_COLUMNS = [it for it in Item.__struct_fields__ if it not in ("text", "rarity", "affix")]
"""Those that the site's item kinds have too."""


class Campaign(Part, frozen=True, kw_only=True, omit_defaults=True):
    format: Literal[1]
    slug: Slug
    name: _Name
    text: Annotated[str, words(200)] = ""
    """For the home page."""
    start: Slug
    maps: Annotated[dict[Slug, Map], Meta(min_length=1, max_length=MOST_MAPS)]
    keys: Annotated[dict[Slug, _Name], _Table] = {}
    flags: Annotated[dict[Slug, Annotated[str, Meta(max_length=60)]], _Table] = {}
    """Names for the maker to show. A flag needs no entry here."""
    quest_items: Annotated[dict[Slug, QuestItem], _Table] = {}
    quests: Annotated[dict[Slug, Quest], Meta(max_length=MOST_QUESTS)] = {}
    triggers: Annotated[tuple[Trigger, ...], Meta(max_length=MOST_TRIGGERS)] = ()
    moves: Annotated[dict[Slug, catalog.Move], _Table] = {}
    monsters: Annotated[dict[Slug, catalog.Monster], _Table] = {}
    packs: Annotated[dict[Slug, catalog.Pack], _Table] = {}
    loot: Annotated[dict[Slug, catalog.LootTable], _Table] = {}
    shops: Annotated[dict[Slug, catalog.Shop], _Table] = {}
    affixes: Annotated[dict[Slug, Affix], _Table] = {}
    items: Annotated[dict[Slug, Item], _Table] = {}
    translations: dict[str, dict[str, str]] = {}
    """By language, and then by the original text."""

    def __post_init__(self) -> None:
        maps = self.maps.values()
        if sum(len(it.rows) * len(it.rows[0]) for it in maps) > MOST_TILES:
            raise BadField("maps", _("A campaign has at most 500,000 tiles."))
        if sum(len(it.things) for it in maps) > MOST_THINGS:
            raise BadField("maps", _("A campaign has at most 10,000 things."))

    @classmethod
    def of(cls, data: dict[str, Any]) -> "Campaign":
        """Raises msgspec's own errors. What an admin brings goes through `campaigns.reading`."""
        own = {
            table: {slug: fields | {"slug": slug} for slug, fields in data[table].items()}
            for table in TABLES
            if table in data
        }
        return msgspec.convert(data | own, cls)

    @property
    def data(self) -> dict[str, Any]:
        """In JSON's types, and as a file has it."""
        data: dict[str, Any] = msgspec.json.decode(msgspec.json.encode(self))
        for table in TABLES:
            for fields in data.get(table, {}).values():
                del fields["slug"]
        return data

    def placed(self) -> Iterator[tuple[str, AnyThing]]:
        """Each thing, after its map's slug."""
        return ((slug, thing) for slug, it in self.maps.items() for thing in it.things)

    def specs(self) -> Iterator[tuple[str, Spec]]:
        """Each piece of its own content, after its table."""
        return ((table, spec) for table in TABLES for spec in getattr(self, table).values())

    def texts(self) -> list[str]:
        """All that players read in it, and so all that can be translated."""
        found = [self.name, self.text, *(it.name for it in self.maps.values()), *self.keys.values()]
        found += (it.name for it in self.quest_items.values())
        found += (text for _map, it in self.placed() for text in spec_fields.texts(it))
        for quest in self.quests.values():
            found += [quest.name, *(step.text for step in quest.steps)]
        for _path, part in (it for trigger in self.triggers for it in trigger.parts()):
            if isinstance(part, Answer):
                found.append(part.text)
            elif isinstance(part, Action):
                found.append(part.say or part.ask or part.end or "")
        for _table, spec in self.specs():
            found += [spec.name, spec.text, *spec_fields.texts(spec)]
        return [text for text in dict.fromkeys(found) if text]
