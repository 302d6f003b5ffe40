"""Tournaments. Whoever writes these rows takes `seating.lock_seating` first."""

import secrets

from django.conf import settings
from django.db import models
from django.utils import timezone
from django.utils.translation import gettext_lazy as _
from django.utils.translation import pgettext_lazy

from game.duel.models.play import FORMATS, Match


def new_tournament_id() -> str:
    """It is the secret in the link."""
    return secrets.token_hex(6)


class Tournament(models.Model):
    OPEN, RUNNING, FINISHED, CALLED_OFF = "open", "running", "finished", "called_off"
    UNFINISHED = OPEN, RUNNING
    STATES = {
        OPEN: pgettext_lazy("a tournament", "Open"),
        RUNNING: pgettext_lazy("a tournament", "Running"),
        FINISHED: pgettext_lazy("a tournament", "Finished"),
        CALLED_OFF: pgettext_lazy("a tournament", "Called off"),
    }

    id = models.CharField(
        primary_key=True, max_length=12, default=new_tournament_id, editable=False
    )
    format = models.CharField(_("format"), max_length=12, choices=FORMATS)
    state = models.CharField(_("state"), max_length=12, choices=STATES, default=OPEN, db_index=True)
    host = models.ForeignKey(
        settings.AUTH_USER_MODEL,
        models.SET_NULL,
        null=True,
        related_name="+",
        verbose_name=_("host"),
    )
    made_at = models.DateTimeField(_("made"), default=timezone.now)
    round = models.PositiveSmallIntegerField(_("round"), default=0)
    rounds = models.PositiveSmallIntegerField(default=0)
    """Set at the start."""
    waited = models.FloatField(default=0)
    """Seconds since the round began or ended, counted only while a server runs."""
    counted_at = models.DateTimeField(null=True, db_index=True)
    """When `waited` last rose. Null unless a table or the next round is waiting to begin."""

    class Meta:
        verbose_name = _("tournament")
        verbose_name_plural = _("tournaments")

    def __str__(self) -> str:
        return self.id


class Entrant(models.Model):
    PLAYING, ABSENT, LEFT = "playing", "absent", "left"

    tournament = models.ForeignKey(Tournament, models.CASCADE, related_name="entrants")
    player = models.ForeignKey(
        settings.AUTH_USER_MODEL, models.SET_NULL, null=True, related_name="+"
    )
    status = models.CharField(max_length=8, default=PLAYING)
    """One who leaves keeps their row until the start, or rejoining would deal a new draft."""
    lot = models.PositiveSmallIntegerField(default=0)
    """Drawn at the start. It makes the first round, and is the last tie-break."""
    cards = models.JSONField(null=True, editable=False)
    """See `game.duel.tournaments.cards`. Only its owner may see it."""
    seen_at = models.DateTimeField(default=timezone.now)
    """When the host last asked for the state. Others' is not kept up."""
    champion = models.BooleanField(default=False)

    class Meta:
        ordering = ["lot", "id"]
        constraints = [models.UniqueConstraint(fields=["tournament", "player"], name="enters_once")]

    def __str__(self) -> str:
        return f"{self.tournament_id}: {self.player_id}"


class Table(models.Model):
    """One pairing of a round. It holds the result, since a match nobody played is pruned."""

    tournament = models.ForeignKey(Tournament, models.CASCADE, related_name="tables")
    round = models.PositiveSmallIntegerField()
    first = models.ForeignKey(Entrant, models.CASCADE, related_name="+")
    second = models.ForeignKey(Entrant, models.CASCADE, null=True, related_name="+")
    """Null for a bye."""
    match = models.OneToOneField(Match, models.SET_NULL, null=True, related_name="+")
    result = models.CharField(max_length=8, blank=True)
    """A key of `swiss.POINTS`, or empty until it is decided."""
    reason = models.CharField(max_length=12, blank=True)
    """The match's, or else `bye`, `forfeit`, `fault` or `called_off`."""

    class Meta:
        ordering = ["id"]
        constraints = [models.UniqueConstraint(fields=["first", "round"], name="paired_once")]

    def __str__(self) -> str:
        return f"{self.tournament_id}: {self.first_id} and {self.second_id}"

    @property
    def sides(self) -> list[Entrant]:
        return [it for it in (self.first, self.second) if it]
