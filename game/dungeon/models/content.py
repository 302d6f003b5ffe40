"""What an admin edits."""

import dataclasses
from typing import Any

from django.core.exceptions import ValidationError
from django.core.validators import MaxValueValidator, MinValueValidator
from django.db import models
from django.utils.translation import gettext
from django.utils.translation import gettext_lazy as _

from game.dungeon import pictures
from game.dungeon.rules import kinds
from game.dungeon.rules.layout import BadLayout, Layout
from game.dungeon.rules.tuning import Tuning

DEFAULT_MAP = "default"
LEVELS = [MinValueValidator(1), MaxValueValidator(100)]


class Named(models.Model):
    slug = models.SlugField(_("slug"), primary_key=True, help_text=_("Cannot be changed later."))
    name = models.CharField(_("name"), max_length=60)

    class Meta:
        abstract = True

    def __str__(self) -> str:
        return self.name


class LevelRange(models.Model):
    min_level = models.PositiveSmallIntegerField(_("lowest level"), default=1, validators=LEVELS)
    max_level = models.PositiveSmallIntegerField(_("highest level"), default=5, validators=LEVELS)

    class Meta:
        abstract = True

    def clean(self) -> None:
        if self.min_level and self.max_level and self.min_level > self.max_level:
            raise ValidationError({"max_level": _("This is below the lowest level.")})


class ItemKind(Named):
    KINDS = {
        kinds.WEAPON: _("Weapon"),
        kinds.SPELL: _("Spell"),
        kinds.HEALTH_POTION: _("Health potion"),
        kinds.MANA_POTION: _("Mana potion"),
    }

    kind = models.CharField(_("kind"), max_length=20, choices=KINDS)
    picture = models.CharField(_("picture"), max_length=60, choices=pictures.items)
    level = models.PositiveSmallIntegerField(
        _("level"), default=1, validators=LEVELS, help_text=_("Needed to equip or learn it.")
    )
    attack = models.PositiveSmallIntegerField(
        _("attack"), default=0, help_text=_("Weapons and spells.")
    )
    mana_cost = models.PositiveSmallIntegerField(_("mana cost"), default=0, help_text=_("Spells."))
    points = models.PositiveSmallIntegerField(
        _("points"), default=0, help_text=_("The health or mana that a potion restores.")
    )

    class Meta:
        ordering = ["kind", "level", "slug"]
        verbose_name = _("item kind")
        verbose_name_plural = _("item kinds")

    def clean(self) -> None:
        if self.kind in (kinds.HEALTH_POTION, kinds.MANA_POTION) and not self.points:
            raise ValidationError({"points": _("A potion has to restore something.")})


class MinionKind(Named, LevelRange):
    picture = models.CharField(_("picture"), max_length=60, choices=pictures.minions)

    class Meta:
        ordering = ["min_level", "max_level", "slug"]
        verbose_name = _("minion kind")
        verbose_name_plural = _("minion kinds")


def validate_layout(text: str) -> None:
    try:
        Layout.read(text)
    except BadLayout as bad:
        raise ValidationError(gettext(bad.template), params=bad.params) from None


class Map(Named, LevelRange):
    text = models.TextField(
        _("tiles"),
        validators=[validate_layout],
        help_text=_("A row on each line: . floor, # obstacle, M minion, T treasure, @ arrival."),
    )
    easy_minions = models.PositiveSmallIntegerField(
        _("easy minions"), default=0, help_text=_("At least this many are easy at all times.")
    )
    easy_level = models.PositiveSmallIntegerField(
        _("highest easy level"), default=2, validators=LEVELS
    )

    class Meta:
        ordering = ["min_level", "slug"]
        verbose_name = _("map")
        verbose_name_plural = _("maps")


class Loot(models.Model):
    map = models.ForeignKey(Map, models.CASCADE, related_name="loot")
    kind = models.ForeignKey(ItemKind, models.CASCADE, verbose_name=_("item kind"))
    weight = models.PositiveSmallIntegerField(
        _("weight"), default=10, validators=[MinValueValidator(1)]
    )

    class Meta:
        ordering = ["id"]
        verbose_name = _("loot")
        verbose_name_plural = _("loot table (if empty: every item up to the map's highest level)")
        constraints = [models.UniqueConstraint(fields=["map", "kind"], name="one_weight_a_kind")]

    def __str__(self) -> str:
        return self.kind_id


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
    def bump(cls, **signal: Any) -> None:
        if not cls.objects.update(number=models.F("number") + 1):
            cls.objects.create(pk=1, number=1)


class Shipped(models.Model):
    """A piece of starting content that has been loaded. It never is again, so edits last."""

    key = models.CharField(primary_key=True, max_length=100)

    def __str__(self) -> str:
        return self.key


CONTENT = (ItemKind, MinionKind, Map, Loot, Number)
