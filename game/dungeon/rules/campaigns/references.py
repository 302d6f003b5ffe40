"""Mistakes with which a campaign cannot even be loaded: above all, names that name nothing."""

from collections.abc import Collection, Iterator, Mapping
from dataclasses import dataclass, field, replace
from itertools import islice
from typing import Any

from msgspec import Struct

from game.core.words import gettext_noop as _
from game.dungeon.rules import spec_fields
from game.dungeon.rules.adventure import things as t
from game.dungeon.rules.campaigns.document import Campaign
from game.dungeon.rules.campaigns.findings import Finding, nearest
from game.dungeon.rules.campaigns.story import Story
from game.dungeon.rules.campaigns.triggers import Action, Condition, Trigger
from game.dungeon.rules.layout import Tile

MOST_MISTAKES = 50
_UNKNOWN = {
    "maps": _("There is no map “%(name)s”."),
    "things": _("There is no thing “%(name)s”."),
    "keys": _("There is no key “%(name)s”."),
    "items": _("There is no item “%(name)s”."),
    "moves": _("There is no move “%(name)s”."),
    "monsters": _("There is no monster “%(name)s”."),
    "packs": _("There is no pack “%(name)s”."),
    "loot": _("There is no loot table “%(name)s”."),
    "affixes": _("There is no affix “%(name)s”."),
    "shops": _("There is no shop “%(name)s”."),
    "pictures": _("There is no picture “%(name)s”."),
}
ON_THIS_MAP: dict[str, tuple[Any, str]] = {
    "after": (t.Foe, _("“%(name)s” is no monster or pack on the map “%(map)s”.")),
    "open": (t.Door, _("“%(name)s” is no door on the map “%(map)s”.")),
    "pulled": (t.Lever, _("“%(name)s” is no lever on the map “%(map)s”.")),
    **dict.fromkeys(
        ["call", "dismiss", "called"],
        (t.Foe | t.Person, _("“%(name)s” is no monster, pack or person on the map “%(map)s”.")),
    ),
    "spring": (t.Trap, _("“%(name)s” is no trap on the map “%(map)s”.")),
    "by": (t.Person, _("“%(name)s” is no person on the map “%(map)s”.")),
}


@dataclass(frozen=True)
class Site:
    """What a campaign may name besides its own."""

    slugs: Mapping[str, Collection[str]]
    """By table."""
    pictures: Mapping[str, Collection[str]]
    """By folder."""
    wares: Mapping[str, Collection[str]] = field(default_factory=dict)
    """By shop."""
    retired: Collection[str] = ()
    """The items that no shop sells any more."""


def mistakes(campaign: Campaign, site: Site) -> list[Finding]:
    return list(islice(_Proofreader(Story(campaign), site).read(), MOST_MISTAKES))


def _mistake(template: str, **params: object) -> Finding:
    return Finding("mistake", template, params)


def _at(found: Iterator[Finding], **place: Any) -> Iterator[Finding]:
    return (replace(it, **place) for it in found)


