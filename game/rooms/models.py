import secrets

from django.conf import settings
from django.db import models
from django.utils.translation import gettext_lazy as _

# No vowels, so no words, and nothing that is easily misread.
_ID_LETTERS = "23456789bcdfghjkmnpqrstvwxz"


def new_room_id() -> str:
    return "".join(secrets.choice(_ID_LETTERS) for _ in range(8))


class Process(models.Model):
    """A server that shares the site with others. It counts as dead once this row is gone."""

    name = models.CharField(primary_key=True, max_length=100)
    channel = models.CharField(max_length=200, default="")
    """Where others send the commands for its rooms."""
    beat_at = models.DateTimeField()

    def __str__(self) -> str:
        return self.name


class Room(models.Model):
    id = models.CharField(primary_key=True, max_length=16, default=new_room_id, editable=False)
    game = models.CharField(max_length=20)
    owner = models.PositiveBigIntegerField(default=0)
    """Rises at every load. Only the holder of the newest number may write."""
    process = models.CharField(max_length=100, blank=True)
    """The name of the last to load it, unless that has closed it since."""
    created_at = models.DateTimeField(auto_now_add=True)

    def __str__(self) -> str:
        return self.id


class Seat(models.Model):
    room = models.ForeignKey(Room, models.PROTECT, related_name="seats")
    game = models.CharField(max_length=20)
    slot = models.PositiveSmallIntegerField()
    player = models.ForeignKey(settings.AUTH_USER_MODEL, models.PROTECT, related_name="seats")
    came_from = models.ForeignKey(Room, models.SET_NULL, null=True, related_name="+")
    """The room that passed the player on to this one."""
    destination = models.CharField(max_length=100, blank=True)
    """The value that its game put in `News.passed_on`."""
    expected = models.BooleanField(default=False)
    """Whether this room has yet to seat the player."""

    class Meta:
        constraints = [
            models.UniqueConstraint(fields=["room", "slot"], name="one_player_in_a_slot"),
            models.UniqueConstraint(fields=["player", "game"], name="one_seat_in_a_game"),
        ]

    def __str__(self) -> str:
        return f"{self.room_id} #{self.slot}"


class PendingEffect(models.Model):
    """A change from outside, for whoever owns the player at the time. See `storage.effects`."""

    key = models.CharField(max_length=100, unique=True)
    game = models.CharField(_("game"), max_length=20)
    player = models.ForeignKey(
        settings.AUTH_USER_MODEL, models.CASCADE, related_name="+", verbose_name=_("player")
    )
    body = models.JSONField(_("change"))
    created_at = models.DateTimeField(_("time"), auto_now_add=True)
    applied_at = models.DateTimeField(null=True, blank=True)
    error = models.TextField(_("error"), blank=True, db_default="")
    """Why it was set aside. It is not tried again until an admin clears this."""

    class Meta:
        # The admin lists only those that were set aside.
        verbose_name = _("failed change")
        verbose_name_plural = _("failed changes")
        indexes = [
            models.Index(fields=["id"], condition=models.Q(applied_at=None), name="effects_pending")
        ]

    def __str__(self) -> str:
        return self.key
