"""Campaigns, their versions and their drafts. `campaigns.publishing` writes these rows."""

import json
from typing import Any

from django.conf import settings
from django.db import models
from django.utils.translation import gettext_lazy as _

from game.dungeon.models.content import Named


class OrderedJSONField(models.JSONField):
    """Kept as text. PostgreSQL's `jsonb` would sort the keys, and so the maps and the quests."""

    def db_type(self, connection: Any) -> str:
        return "text"

    def get_db_prep_value(self, value: Any, connection: Any, prepared: bool = False) -> str:
        return json.dumps(value, ensure_ascii=False)


class Campaign(Named):
    TRANSLATED: list[str] = []
    """A campaign keeps its translations itself."""

    data = OrderedJSONField(null=True, editable=False)
    """The published `document.Campaign`, or None while it has only ever been a draft."""
    stored_as = models.JSONField(null=True, editable=False)
    """A `game.dungeon.saved.StoredAs`."""
    edition = models.CharField(max_length=16, blank=True, editable=False)
    """A digest of those two, by which a process knows that it has read them already."""
    hidden = models.BooleanField(
        _("hidden"), default=False, help_text=_("It is not listed, and nobody new can start it.")
    )
    stamp = models.PositiveIntegerField(default=0, editable=False)
    """Rises at every save, so that an admin who saves over another's work can be told."""

    class Meta:
        ordering = ["name", "slug"]
        verbose_name = _("campaign")
        verbose_name_plural = _("campaigns")


class SavedCampaign(models.Model):
    data = OrderedJSONField()
    """Its `format` is its version. Only a published one is sure to be a whole campaign."""
    author = models.ForeignKey(
        settings.AUTH_USER_MODEL, models.SET_NULL, null=True, related_name="+"
    )
    saved_at = models.DateTimeField(auto_now_add=True)

    class Meta:
        abstract = True


class CampaignDraft(SavedCampaign):
    campaign = models.OneToOneField(
        Campaign, models.CASCADE, primary_key=True, related_name="draft"
    )

    def __str__(self) -> str:
        return self.campaign_id


class CampaignVersion(SavedCampaign):
    campaign = models.ForeignKey(Campaign, models.CASCADE, related_name="versions")
    number = models.PositiveIntegerField(null=True)
    """None for unpublished work that was set aside because it conflicted with another save."""
    shipped = models.BooleanField(default=False)
    """It came with a release. Without a number, it was kept back because of an admin's edits."""

    class Meta:
        ordering = ["-id"]
        constraints = [
            models.UniqueConstraint(fields=["campaign", "number"], name="one_campaign_version")
        ]

    def __str__(self) -> str:
        return f"{self.campaign_id} {self.number or '-'}"
