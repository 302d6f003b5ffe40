"""A campaign's maps and own content, as realms load them: under their slugs on the site."""

from collections.abc import Mapping
from dataclasses import replace
from hashlib import blake2b
from typing import Any, TypeVar

import msgspec

from game.dungeon.rules import kinds, spec_fields, things
from game.dungeon.rules.adventure.catalog import Catalog
from game.dungeon.rules.campaigns import document
from game.dungeon.rules.campaigns.story import Story
from game.dungeon.rules.gear import Affix

S = TypeVar("S", bound=msgspec.Struct)
_ONLY_WITH_GEAR: dict[str, dict[str, Any]] = {
    "affixes": {"bearers": ()},
    "moves": {},
    "monsters": {"roams": ()},
}
"""What keeps a portable piece from turning up by itself on other maps."""


def on_map(story: Story, slug: str, site: kinds.Content) -> kinds.Content:
    """`site` has the site's content. Its map does not matter."""
    own = {
        table: getattr(site.catalog, table) | _table(story, table)
        for table in document.TABLES
        if table != "items"
    }
    catalog: Catalog = replace(site.catalog, **own)
    ways = {
        on_site: things.Way(on_site, it.name, levels=it.levels, campaign=story.slug)
        for on_site, own_slug in story.own_maps.items()
        for it in [story.campaign.maps[own_slug]]
    }
    return replace(
        site,
        map=_map(story, slug),
        items=site.items | item_kinds(story, catalog.affixes),
        ways={**site.ways, **ways},
        catalog=catalog,
        story=story,
    )


def portable(story: Story) -> Catalog:
    """Its affixes and spells, with all that they need, so that its items work on any map."""
    own, found = story.campaign, dict[str, dict[str, Any]](affixes={}, moves={}, monsters={})
    wanted = [("affixes", slug) for slug in own.affixes]
    wanted += (("moves", slug) for slug, it in own.moves.items() if it.spell in own.items)
    for table, slug in wanted:
        spec, on_site = getattr(own, table).get(slug), story.on_site(table, slug)
        if spec and on_site not in found[table]:
            wanted += (it for it in spec_fields.references(spec) if it[0] in found)
            changes = {"slug": on_site} | _ONLY_WITH_GEAR[table]
            if table == "moves" and spec.spell not in own.items:
                changes["spell"] = ""
            found[table][on_site] = msgspec.structs.replace(_renamed(story, spec), **changes)
    return Catalog(**found)


def item_kinds(story: Story, affixes: Mapping[str, Affix]) -> dict[str, kinds.ItemKind]:
    found = {}
    for slug, item in _table(story, "items").items():
        fields = msgspec.structs.asdict(item)
        del fields["text"]
        found[slug] = kinds.ItemKind(**fields, adventure=True, campaign=story.slug, affixes=affixes)
    return found


def _map(story: Story, slug: str) -> kinds.Map:
    it = story.campaign.maps[slug]
    placed = tuple(_renamed(story, thing) for thing in it.things)
    # Only a change to where things stand lays a running realm out anew.
    plan = [(type(thing).__name__, thing.id, thing.tile, thing.blocks) for thing in placed]
    return kinds.Map(
        story.on_site("maps", slug),
        it.name,
        it.layout,
        things.marked_on(it.layout),
        *it.levels,
        easy_minions=0,
        easy_level=1,
        loot=(),
        theme=it.theme,
        music=it.music,
        hero_fights=False,
        edition=int.from_bytes(blake2b(repr(sorted(plan)).encode(), digest_size=6).digest()),
        rules="adventure",
        shared=it.shared,
        packs_return_seconds=it.packs_return_seconds,
        adventure_things=placed,
        keys=story.campaign.keys,
    )


def _table(story: Story, table: str) -> dict[str, msgspec.Struct]:
    specs = getattr(story.campaign, table).items()
    slugs = ((story.on_site(table, slug), spec) for slug, spec in specs)
    return {slug: msgspec.structs.replace(_renamed(story, it), slug=slug) for slug, it in slugs}


def _renamed(story: Story, value: S) -> S:
    def on_site(field: spec_fields.Field, slug: str) -> str:
        own = field.kind == "slug" and field.source in (*document.TABLES, "maps")
        # What an affix replaces is a class's move, and classes are the site's.
        return story.on_site(field.source, slug) if own and field.name != "replaces" else slug

    return spec_fields.rewritten(value, on_site)
