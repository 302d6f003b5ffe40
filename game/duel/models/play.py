"""What playing leaves behind. While a match is loaded, only its room writes these rows."""

from django.conf import settings
from django.db import models
from django.utils.translation import gettext_lazy as _

from game.duel.rules.ratings import Skill
from game.rooms.models import Room


class Match(models.Model):
    room = models.OneToOneField(Room, models.PROTECT, primary_key=True)
    snapshot = models.JSONField(editable=False)
    """See `game.duel.saved`. It holds both hands and decks, so no page may show it."""
    replay = models.BinaryField(null=True)
    rated = models.BooleanField(_("rated"))
    turn = models.PositiveIntegerField(_("turn"))
    started_at = models.DateTimeField(_("started"), auto_now_add=True)
    finished_at = models.DateTimeField(_("finished"), null=True, db_index=True)
    winner = models.PositiveSmallIntegerField(null=True)
    """A side."""
    reason = models.CharField(_("ended by"), max_length=12, blank=True)

    class Meta:
        verbose_name = _("match")
        verbose_name_plural = _("matches")

    def __str__(self) -> str:
        return " – ".join(self.names)

    @property
    def names(self) -> list[str]:
        """To be shown: the computer's is translated."""
        computers = {"easy": _("Computer (easy)"), "hard": _("Computer (hard)")}
        return [
            str(computers.get(it.computer, it.name if it.player_id else _("A deleted player")))
            for it in self.participants.all()
        ]


class Participant(models.Model):
    match = models.ForeignKey(Match, models.CASCADE, related_name="participants")
    side = models.PositiveSmallIntegerField()
    """0 went first."""
    player = models.ForeignKey(
        settings.AUTH_USER_MODEL, models.SET_NULL, null=True, related_name="+"
    )
    name = models.CharField(max_length=60)
    computer = models.CharField(max_length=4, blank=True)
    drawn = models.JSONField(default=list)
    """The slugs of the cards that left the deck. Set at the end."""
    rating = models.IntegerField(null=True)
    """After a rated match."""

    class Meta:
        ordering = ["side"]
        constraints = [models.UniqueConstraint(fields=["match", "side"], name="one_on_a_side")]

    def __str__(self) -> str:
        return self.name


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
    player = models.OneToOneField(
        settings.AUTH_USER_MODEL, models.CASCADE, primary_key=True, related_name="+"
    )
    mu = models.FloatField()
    sigma = models.FloatField()

    class Meta:
        indexes = [models.Index(fields=["-mu", "player"], name="ratings_by_skill")]

    def __str__(self) -> str:
        return str(Skill(self.mu, self.sigma).rating)
