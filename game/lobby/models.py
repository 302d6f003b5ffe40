from django.conf import settings
from django.db import models


class Award(models.Model):
    """An achievement that a player has earned. Only deleting the account removes one."""

    player = models.ForeignKey(settings.AUTH_USER_MODEL, models.CASCADE, related_name="+")
    achievement = models.SlugField(db_index=False)
    noted_at = models.DateTimeField(auto_now_add=True)

    class Meta:
        constraints = [
            models.UniqueConstraint(fields=["player", "achievement"], name="awarded_once")
        ]

    def __str__(self) -> str:
        return self.achievement


class Total(models.Model):
    """A running count of one player's deeds, so that no page reads their history. See `totals`."""

    player = models.ForeignKey(
        settings.AUTH_USER_MODEL, models.CASCADE, related_name="+", db_index=False
    )
    deed = models.SlugField(db_index=False)
    value = models.IntegerField(default=0)

    class Meta:
        constraints = [models.UniqueConstraint(fields=["player", "deed"], name="one_total_a_deed")]

    def __str__(self) -> str:
        return f"{self.deed}: {self.value}"


class Milestone(models.Model):
    """The score that stood at a rank of a leaderboard, when it was last surveyed."""

    board = models.CharField(max_length=20)
    rank = models.PositiveIntegerField()
    score = models.FloatField()

    class Meta:
        ordering = ["rank"]
        constraints = [models.UniqueConstraint(fields=["board", "rank"], name="one_at_a_rank")]

    def __str__(self) -> str:
        return f"{self.board} #{self.rank}"
