"""What an admin edits, but for maps."""

import dataclasses
from typing import Any, ClassVar, Self, TypeVar

from django.core.exceptions import ValidationError
from django.core.validators import MaxValueValidator, MinValueValidator
from django.db import models
from django.utils.translation import gettext, pgettext_lazy
from django.utils.translation import gettext_lazy as _

from game.dungeon.rules import kinds
from game.dungeon.rules.tuning import Tuning
from game.languages.phrasebook import phrase_on_a_page

M = TypeVar("M", bound=models.Model)
LEVELS = [MinValueValidator(1), MaxValueValidator(100)]
HIGHEST_NUMBER = 32_767
"""Of an item. It is what the column holds on PostgreSQL; SQLite would take more."""
_NUMBERS = [MaxValueValidator(HIGHEST_NUMBER)]


class Named(models.Model):
    TRANSLATED = ["name"]

    slug = models.SlugField(_("slug"), primary_key=True, help_text=_("Cannot be changed later."))
    name = models.CharField(_("name"), max_length=60)

    class Meta:
        abstract = True

    def __str__(self) -> str:
        return phrase_on_a_page(self.name, self.pk)


class SitesOwn(models.Manager[M]):
    """Leaves out the rows that stand for a campaign's own maps and items."""

    def get_queryset(self) -> models.QuerySet[M]:
        return super().get_queryset().filter(campaign="")


def campaign_field() -> "models.CharField[str, str]":
    """Not a key: a deleted campaign's rows must not become the site's."""
    return models.CharField(max_length=50, blank=True, default="", editable=False)


class LevelRange(models.Model):
    min_level = models.PositiveSmallIntegerField(_("lowest level"), default=1, validators=LEVELS)
    max_level = models.PositiveSmallIntegerField(_("highest level"), default=5, validators=LEVELS)

    class Meta:
        abstract = True

    def clean(self) -> None:
        if self.min_level and self.max_level and self.min_level > self.max_level:
            raise ValidationError({"max_level": _("This is below the lowest level.")})


class Kind(Named):
    picture = models.CharField(_("picture"), max_length=60)
    """See `game.workshop.pictures`."""
    retired = models.BooleanField(
        _("retired"), default=False, help_text=_("No new ones appear. Those that exist stay.")
    )

    class Meta:
        abstract = True


class ItemKind(Kind):
    KINDS = {
        kinds.WEAPON: _("Weapon"),
        kinds.ARMOUR: _("Armour"),
        kinds.CHARM: pgettext_lazy("gear", "Charm"),
        kinds.SPELL: _("Spell"),
        kinds.HEALTH_POTION: _("Health potion"),
        kinds.MANA_POTION: _("Mana potion"),
    }

    kind = models.CharField(_("kind"), max_length=20, choices=KINDS)
    level = models.PositiveSmallIntegerField(
        _("level"), default=1, validators=LEVELS, help_text=_("Needed to equip or learn it.")
    )
    attack = models.PositiveSmallIntegerField(
        _("attack"), default=0, validators=_NUMBERS, help_text=_("Weapons, charms and spells.")
    )
    defence = models.PositiveSmallIntegerField(
        _("defence"), default=0, validators=_NUMBERS, help_text=_("Armour and charms.")
    )
    mana_cost = models.PositiveSmallIntegerField(
        _("mana cost"), default=0, validators=_NUMBERS, help_text=_("Spells.")
    )
    points = models.PositiveSmallIntegerField(
        _("points"),
        default=0,
        validators=_NUMBERS,
        help_text=_("The health or mana that a potion restores."),
    )
    adventure = models.BooleanField(
        _("for Adventure"),
        default=False,
        help_text=_(
            "It comes from loot tables and shops, and never from a Classic chest. Gear gets a "
            "level, a rarity and affixes: give the numbers of a common piece of level 1."
        ),
    )
    worth = models.PositiveSmallIntegerField(
        _("worth"),
        default=0,
        validators=_NUMBERS,
        help_text=_("The gold that a shop pays, if it is for Adventure. Anything else fetches 2."),
    )
    campaign = campaign_field()

    everything: ClassVar[models.Manager[Self]] = models.Manager()
    objects: ClassVar[SitesOwn[Self]] = SitesOwn()

    class Meta:
        ordering = ["kind", "level", "slug"]
        verbose_name = _("item kind")
        verbose_name_plural = _("item kinds")

    def clean(self) -> None:
        if self.kind in (kinds.ARMOUR, kinds.CHARM):
            self.adventure = True
        if self.kind in (kinds.HEALTH_POTION, kinds.MANA_POTION) and not self.points:
            raise ValidationError({"points": _("A potion has to restore something.")})


class MinionKind(Kind, LevelRange):
    class Meta:
        ordering = ["min_level", "max_level", "slug"]
        verbose_name = _("minion kind")
        verbose_name_plural = _("minion kinds")


class Number(models.Model):
    """One field of the rules' `Tuning`, which holds its meaning and its bounds."""

    FIELDS = {field.name: field for field in dataclasses.fields(Tuning)}

    name = models.CharField(_("name"), max_length=60, unique=True, editable=False)
    value = models.FloatField(_("value"))

    class Meta:
        ordering = ["id"]
        verbose_name = _("number of the rules")
        verbose_name_plural = _("numbers of the rules")

    def __str__(self) -> str:
        return gettext(self.FIELDS[self.name].metadata["meaning"])

    @property
    def typed_value(self) -> int | float:
        return int(self.value) if self.FIELDS[self.name].type is int else self.value

    def clean(self) -> None:
        bounds = dict(self.FIELDS[self.name].metadata)
        if self.value is None:
            return
        if not bounds["low"] <= self.value <= bounds["high"]:
            raise ValidationError({"value": _("Must be from %(low)s to %(high)s.") % bounds})
        if self.value != self.typed_value:
            raise ValidationError({"value": _("Must be a whole number.")})


class Revision(models.Model):
    """One row, whose number rises with every edit, so that running realms notice."""

    number = models.PositiveBigIntegerField(default=0)

    def __str__(self) -> str:
        return str(self.number)

    @classmethod
    def current(cls) -> int:
        return cls.objects.values_list("number", flat=True).first() or 0

    @classmethod
    def bump(cls, **signal: Any) -> None:
        if not cls.objects.update(number=models.F("number") + 1):
            cls.objects.create(pk=1, number=1)
