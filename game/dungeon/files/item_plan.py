"""What importing a sheet would do to the site's items."""

import copy
import re
from dataclasses import dataclass, field
from typing import Any

from django.core.exceptions import ValidationError
from django.utils.translation import gettext as _

from game.dungeon.files.item_cells import FIELDS, Value, tidy
from game.dungeon.files.item_pictures import Gallery
from game.dungeon.files.item_rows import BadRows, Entry, Sheet
from game.dungeon.files.reading import excerpt
from game.dungeon.models import Item, ItemKind, Move
from game.dungeon.rules.items import NOWHERE, USES
from game.dungeon.rules.kinds import ARMOUR, CHARM
from game.workshop import pictures


@dataclass
class Change:
    item: ItemKind
    old: ItemKind | None

    @property
    def fields(self) -> list[str]:
        """Those that differ, which for a new item are none."""
        old = self.old or self.item
        return [name for name in FIELDS if getattr(old, name) != getattr(self.item, name)]


@dataclass
class Plan:
    new: list[Change] = field(default_factory=list)
    changed: list[Change] = field(default_factory=list)
    unchanged: list[Change] = field(default_factory=list)
    notes: list[str] = field(default_factory=list)

    @property
    def counts(self) -> str:
        counts = {"new": len(self.new), "changed": len(self.changed), "same": len(self.unchanged)}
        return _("%(new)s new, %(changed)s changed, %(same)s unchanged") % counts


def make(sheet: Sheet) -> Plan:
    """Saves nothing."""
    planner, faults = _Planner(), []
    if sheet.ignored:
        names = ", ".join(sheet.ignored[:20])
        planner.plan.notes.append(_("These columns are ignored: %(names)s.") % {"names": names})
    for entry in sheet.entries:
        if entry.faults:
            faults += entry.faults
            continue
        try:
            planner.add(entry)
        except ValidationError as error:
            faults += [entry.fault(name, said[0]) for name, said in error.message_dict.items()]
    if faults:
        raise BadRows(faults)
    return planner.plan


def _refusal(column: str, reason: str, /, **words: Any) -> ValidationError:
    return ValidationError({column: reason % words})


class _Planner:
    def __init__(self) -> None:
        self.plan = Plan()
        self._items = {item.slug: item for item in ItemKind.objects.all()}
        self._by_lower_slug = {slug.lower(): item for slug, item in self._items.items()}
        self._gallery = Gallery(self._items.values())
        self._seen: dict[str, Entry] = {}

    def add(self, entry: Entry) -> None:
        slug = str(self._needed(entry, "slug"))
        old = self._items.get(slug) or self._by_lower_slug.get(slug.lower())
        if (first := self._seen.setdefault(old.slug if old else slug.lower(), entry)) is not entry:
            reason = _("“%(slug)s” is there twice (%(place)s).")
            raise _refusal("slug", reason, slug=slug, place=first.place)
        item = copy.copy(old) if old else ItemKind(slug=slug)
        if "name" in entry.values or not old:
            self._name(item, str(self._needed(entry, "name")))
        if "kind" in entry.values or not old:
            self._kind(item, str(self._needed(entry, "kind")))
        self._numbers(item, entry, fresh=not old or old.kind != item.kind)
        self._adventure(item, entry)
        self._picture(item, entry)
        item.retired = bool(entry.values.get("retired", item.retired))
        change = Change(item, old)
        if old and not change.fields:
            self.plan.unchanged.append(change)
        else:
            item.clean()
            (self.plan.changed if old else self.plan.new).append(change)

    def _needed(self, entry: Entry, column: str) -> Value:
        if column not in entry.values:
            raise _refusal(column, _("This item needs the column, and the sheet lacks it."))
        if entry.values[column] is None:
            raise _refusal(column, _("The cell has no value."))
        return entry.values[column]

    def _name(self, item: ItemKind, name: str) -> None:
        if name == tidy(item.name):
            return
        if "?" in name and name == re.sub(r"[^\0-\x7f]", "?", item.name):
            reason = _("The letters of “%(name)s” were lost. Save the file as CSV UTF-8 or .xlsx.")
            raise _refusal("name", reason, name=excerpt(item.name))
        item.name = name

    def _kind(self, item: ItemKind, kind: str) -> None:
        # An equipped weapon must not turn into a potion.
        turns = item.kind not in ("", kind)
        if turns and Item.objects.filter(kind=item.slug).exclude(place=NOWHERE).exists():
            reason = _("Items of “%(slug)s” exist, so it has to stay %(kind)s. Use a new slug.")
            raise _refusal("kind", reason, slug=item.slug, kind=item.kind)
        if turns and (move := Move.objects.filter(data__spell=item.slug).first()):
            reason = _("“%(slug)s” casts the move “%(move)s”, so it has to stay a spell.")
            raise _refusal("kind", reason, slug=item.slug, move=move)
        item.kind = kind

    def _numbers(self, item: ItemKind, entry: Entry, fresh: bool) -> None:
        values, own = entry.values, USES[item.kind].numbers
        # Anyone may drink a potion, so its level can be left blank.
        if values.get("level") or ("level" in values and "points" not in own):
            item.level = int(self._needed(entry, "level") or 0)
        for column in ("attack", "defence", "mana_cost", "points"):
            if column in own:
                if fresh or column in values:
                    setattr(item, column, self._needed(entry, column))
            elif not values.get(column):
                if fresh or column in values:
                    setattr(item, column, 0)
            elif values[column] != getattr(item, column):
                reason = _("A %(kind)s has no %(column)s. Leave the cell empty, or write 0.")
                raise _refusal(column, reason, kind=item.kind, column=column)

    def _adventure(self, item: ItemKind, entry: Entry) -> None:
        always = item.kind in (ARMOUR, CHARM)
        if always and entry.values.get("adventure") is False:
            raise _refusal("adventure", _("Armour and charms are always for Adventure."))
        item.adventure = always or bool(entry.values.get("adventure", item.adventure))
        item.worth = int(entry.values.get("worth", item.worth) or 0)

    def _picture(self, item: ItemKind, entry: Entry) -> None:
        wanted = str(entry.values.get("picture") or item.picture)
        if wanted != item.picture:
            if found := self._gallery.find(wanted):
                item.picture = found
            elif wanted.startswith(pictures.UPLOAD):
                reason = _("That picture was uploaded to another site, and is not used.")
                self.plan.notes.append(entry.fault("picture", reason))
            else:
                reason = _(
                    "There is no picture “%(name)s”. Leave the cell empty to have one chosen."
                )
                raise _refusal("picture", reason, name=excerpt(wanted))
        item.picture = item.picture or self._gallery.fitting(item)
