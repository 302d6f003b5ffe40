"""Decks, and who owns which card. They name cards by slug, so they outlive a card's deletion."""

from django.conf import settings
from django.db import models
from django.utils.translation import gettext_lazy as _

from game.languages.phrasebook import phrase_on_a_page


class _WithCards(models.Model):
    cards = models.JSONField(_("cards"), default=list)
    """A slug for each copy."""
    version = models.PositiveSmallIntegerField(default=1, editable=False)

    class Meta:
        abstract = True


class _Named(_WithCards):
    TRANSLATED = ["name", "description"]

    slug = models.SlugField(_("slug"), primary_key=True, help_text=_("Cannot be changed later."))
    name = models.CharField(_("name"), max_length=40)
    description = models.CharField(_("description"), max_length=120, blank=True)

    class Meta:
        abstract = True

    def __str__(self) -> str:
        return phrase_on_a_page(self.name)


class ReadyDeck(_Named):
    """Everyone owns it, and so its cards."""

    order = models.PositiveSmallIntegerField(_("order"), default=0)

    class Meta:
        ordering = ["order", "slug"]
        verbose_name = _("ready deck")
        verbose_name_plural = _("ready decks")


class Opponent(_Named):
    """One rung of the ladder."""

    LEVELS = {"easy": _("Easy"), "hard": _("Hard")}

    rung = models.PositiveSmallIntegerField(_("rung"), unique=True)
    portrait = models.CharField(_("portrait"), max_length=60)
    """The name of a picture in static/art/portraits/."""
    level = models.CharField(_("level"), max_length=4, choices=LEVELS, default="hard")
    prize = models.SlugField(_("prize"), blank=True)
    """The card that a first win earns."""

    class Meta:
        ordering = ["rung"]
        verbose_name = _("ladder opponent")
        verbose_name_plural = _("ladder opponents")

    @property
    def picture(self) -> str:
        return f"portraits/{self.portrait}"


class PlayerDeck(_WithCards):
    """It is kept whether or not it is legal."""

    player = models.ForeignKey(settings.AUTH_USER_MODEL, models.CASCADE, related_name="+")
    name = models.CharField(_("name"), max_length=40)
    changed_at = models.DateTimeField(auto_now=True)

    class Meta:
        ordering = ["id"]

    def __str__(self) -> str:
        return self.name


class BroughtDeck(_WithCards):
    """What a player last asked for a constructed match with. Their next one deals it."""

    player = models.OneToOneField(
        settings.AUTH_USER_MODEL, models.CASCADE, primary_key=True, related_name="+"
    )

    def __str__(self) -> str:
        return str(self.pk)


class OwnedCard(models.Model):
    """A card that was earned. One row gives all the copies that a deck may hold."""

    player = models.ForeignKey(settings.AUTH_USER_MODEL, models.CASCADE, related_name="+")
    card = models.SlugField(db_index=False)
    source = models.CharField(max_length=12)
    """`duel`, `ladder`, or the name of the game in which its monsters were killed."""
    reason = models.CharField(max_length=100, default="")
    """By `source`: `won` or `lost`, the opponent's slug, or the kind that was killed."""
    earned_at = models.DateTimeField(auto_now_add=True)
    seen = models.BooleanField(default=False)
    """Whether a page has shown it to the player."""

    class Meta:
        constraints = [models.UniqueConstraint(fields=["player", "card"], name="owned_once")]

    def __str__(self) -> str:
        return self.card


class KillCount(models.Model):
    """Kills of one kind of monster or wolf. They are counted while they lead to a card."""

    player = models.ForeignKey(
        settings.AUTH_USER_MODEL, models.CASCADE, related_name="+", db_index=False
    )
    kind = models.CharField(max_length=100)
    count = models.PositiveIntegerField(default=0)

    class Meta:
        constraints = [models.UniqueConstraint(fields=["player", "kind"], name="one_count_a_kind")]

    def __str__(self) -> str:
        return f"{self.kind}: {self.count}"
