"""Copying into a campaign what it names of this site's content, and another site would lack."""

from collections import deque
from collections.abc import Iterator
from itertools import chain, count
from typing import Any

import msgspec
from django.utils.translation import gettext as _
from msgspec.structs import replace

from game.dungeon import models
from game.dungeon.content import tables
from game.dungeon.files.campaigns import names
from game.dungeon.files.sketch import listed
from game.dungeon.rules import spec_fields
from game.dungeon.rules.adventure.catalog import LootTable, Shop
from game.dungeon.rules.campaigns.document import ITEM_COLUMNS, TABLES, Campaign, Item
from game.dungeon.rules.gear import GEAR_KINDS
from game.dungeon.rules.specs import Spec
from game.languages.models import Phrase
from game.workshop.models import Shipped

_SHIPPED_KEYS = {"items": "item:", "maps": "map:"}


def gathered(campaign: Campaign) -> tuple[Campaign, list[str]]:
    """With notes on what would still differ on another site."""
    gatherer = _Gatherer(campaign)
    whole = gatherer.gather()
    return replace(whole, translations=_translations(whole)), list(gatherer.notes())


def _translations(campaign: Campaign) -> dict[str, dict[str, str]]:
    """In the order of the texts. The campaign's own overrule the site's."""
    order = {text: number for number, text in enumerate(campaign.texts())}
    books: dict[str, dict[str, str]] = {}
    for language, source, text in Phrase.objects.values_list("language", "source", "text"):
        if source in order:
            books.setdefault(language, {})[source] = text
    for language, book in campaign.translations.items():
        books[language] = books.get(language, {}) | book
    return {
        language: dict(sorted(book.items(), key=lambda it: (order.get(it[0], len(order)), it[0])))
        for language, book in sorted(books.items())
    }


class _Gatherer:
    def __init__(self, campaign: Campaign) -> None:
        self._campaign = campaign
        self._shipped = set(Shipped.objects.values_list("key", flat=True))
        self._items = models.ItemKind.objects.in_bulk()
        self._site: dict[str, dict[str, Any]] = {
            table: {row.pk: row.spec for row in models.TABLES[table]._default_manager.all()}
            for table in TABLES
            if table != "items"
        }
        self._site["items"] = self._items
        self._taken = {table: set(getattr(campaign, table)) for table in TABLES}
        self._taken["items"] |= set(campaign.quest_items)
        self._copies: dict[tuple[str, str], str] = {}
        """By table and slug on the site: the slug in the file."""
        self._to_copy = deque[tuple[str, str]]()
        self._left_on_site = set[tuple[str, str]]()

    def gather(self) -> Campaign:
        for slug in sorted(names.items_in_triggers(self._campaign) - self._taken["items"]):
            self._in_file("items", slug)
        campaign = names.rewritten(self._campaign, self._named_by_campaign)
        own = {table: dict(getattr(campaign, table)) for table in TABLES}
        while self._to_copy:
            table, slug = key = self._to_copy.popleft()
            spec = spec_fields.rewritten(self._spec(table, slug), self._named_by_site)
            own[table][self._copies[key]] = replace(spec, slug=self._copies[key])
        return replace(campaign, **{table: dict(sorted(it.items())) for table, it in own.items()})

    def notes(self) -> Iterator[str]:
        shipped, left = tables.catalog(), sorted(self._left_on_site)
        if maps := [slug for table, slug in left if table == "maps"]:
            message = _(
                "Portals lead to these maps of this site, which the file does not hold: %(names)s. "
                "Export each as a Tiled map, and import it on the other site first."
            )
            yield message % {"names": listed(maps, most=len(maps))}
        changed = [
            slug
            for table, slug in left
            if (original := getattr(shipped, table, {}).get(slug))
            and original != self._site[table].get(slug)
        ]
        if changed:
            message = _(
                "These are shipped, so another site uses its own, without this site’s changes: "
                "%(names)s."
            )
            yield message % {"names": listed(changed, most=20)}
        items = (self._items[slug] for table, slug in self._copies if table == "items")
        if classic := sorted(it.pk for it in items if it.kind in GEAR_KINDS and not it.adventure):
            message = _(
                "These Classic items became the campaign’s own, so their numbers will grow with "
                "their level, as Adventure’s do: %(names)s."
            )
            yield message % {"names": listed(classic, most=20)}

    def _named_by_campaign(self, field: spec_fields.Field, slug: Any) -> Any:
        if field.kind != "slug" or slug in getattr(self._campaign, field.source, ()):
            return slug
        if field.source == "maps" and slug and not self._is_shipped("maps", slug):
            self._left_on_site.add(("maps", slug))
        return self._named_by_site(field, slug)

    def _named_by_site(self, field: spec_fields.Field, slug: Any) -> Any:
        known = field.kind == "slug" and field.source in TABLES and field.name != "replaces"
        return self._in_file(field.source, slug) if known else slug

    def _in_file(self, table: str, slug: str) -> str:
        """The slug by which the file names a piece of the site's."""
        if slug not in self._site[table]:
            return slug
        # Even a shipped one is copied if one of the campaign's own would hide it.
        if self._is_shipped(table, slug) and slug not in self._taken[table]:
            self._left_on_site.add((table, slug))
            return slug
        return self._copy(table, slug)

    def _copy(self, table: str, slug: str) -> str:
        key, taken = (table, slug), self._taken[table]
        if key in self._copies:
            return self._copies[key]
        others = (it for n in count(2) if (it := f"{slug[:45]}-{n}") not in self._site[table])
        self._copies[key] = next(it for it in chain([slug], others) if it not in taken)
        taken.add(self._copies[key])
        self._to_copy.append(key)
        if table == "items":
            self._bring_move_of(slug)
        return self._copies[key]

    def _bring_move_of(self, spell: str) -> None:
        """A spell does not name its move: the move names the spell."""
        own = self._campaign
        if spell in own.items or all(it.spell != spell for it in own.moves.values()):
            for move in self._site["moves"].values():
                if move.spell == spell:
                    self._copy("moves", move.slug)

    def _is_shipped(self, table: str, slug: str) -> bool:
        return _SHIPPED_KEYS.get(table, f"adventure:{table}:") + slug in self._shipped

    def _spec(self, table: str, slug: str) -> Spec:
        """Without retired items, which would be for sale again as the campaign's own."""
        found = self._site[table][slug]
        if table == "items":
            columns = {it: getattr(found, it) for it in ITEM_COLUMNS}
            return msgspec.convert(columns, Item)
        if isinstance(found, Shop | LootTable):
            name = "wares" if isinstance(found, Shop) else "drops"
            in_use = (it for it in getattr(found, name) if not self._is_retired(it.item))
            return replace(found, **{name: tuple(in_use)})
        spec: Spec = found
        return spec

    def _is_retired(self, item: str) -> bool:
        return item in self._items and self._items[item].retired
