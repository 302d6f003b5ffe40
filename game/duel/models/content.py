"""What an admin edits. A running match has its own copy of all of it."""

from collections.abc import Mapping
from typing import Any

from django.core.validators import MaxValueValidator, MinValueValidator
from django.db import models
from django.utils.translation import gettext
from django.utils.translation import gettext_lazy as _

from game.duel.models.play import Match
from game.duel.rules import cards
from game.duel.rules.effects import Effect
from game.duel.rules.settings import Settings
from game.languages.phrasebook import phrase_on_a_page


def _number(label: Any, low: int, high: int, **options: Any) -> "models.Field[int, int]":
    bounds = [MinValueValidator(low), MaxValueValidator(high)]
    return models.PositiveSmallIntegerField(label, validators=bounds, **options)


class Card(models.Model):
    TRANSLATED = ["name", "description"]
    TYPES = {"creature": _("Creature"), "spell": _("Spell")}
    RARITIES = {
        "common": _("Common"),
        "rare": _("Rare"),
        "epic": _("Epic"),
        "legendary": _("Legendary"),
    }
    FAMILIES = {
        "neutral": _("Neutral"),
        "pack": _("The Pack"),
        "crypt": _("The Crypt"),
        "forge": _("The Forge"),
        "grotto": _("The Grotto"),
        "frost": _("The Frost"),
    }
    STATUSES = {
        "unpublished": _("Not published yet"),
        "published": _("Published"),
        "retired": _("Retired"),
        "token": _("Only made by effects"),
    }

    slug = models.SlugField(_("slug"), primary_key=True, help_text=_("Cannot be changed later."))
    name = models.CharField(_("name"), max_length=24)
    type = models.CharField(_("type"), max_length=8, choices=TYPES, default="creature")
    cost = _number(_("cost"), 0, 99, default=1)
    attack = _number(_("attack"), 0, 99, default=3)
    health = _number(_("health"), 0, 99, default=3)
    rarity = models.CharField(_("rarity"), max_length=9, choices=RARITIES, default="common")
    abilities = models.JSONField(_("abilities"), default=list, blank=True)
    description = models.CharField(_("description"), max_length=80, blank=True)
    picture = models.CharField(_("picture"), max_length=60, blank=True)
    emoji = models.CharField(_("emoji"), max_length=16, blank=True)
    family = models.CharField(_("family"), max_length=8, choices=FAMILIES, default="neutral")
    effects = models.JSONField(_("effects"), default=list, blank=True)
    """Each has the fields of a `rules.effects.Effect` that it uses, with a slug for its `card`."""
    effects_version = models.PositiveSmallIntegerField(default=1, editable=False)
    status = models.CharField(_("status"), max_length=12, choices=STATUSES, default="unpublished")
    """Only a published card is in decks and drafts. The standard deck may hold any."""
    earned_from = models.CharField(_("earned from"), max_length=100, blank=True)
    """The kind of monster or wolf whose kills earn it."""

    class Meta:
        ordering = ["cost", "slug"]
        verbose_name = _("card")
        verbose_name_plural = _("cards")

    def __str__(self) -> str:
        return phrase_on_a_page(self.name)

    @property
    def makes(self) -> set[str]:
        """The slugs of the cards that its effects name."""
        return {it["card"] for it in self.effects if "card" in it}

    def as_rules(self, made: Mapping[str, cards.Card] | None = None) -> cards.Card:
        """`made` has the cards that its effects name. `loading.with_made` finds them."""
        plain = "slug name type cost attack health rarity description picture emoji family"
        effects = (Effect(**it | {"card": (made or {}).get(it.get("card"))}) for it in self.effects)
        return cards.Card(
            **{name: getattr(self, name) for name in plain.split()},
            abilities=tuple(it for it in cards.SURCHARGES if it in self.abilities),
            effects=tuple(effects),
        )


class Deck(models.Model):
    """One row: the standard deck, which both players get."""

    LARGEST = 200

    size = _number(_("cards in the deck"), 1, LARGEST, default=30)
    copies = models.JSONField(_("copies"), default=dict)
    """By the cards' slugs. One value, so that a deck is changed and restored whole."""

    class Meta:
        verbose_name = verbose_name_plural = _("standard deck")

    def __str__(self) -> str:
        return gettext("The standard deck")


class DuelSettings(models.Model):
    """One row, with the fields of `Settings` among its own. Those start from its defaults."""

    spectators = _number(_("spectators"), 0, 200)
    health = _number(_("a hero's health"), 1, 999)
    opening_hand = _number(_("opening hand"), 0, 12)
    cards_a_turn = _number(_("cards drawn a turn"), 1, 12)
    first_mana = _number(_("mana on the first turn"), 0, 99)
    mana_growth = _number(_("more mana each turn"), 0, 99)
    max_mana = _number(_("most mana"), 1, 99)
    draw_cost = _number(_("cost of an extra card"), 0, 99)
    turn_seconds = _number(_("seconds a turn"), 1, 3600)
    reserve = _number(_("reserve of mana"), 0, 99)
    extra_cards = _number(_("extra cards"), 0, 12)
    extra_health = _number(_("extra health"), 0, 99)
    # No more fit on the page.
    board_size = _number(_("creatures a side"), 1, 7)
    hand_size = _number(_("cards in a hand"), 1, 12)
    return_seconds = _number(_("seconds to come back"), 1, 3600)
    idle_turns = _number(_("idle turns that forfeit"), 1, 99)
    all_unlocked = models.BooleanField(_("everyone owns every card"), default=False)

    class Meta:
        verbose_name = verbose_name_plural = _("settings")

    def __str__(self) -> str:
        return gettext("The settings of a match")

    def as_rules(self) -> Settings:
        return Settings(**{name: getattr(self, name) for name in Settings.__dataclass_fields__})


class Simulation(models.Model):
    """What `simulate_duels` found, for the balance page."""

    title = models.CharField(_("title"), max_length=200)
    balance = models.JSONField()
    """A `game.duel.balance.Balance`."""
    created_at = models.DateTimeField(_("time"), auto_now_add=True)

    class Meta:
        ordering = ["-id"]
        verbose_name = _("simulation")
        verbose_name_plural = _("simulations")

    def __str__(self) -> str:
        return self.title


class Balance(Match):
    """Gives the balance page its place in the admin's menu, and a permission of its own."""

    class Meta:
        proxy = True
        default_permissions = ["view"]
        verbose_name = verbose_name_plural = _("balance")
