"""Published maps, their past versions and their drafts. `maps.publishing` writes these rows."""

from typing import ClassVar, Self

from django.conf import settings
from django.db import models
from django.utils.translation import gettext_lazy as _

from game.dungeon.models.content import (
    ItemKind,
    LevelRange,
    MinionKind,
    Named,
    SitesOwn,
    campaign_field,
)
from game.rooms.models import Room

DEFAULT_MAP = "default"


class Map(Named, LevelRange):
    """The fields mean what they do in a `maps.blueprint.Blueprint`."""

    THEMES = {
        "cellars": _("Cellars"),
        "crypt": _("Crypt"),
        "grotto": _("Grotto"),
        "frost": _("Frost"),
        "forge": _("Forge"),
        "village": _("Village"),
        "forest": _("Forest"),
        "marsh": _("Marsh"),
        "manor": _("Manor"),
        "pages": _("Pages"),
    }
    RULES = {"classic": _("Classic"), "adventure": _("Adventure")}

    text = models.TextField(_("tiles"))
    theme = models.CharField(_("theme"), max_length=20, choices=THEMES, default="cellars")
    easy_minions = models.PositiveSmallIntegerField(_("easy minions"), default=0)
    easy_level = models.PositiveSmallIntegerField(_("highest easy level"), default=2)
    entry_level = models.PositiveSmallIntegerField(_("level to enter"), default=1)
    hero_fights = models.BooleanField(_("fights between heroes"), default=True)
    down_to = models.ForeignKey("self", models.SET_NULL, null=True, related_name="+")
    up_to = models.ForeignKey("self", models.SET_NULL, null=True, related_name="+")
    descend = models.BooleanField(default=False)
    minions = models.ManyToManyField(MinionKind, related_name="maps")
    rules = models.CharField(_("rules"), max_length=20, choices=RULES, default="classic")
    shared = models.BooleanField(_("shared"), default=True)
    arena = models.BooleanField(_("arena"), default=False)
    packs_return_seconds = models.PositiveIntegerField(null=True)
    placed = models.JSONField(null=True)
    """A `game.dungeon.saved.Placed`."""
    published = models.BooleanField(_("published"), default=True)
    """False while it has only ever been a draft."""
    stamp = models.PositiveIntegerField(default=1)
    """Rises at every save, so that an admin who saves over another's work can be told."""
    campaign = campaign_field()

    everything: ClassVar[models.Manager[Self]] = models.Manager()
    objects: ClassVar[SitesOwn[Self]] = SitesOwn()

    class Meta:
        ordering = ["min_level", "slug"]
        verbose_name = _("map")
        verbose_name_plural = _("maps")


class Loot(models.Model):
    map = models.ForeignKey(Map, models.CASCADE, related_name="loot")
    kind = models.ForeignKey(ItemKind, models.CASCADE, verbose_name=_("item kind"))
    weight = models.PositiveSmallIntegerField(_("weight"), default=10)

    class Meta:
        ordering = ["id"]
        verbose_name = _("place in a loot table")
        verbose_name_plural = _("places in loot tables")
        constraints = [models.UniqueConstraint(fields=["map", "kind"], name="one_weight_a_kind")]

    def __str__(self) -> str:
        return f"{self.map_id}: {self.kind_id}"


class Spot(models.Model):
    map = models.ForeignKey(Map, models.CASCADE, related_name="spots")
    x = models.SmallIntegerField()
    y = models.SmallIntegerField()
    minion = models.ForeignKey(MinionKind, models.PROTECT, null=True)
    level = models.PositiveSmallIntegerField(null=True)
    item = models.ForeignKey(ItemKind, models.PROTECT, null=True)
    seconds = models.PositiveIntegerField()
    to = models.ForeignKey(Map, models.CASCADE, null=True, related_name="+")

    class Meta:
        ordering = ["y", "x"]
        constraints = [models.UniqueConstraint(fields=["map", "x", "y"], name="one_spot_a_tile")]

    def __str__(self) -> str:
        return f"{self.map_id} {self.x},{self.y}"


class SavedBlueprint(models.Model):
    blueprint = models.JSONField()
    author = models.ForeignKey(
        settings.AUTH_USER_MODEL, models.SET_NULL, null=True, related_name="+"
    )
    saved_at = models.DateTimeField(auto_now_add=True)

    class Meta:
        abstract = True


class Draft(SavedBlueprint):
    map = models.OneToOneField(Map, models.CASCADE, primary_key=True)

    def __str__(self) -> str:
        return self.map_id


class MapVersion(SavedBlueprint):
    map = models.ForeignKey(Map, models.CASCADE, related_name="versions")
    number = models.PositiveIntegerField(null=True)
    """None for unpublished work that was set aside because it conflicted with another save."""

    class Meta:
        ordering = ["-id"]
        constraints = [models.UniqueConstraint(fields=["map", "number"], name="one_map_version")]

    def __str__(self) -> str:
        return f"{self.map_id} {self.number or '-'}"


class Playtest(models.Model):
    """A room in which one admin tries a blueprint. Nothing that happens there is saved."""

    room = models.OneToOneField(Room, models.CASCADE, primary_key=True)
    tester = models.ForeignKey(settings.AUTH_USER_MODEL, models.CASCADE, related_name="+")
    slug = models.SlugField()
    blueprint = models.JSONField()
    level = models.PositiveSmallIntegerField()
    look = models.CharField(max_length=20, blank=True, default="")
    """With none, the tester's own."""
    campaign = models.JSONField(null=True)
    """A `game.dungeon.saved.CampaignTrial`, in place of the blueprint. `slug` is its first map."""

    def __str__(self) -> str:
        return self.room_id
