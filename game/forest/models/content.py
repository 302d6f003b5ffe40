"""What an admin edits. Each row holds one struct of `rules.content`, which has the bounds."""

from django.db import models
from django.utils.translation import gettext_lazy as _

from game.forest import titles


class Numbers(models.Model):
    numbers = models.JSONField()
    version = models.PositiveSmallIntegerField(default=1, editable=False)

    class Meta:
        abstract = True


class Enemy(Numbers):
    slug = models.SlugField(primary_key=True, editable=False)

    class Meta:
        verbose_name = _("enemy")
        verbose_name_plural = _("enemies")

    def __str__(self) -> str:
        return str(titles.ENEMIES[self.slug])


class Ability(Numbers):
    slug = models.SlugField(primary_key=True, editable=False)

    class Meta:
        verbose_name = _("ability")
        verbose_name_plural = _("abilities")

    def __str__(self) -> str:
        return str(titles.ABILITIES[self.slug])


class Level(Numbers):
    number = models.PositiveSmallIntegerField(primary_key=True, editable=False)

    class Meta:
        ordering = ["number"]
        verbose_name = _("level")
        verbose_name_plural = _("levels")

    def __str__(self) -> str:
        return str(_("Level %(number)s") % {"number": self.number})


class ForestSettings(Numbers):
    """One row."""

    class Meta:
        verbose_name = verbose_name_plural = _("settings")

    def __str__(self) -> str:
        return str(_("The settings of a run"))
