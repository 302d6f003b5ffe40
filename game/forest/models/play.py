"""What playing leaves behind. While a run is loaded, only its room writes these rows."""

from django.conf import settings
from django.db import models
from django.utils.translation import gettext_lazy as _

from game.rooms.models import Room


class Run(models.Model):
    room = models.OneToOneField(Room, models.CASCADE, primary_key=True)
    tale = models.JSONField(editable=False)
    """A `rules.run.Tale`, as of the last totem. The columns below repeat it, for lists."""
    party = models.BooleanField(_("party"))
    day = models.DateField(_("seed of the day"), null=True)
    phase = models.CharField(max_length=10)
    level = models.PositiveSmallIntegerField(_("level"))
    score = models.PositiveBigIntegerField(_("score"))
    seconds = models.FloatField(_("seconds"))
    ending = models.CharField(_("ending"), max_length=10, blank=True)
    started_at = models.DateTimeField(_("started"), auto_now_add=True)
    finished_at = models.DateTimeField(_("finished"), null=True)

    class Meta:
        verbose_name = _("run")
        verbose_name_plural = _("runs")
        indexes = [
            models.Index(fields=["phase", "-score", "finished_at"], name="runs_by_score"),
            models.Index(fields=["day", "phase", "-score", "finished_at"], name="runs_of_a_day"),
        ]

    def __str__(self) -> str:
        return self.room_id


class Snapshot(models.Model):
    """The very moment at which a run was put away, until it is next loaded. See `saved`."""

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

    class Meta:
        ordering = ["index"]
        constraints = [models.UniqueConstraint(fields=["run", "index"], name="one_runner_an_index")]

    def __str__(self) -> str:
        return self.name
