"""Runs and their results. While a run is loaded, only its room writes these rows."""

from django.conf import settings
from django.db import models
from django.utils.translation import gettext
from django.utils.translation import gettext_lazy as _

from game.rooms.models import Room


class Run(models.Model):
    room = models.OneToOneField(Room, models.CASCADE, primary_key=True)
    saved = models.JSONField(editable=False)
    """A `rules.run.SavedRun`, as of the last totem. The columns below repeat it, for lists."""
    party = models.BooleanField(_("party"))
    day = models.DateField(_("seed of the day"), null=True)
    phase = models.CharField(max_length=10)
    level = models.PositiveSmallIntegerField(_("level"))
    score = models.PositiveBigIntegerField(_("score"))
    seconds = models.FloatField(_("seconds"))
    """Unlike those in `saved`, these include the level in which the run was suspended."""
    ending = models.CharField(_("ending"), max_length=10, blank=True)
    started_at = models.DateTimeField(_("started"), auto_now_add=True)
    finished_at = models.DateTimeField(_("finished"), null=True)
    follows = models.CharField(max_length=16, blank=True, editable=False)
    """The id of the ended run whose party opened this one."""

    class Meta:
        verbose_name = _("run")
        verbose_name_plural = _("runs")
        indexes = [
            models.Index(fields=["phase", "-score", "finished_at"], name="runs_by_score"),
            models.Index(fields=["day", "phase", "-score", "finished_at"], name="runs_of_a_day"),
            models.Index(fields=["-started_at"], name="runs_by_start"),
        ]

    def __str__(self) -> str:
        return self.room_id


class Snapshot(models.Model):
    """A level as it was when its run was suspended, until it is next loaded. See `saved`."""

    run = models.OneToOneField(Run, models.CASCADE, primary_key=True)
    packed = models.BinaryField()

    def __str__(self) -> str:
        return str(self.pk)


class Runner(models.Model):
    run = models.ForeignKey(Run, models.CASCADE, related_name="runners")
    index = models.PositiveSmallIntegerField()
    player = models.ForeignKey(
        settings.AUTH_USER_MODEL, models.SET_NULL, null=True, related_name="+"
    )
    name = models.CharField(max_length=60)
    picks = models.JSONField(default=list)
    """Slugs: the actives, and then each passive as often as it was picked."""
    stayed = models.BooleanField(default=False)
    """Whether the run has ended and counts for this player, on boards and for achievements."""
    score = models.PositiveBigIntegerField(null=True)
    day = models.DateField(null=True)
    """The run's, once it has ended, so that an index finds a player's best and unfinished runs."""

    class Meta:
        ordering = ["index"]
        constraints = [models.UniqueConstraint(fields=["run", "index"], name="one_runner_an_index")]
        indexes = [
            models.Index(fields=["player", "-score"], name="runners_by_score"),
            models.Index(fields=["player", "day", "-score"], name="runners_by_day"),
        ]

    def __str__(self) -> str:
        return self.name

    @property
    def shown_name(self) -> str:
        """The player's name of today. `name` is the one that the run began with."""
        if self.player and not self.player.closed_at:
            return self.player.username
        return gettext("A deleted player")
