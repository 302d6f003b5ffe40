"""Matches and their results. While a match is loaded, only its room writes these rows."""

from django.conf import settings
from django.db import models
from django.utils.translation import gettext_lazy as _

from game.duel.rules.ratings import Skill
from game.languages.phrasebook import phrase_on_a_page
from game.rooms.models import Room

FORMATS = {"classic": _("Classic"), "constructed": _("Constructed"), "draft": _("Draft")}


class Match(models.Model):
    room = models.OneToOneField(Room, models.PROTECT, primary_key=True)
    snapshot = models.JSONField(null=True, editable=False)
    """See `game.duel.saved`. It holds both hands and decks, so no page may show it.

    Only the match's room reads it, so it is dropped a day after the end.
    """
    replay = models.BinaryField(null=True)
    rated = models.BooleanField(_("rated"))
    format = models.CharField(_("format"), max_length=12, choices=FORMATS, default="classic")
    wager = models.BooleanField(default=False, editable=False)
    turn = models.PositiveIntegerField(_("turn"))
    started_at = models.DateTimeField(_("started"), auto_now_add=True)
    finished_at = models.DateTimeField(_("finished"), null=True, db_index=True)
    winner = models.PositiveSmallIntegerField(null=True)
    """A side."""
    reason = models.CharField(_("ended by"), max_length=12, blank=True)
    challenge = models.CharField(max_length=40, blank=True, db_index=True, editable=False)
    """The code of the challenge that it came from, if any."""
    played = models.BooleanField(null=True, editable=False)
    """True once `game.duel.pruning` has decided to keep it."""

    class Meta:
        verbose_name = _("match")
        verbose_name_plural = _("matches")
        indexes = [
            models.Index(fields=["-started_at"], name="matches_by_start"),
            models.Index(
                fields=["finished_at"],
                condition=models.Q(snapshot__isnull=False),
                name="matches_with_a_snapshot",
            ),
            models.Index(
                fields=["finished_at"], condition=models.Q(played=None), name="matches_to_judge"
            ),
        ]

    def __str__(self) -> str:
        return " – ".join(self.names)

    @property
    def names(self) -> list[str]:
        """To be shown: the computer's is translated."""
        computers = {"easy": _("Computer (easy)"), "hard": _("Computer (hard)")}
        return [
            phrase_on_a_page(it.title)
            or str(computers.get(it.computer, it.present_name or _("A deleted player")))
            for it in self.participants.all()
        ]


class _WithPlayers(models.Manager["Participant"]):
    """So that `prefetch_related("participants")` brings their present names too."""

    def get_queryset(self) -> models.QuerySet["Participant"]:
        return super().get_queryset().select_related("player")


class Participant(models.Model):
    match = models.ForeignKey(Match, models.CASCADE, related_name="participants")
    side = models.PositiveSmallIntegerField()
    """0 went first."""
    player = models.ForeignKey(
        settings.AUTH_USER_MODEL, models.SET_NULL, null=True, related_name="+"
    )
    name = models.CharField(max_length=60)
    """As it was during the match."""
    computer = models.CharField(max_length=4, blank=True)
    title = models.CharField(max_length=40, blank=True, default="")
    """The name of the ladder's opponent whom the computer played."""
    drawn = models.JSONField(default=list)
    """The slugs of the cards that were drawn. Set at the end."""
    rating = models.IntegerField(null=True)
    """After a rated match."""

    objects = _WithPlayers()

    class Meta:
        ordering = ["side"]
        constraints = [models.UniqueConstraint(fields=["match", "side"], name="one_on_a_side")]
        indexes = [
            models.Index(fields=["player", "-id"], name="sides_by_player"),
            models.Index(
                fields=["player", "-id"],
                condition=models.Q(rating__isnull=False),
                name="rated_sides",
            ),
        ]

    def __str__(self) -> str:
        return self.name

    @property
    def shown_title(self) -> str:
        return phrase_on_a_page(self.title)

    @property
    def present_name(self) -> str | None:
        """None for the computer, and for a deleted account."""
        return self.player.username if self.player and not self.player.closed_at else None


class Step(models.Model):
    """Of a running match's replay. At the end they are packed into the match's own row."""

    match = models.ForeignKey(Match, models.CASCADE, related_name="steps")
    version = models.PositiveSmallIntegerField()
    body = models.JSONField()

    class Meta:
        ordering = ["id"]

    def __str__(self) -> str:
        return f"{self.match_id} {self.pk}"


class Rating(models.Model):
    player = models.ForeignKey(settings.AUTH_USER_MODEL, models.CASCADE, related_name="+")
    format = models.CharField(max_length=12, choices=FORMATS, default="classic")
    mu = models.FloatField()
    sigma = models.FloatField()

    class Meta:
        constraints = [models.UniqueConstraint(fields=["player", "format"], name="one_rating_each")]
        indexes = [models.Index(fields=["format", "-mu", "player"], name="ratings_in_a_format")]

    def __str__(self) -> str:
        return str(Skill(self.mu, self.sigma).rating)
