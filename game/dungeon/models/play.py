"""The state of play. While a realm is loaded, only its room writes these rows."""

from django.conf import settings
from django.core.validators import MaxValueValidator, MinValueValidator
from django.db import models
from django.db.models import Q
from django.utils.translation import gettext_lazy as _

from game.dungeon.looks import LOOKS
from game.dungeon.models.content import ItemKind, MinionKind
from game.dungeon.models.maps import DEFAULT_MAP, Map
from game.dungeon.rules import items
from game.dungeon.rules.fighters import full_points
from game.rooms.models import Room


class Realm(models.Model):
    room = models.OneToOneField(Room, models.PROTECT, primary_key=True)
    map = models.ForeignKey(Map, models.PROTECT, verbose_name=_("map"))
    state = models.JSONField(editable=False)
    """A `game.dungeon.saved.RealmState`."""
    opened_by = models.ForeignKey(
        settings.AUTH_USER_MODEL, models.SET_NULL, null=True, editable=False, related_name="+"
    )
    """On a private map."""

    class Meta:
        verbose_name = _("realm")
        verbose_name_plural = _("realms")

    def __str__(self) -> str:
        return self.room_id


class Hero(models.Model):
    player = models.OneToOneField(
        settings.AUTH_USER_MODEL, models.CASCADE, primary_key=True, verbose_name=_("player")
    )
    look = models.CharField(_("look"), max_length=20, choices=LOOKS)
    map = models.ForeignKey(
        Map,
        models.PROTECT,
        default=DEFAULT_MAP,
        limit_choices_to={"published": True},
        verbose_name=_("map"),
        help_text=_("Where Play leads next."),
    )
    level = models.PositiveIntegerField(
        _("level"), default=1, validators=[MinValueValidator(1), MaxValueValidator(1000)]
    )
    experience = models.PositiveBigIntegerField(
        _("experience"), default=0, validators=[MaxValueValidator(10**10)]
    )
    health = models.PositiveIntegerField(_("health"), default=full_points(1))
    mana = models.PositiveIntegerField(_("mana"), default=full_points(1))
    gold = models.PositiveBigIntegerField(
        _("gold"), default=0, validators=[MaxValueValidator(10**12)]
    )
    realm = models.ForeignKey(Realm, models.SET_NULL, null=True, editable=False)
    """The last that the hero was in. Whether it still is, its seat says."""
    x = models.SmallIntegerField(null=True, editable=False)
    y = models.SmallIntegerField(null=True, editable=False)
    clocks = models.JSONField(null=True, editable=False)
    """A `game.dungeon.saved.HeroClocks`."""
    progress = models.JSONField(null=True, editable=False)
    """A `game.dungeon.saved.HeroProgress`."""

    class Meta:
        verbose_name = _("hero")
        verbose_name_plural = _("heroes")
        indexes = [models.Index(fields=["-experience", "player"], name="heroes_by_experience")]

    def __str__(self) -> str:
        return str(self.player)


class Minion(models.Model):
    id = models.CharField(primary_key=True, max_length=32)
    realm = models.ForeignKey(Realm, models.CASCADE)
    kind = models.ForeignKey(MinionKind, models.PROTECT)
    level = models.PositiveSmallIntegerField()
    health = models.PositiveIntegerField()
    x = models.SmallIntegerField()
    y = models.SmallIntegerField()

    class Meta:
        verbose_name = _("minion")
        verbose_name_plural = _("minions")

    def __str__(self) -> str:
        return f"{self.kind_id} {self.level}"


_HELD = Q(place__in=[*items.CAPACITY, items.ESCROW], hero__isnull=False)
_LYING = Q(place=items.GROUND, realm__isnull=False, x__isnull=False, y__isnull=False)
_NOT_LYING = Q(realm=None, x=None, y=None)


class Item(models.Model):
    """The row outlives the item, as `nowhere`, so that its ledger can still be read."""

    PLACES = {
        items.GROUND: _("On the ground"),
        items.BACKPACK: _("In a backpack"),
        items.HAND: _("Equipped"),
        items.ARMOUR: _("Worn as armour"),
        items.CHARM: _("Worn as a charm"),
        items.STASH: _("In a stash"),
        items.SOLD: _("Sold, and can be bought back"),
        items.SPELL_BOOK: _("In a spell book"),
        items.WAITING: _("Waiting to be claimed"),
        items.ESCROW: _("In escrow"),
        items.NOWHERE: _("Gone"),
    }

    id = models.CharField(primary_key=True, max_length=32)
    kind = models.ForeignKey(ItemKind, models.PROTECT, verbose_name=_("item kind"))
    place = models.CharField(_("place"), max_length=12, choices=PLACES)
    hero = models.ForeignKey(Hero, models.PROTECT, null=True, verbose_name=_("hero"))
    rank = models.PositiveIntegerField(default=0)
    realm = models.ForeignKey(Realm, models.PROTECT, null=True, verbose_name=_("realm"))
    x = models.SmallIntegerField(null=True)
    y = models.SmallIntegerField(null=True)
    expires_at = models.FloatField(null=True)
    """Unix time. An item on the ground with none is a fresh treasure."""
    roll = models.JSONField(null=True)
    """A `game.dungeon.rules.gear.Roll`."""
    owner = models.PositiveBigIntegerField(null=True)
    """The id of the one hero for whom it lies there. Not a key, which would need an index."""

    class Meta:
        verbose_name = _("item")
        verbose_name_plural = _("items")
        constraints = [
            models.CheckConstraint(
                name="item_in_exactly_one_place",
                condition=(_HELD & _NOT_LYING)
                | (_LYING & Q(hero=None))
                | (Q(place=items.NOWHERE, hero=None) & _NOT_LYING),
            ),
            models.UniqueConstraint(
                name="one_item_in_a_slot",
                fields=["hero", "place"],
                condition=Q(place__in=items.EQUIPMENT),
            ),
        ]
        indexes = [
            # Nearly all rows are of items that are gone.
            models.Index(
                fields=["kind", "id"], condition=~Q(place=items.NOWHERE), name="items_in_the_world"
            )
        ]

    def __str__(self) -> str:
        return f"{self.kind_id} {self.id}"


class LedgerEntry(models.Model):
    """One change of place. A place reads `ground:REALM`, `backpack:HERO` and so on."""

    item = models.ForeignKey(Item, models.PROTECT, related_name="ledger")
    source = models.CharField(_("from"), max_length=40)
    target = models.CharField(_("to"), max_length=40)
    reason = models.CharField(_("reason"), max_length=20)
    at = models.DateTimeField(_("time"), auto_now_add=True)

    class Meta:
        ordering = ["id"]
        verbose_name = _("ledger entry")
        verbose_name_plural = _("ledger")
        indexes = [
            models.Index(fields=["target"], name="ledger_by_target"),
            models.Index(fields=["source"], condition=Q(reason="given"), name="gifts_by_giver"),
        ]

    def __str__(self) -> str:
        return f"{self.source} → {self.target}"


class GoldEntry(models.Model):
    """One change of a hero's gold."""

    hero = models.ForeignKey(
        Hero, models.CASCADE, related_name="gold_entries", verbose_name=_("hero")
    )
    amount = models.BigIntegerField(_("gold"))
    balance = models.PositiveBigIntegerField(_("balance"))
    reason = models.CharField(_("reason"), max_length=20)
    at = models.DateTimeField(_("time"), auto_now_add=True)

    class Meta:
        ordering = ["id"]
        verbose_name = _("gold entry")
        verbose_name_plural = _("gold ledger")

    def __str__(self) -> str:
        return f"{self.hero_id} {self.amount:+}"
