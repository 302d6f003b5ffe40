"""Adventure's content. A row's fields are those of its `SPEC`, which also validates them."""

from typing import Any, ClassVar, Self

import msgspec
from django.db import models
from django.utils.translation import gettext_lazy as _

from game.dungeon.models.content import Named
from game.dungeon.rules import gear
from game.dungeon.rules.adventure import catalog
from game.dungeon.rules.specs import Spec

_VERSION = 1


class SpecRow(Named):
    TRANSLATED = ["name", "text"]
    SPEC: ClassVar[type[Spec]]

    text = models.CharField(_("description"), max_length=200, blank=True)
    data = models.JSONField()
    """The spec's other fields, and a `version`."""

    class Meta:
        abstract = True
        ordering = ["slug"]

    @classmethod
    def of(cls, spec: Spec) -> Self:
        data = msgspec.json.decode(msgspec.json.encode(spec))
        columns = {name: data.pop(name) for name in Spec.__struct_fields__}
        return cls(**columns, data=data | {"version": _VERSION})

    @property
    def spec(self) -> Any:
        data = dict(self.data)
        if (version := data.pop("version")) != _VERSION:
            raise ValueError(f"{self.slug} has version {version}, and only {_VERSION} can be read")
        columns = {name: getattr(self, name) for name in Spec.__struct_fields__}
        return msgspec.convert(data | columns, self.SPEC)


class Move(SpecRow):
    SPEC = catalog.Move

    class Meta(SpecRow.Meta):
        verbose_name = _("move")
        verbose_name_plural = _("moves")


class Monster(SpecRow):
    SPEC = catalog.Monster

    class Meta(SpecRow.Meta):
        verbose_name = _("monster")
        verbose_name_plural = _("monsters")


class Pack(SpecRow):
    SPEC = catalog.Pack

    class Meta(SpecRow.Meta):
        verbose_name = _("pack")
        verbose_name_plural = _("packs")


class HeroClass(SpecRow):
    SPEC = catalog.HeroClass

    class Meta(SpecRow.Meta):
        verbose_name = _("class")
        verbose_name_plural = _("classes")


class Affix(SpecRow):
    SPEC = gear.Affix

    class Meta(SpecRow.Meta):
        verbose_name = _("affix")
        verbose_name_plural = _("affixes")


class LootTable(SpecRow):
    SPEC = catalog.LootTable

    class Meta(SpecRow.Meta):
        verbose_name = _("loot table")
        verbose_name_plural = _("loot tables")


class Shop(SpecRow):
    SPEC = catalog.Shop

    class Meta(SpecRow.Meta):
        verbose_name = _("shop")
        verbose_name_plural = _("shops")


TABLES: dict[str, type[SpecRow]] = {
    "moves": Move,
    "monsters": Monster,
    "packs": Pack,
    "classes": HeroClass,
    "affixes": Affix,
    "loot": LootTable,
    "shops": Shop,
}
"""By their field in a `Catalog`."""