class _Proofreader:
    def __init__(self, story: Story, site: Site) -> None:
        self._story, self._campaign, self._site = story, story.campaign, site
        self._standing = {(slug, it.tile): it for slug, it in story.campaign.placed()}

    def read(self) -> Iterator[Finding]:
        campaign, ids = self._campaign, set[str]()
        yield from _at(self._start(), path="start")
        for slug, the_map in campaign.maps.items():
            for number, thing in enumerate(the_map.things):
                path = f"maps.{slug}.things[{number}]"
                yield from _at(self._thing(slug, thing, ids), path=path, map=slug, thing=thing.id)
        for table, spec in campaign.specs():
            yield from _at(self._names_in(spec), path=f"{table}.{spec.slug}")
        for slug, item in campaign.quest_items.items():
            yield from _at(self._quest_item(slug, item), path=f"quest_items.{slug}")
        for slug, quest in campaign.quests.items():
            for number, step in enumerate(quest.steps):
                found = self._step(step.done, step.at)
                yield from _at(found, path=f"quests.{slug}.steps[{number}]", quest=slug)
        for number, trigger in enumerate(campaign.triggers):
            yield from _at(self._trigger(trigger, f"triggers[{number}]"), trigger=number)

    def _known(self, table: str, name: str, *among: Collection[str]) -> Iterator[Finding]:
        among = among or (getattr(self._campaign, table), self._site.slugs.get(table, ()))
        if not any(name in it for it in among):
            near = nearest(name, (slug for it in among for slug in it))
            yield Finding("unknown", _UNKNOWN[table], {"name": name}, nearest=near)

    def _names_in(self, value: Struct) -> Iterator[Finding]:
        for table, slug in spec_fields.references(value):
            if table not in ("things", "flags"):
                yield from self._known(table, slug)
        for folder, picture in spec_fields.pictures(value):
            yield from self._known("pictures", picture, self._site.pictures.get(folder, ()))

    def _here(self, word: str, name: str, the_map: str) -> Iterator[Finding]:
        kind, template = ON_THIS_MAP[word]
        fitting = [it.id for it in self._campaign.maps[the_map].things if isinstance(it, kind)]
        if name not in fitting:
            params = {"name": name, "map": the_map}
            yield Finding("unknown", template, params, nearest=nearest(name, fitting))
        elif word != "by" and getattr(self._story.things[name], "fights_as", None) == "":
            yield _mistake(_("“%(name)s” cannot follow a hero. Say what it fights as."), name=name)

    def _start(self) -> Iterator[Finding]:
        start = self._campaign.start
        yield from self._known("maps", start, self._campaign.maps)
        if start in self._campaign.maps:
            yield from _at(self._arrival(start, None), map=start)

    def _arrival(self, slug: str, tile: Tile | None) -> Iterator[Finding]:
        layout = self._campaign.maps[slug].layout
        if tile is None:
            if not layout.arrivals:
                yield _mistake(_("The map “%(map)s” has no tile where heroes arrive."), map=slug)
        elif not layout.is_floor(tile) or getattr(
            self._standing.get((slug, tile)), "blocks", False
        ):
            template = _("The tile (%(x)s, %(y)s) of the map “%(map)s” is not free floor.")
            yield _mistake(template, map=slug, x=tile[0], y=tile[1])

    def _thing(self, slug: str, thing: t.AnyThing, ids: set[str]) -> Iterator[Finding]:
        layout, about = self._campaign.maps[slug].layout, {"id": thing.id, "x": thing.x}
        if thing.id in ids:
            yield _mistake(_("Two things have the id “%(id)s”."), id=thing.id)
        ids.add(thing.id)
        if not layout.is_floor(thing.tile) or self._standing[slug, thing.tile] is not thing:
            template = _("The thing “%(id)s” needs a floor tile of its own, at (%(x)s, %(y)s).")
            yield _mistake(template, y=thing.y, **about)
        elif thing.blocks and layout.mark_at(thing.tile) == "@":
            yield _mistake(_("The thing “%(id)s” blocks a tile where heroes arrive."), id=thing.id)
        yield from self._names_in(thing)
        if after := getattr(thing, "after", ""):
            yield from self._here("after", after, slug)
        if isinstance(thing, t.Portal) and thing.to in self._campaign.maps:
            yield from self._arrival(thing.to, thing.at)

    def _quest_item(self, slug: str, item: Struct) -> Iterator[Finding]:
        yield from self._names_in(item)
        if slug in self._campaign.items:
            yield _mistake(_("An item and a quest item share the slug “%(name)s”."), name=slug)

    def _step(self, done: Condition, at: str | None) -> Iterator[Finding]:
        if done.pulled or done.not_pulled:
            yield _mistake(_("A step cannot test a lever. Have the lever’s trigger set a flag."))
        elif done.called or done.not_called:
            yield _mistake(_("A step cannot test who has been called. Test a flag instead."))
        else:
            yield from self._word(done, "")
        if at:
            yield from self._known("things", at, self._story.things)

    def _trigger(self, trigger: Trigger, path: str) -> Iterator[Finding]:
        if found := list(_at(self._when(trigger), path=f"{path}.when")):
            yield from found
            return
        place = self._story.whereabouts(self._story.occasion(trigger))
        for inner, part in trigger.parts():
            if isinstance(part, Condition | Action):
                yield from _at(self._word(part, place["map"]), path=path + inner, **place)

    def _when(self, trigger: Trigger) -> Iterator[Finding]:
        when, story, name = trigger.when, self._story, trigger.when.value
        maps = self._campaign.maps if when.enter else {}
        yield from self._known("things", name, story.things, maps)
        if not (thing := story.things.get(name)):
            return
        if name in maps:
            yield _mistake(_("“%(name)s” is both a thing and a map. Rename one."), name=name)
        elif when.kill and not isinstance(thing, t.Foe):
            yield _mistake(_("“%(name)s” is no monster or pack."), name=name)
        elif (
            when.enter and (thing.blocks or thing.comes_and_goes) and not isinstance(thing, t.Door)
        ):
            yield _mistake(_("Nobody can step onto “%(name)s”."), name=name)
        elif when.talk or when.use:
            if isinstance(thing, t.Foe | t.Plate | t.Trap):
                yield _mistake(_("“%(name)s” cannot be used or talked to."), name=name)
            elif isinstance(thing, t.Portal) and any(it.ask for it in trigger.then):
                yield _mistake(_("The portal “%(name)s” cannot wait for an answer."), name=name)

    def _word(self, part: Condition | Action, the_map: str) -> Iterator[Finding]:
        word, name, campaign = part.word.removeprefix("not_"), part.value, self._campaign
        if word in ("key", "give_key"):
            yield from self._known("keys", name)
        elif word in ("item", "give_item", "take_item"):
            kinds = campaign.quest_items, campaign.items, self._site.slugs.get("items", ())
            yield from self._known("items", name, *kinds)
            count = (part.count if isinstance(part, Action) else part.at_least) or 1
            if name in campaign.quest_items and count > (most := campaign.quest_items[name].most):
                template = _("A hero holds at most %(most)s of “%(name)s”.")
                yield _mistake(template, most=most, name=name)
        elif word in ON_THIS_MAP:
            yield from self._here(word, name, the_map)
        if isinstance(part, Action) and part.by:
            yield from self._here("by", part.by, the_map)
