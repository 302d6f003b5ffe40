from django.conf import settings
from django.db import models

from game.rooms.models import Room


class Heap(models.Model):
    room = models.OneToOneField(Room, models.CASCADE, primary_key=True)
    snapshot = models.JSONField()

    def __str__(self) -> str:
        return self.room_id


class Win(models.Model):
    winner = models.ForeignKey(
        settings.AUTH_USER_MODEL, models.CASCADE, related_name="+", db_index=False
    )
    loser = models.ForeignKey(
        settings.AUTH_USER_MODEL, models.SET_NULL, null=True, related_name="+"
    )
    at = models.DateTimeField(auto_now_add=True)

    class Meta:
        indexes = [models.Index(fields=["winner", "-id"], name="nim_wins_by_winner")]

    def __str__(self) -> str:
        return str(self.at)


class Score(models.Model):
    """A running count, so that the leaderboard reads an index and counts no wins."""

    player = models.OneToOneField(
        settings.AUTH_USER_MODEL, models.CASCADE, primary_key=True, related_name="+"
    )
    wins = models.PositiveIntegerField(default=0)

    class Meta:
        indexes = [models.Index(fields=["-wins", "player"], name="nim_scores_by_wins")]

    def __str__(self) -> str:
        return str(self.wins)
