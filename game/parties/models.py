import secrets

from django.conf import settings
from django.db import models
from django.utils import timezone

from game.parties import limits

_PLAYER = settings.AUTH_USER_MODEL


def new_party_id() -> str:
    return secrets.token_hex(8)


def new_key() -> str:
    # Letters and digits only: chat apps cut a link at some punctuation.
    return secrets.token_hex(10)


class Party(models.Model):
    id = models.CharField(primary_key=True, max_length=16, default=new_party_id, editable=False)
    key = models.CharField(max_length=20, unique=True, default=new_key)
    """The secret in its link."""

    def __str__(self) -> str:
        return self.id


class Member(models.Model):
    party = models.ForeignKey(Party, models.CASCADE, "members")
    player = models.OneToOneField(_PLAYER, models.CASCADE, related_name="+")
    leads = models.BooleanField(default=False)
    answered = models.BooleanField(default=False)
    """Whether they have accepted or declined the party's call."""

    class Meta:
        ordering = ["id"]
        constraints = [
            models.UniqueConstraint(
                fields=["party"], condition=models.Q(leads=True), name="one_leader"
            )
        ]

    def __str__(self) -> str:
        return f"{self.party_id}: {self.player_id}"


class Call(models.Model):
    """The leader's latest. The fields are those of a `game.lobby.parts.Place`."""

    party = models.OneToOneField(Party, models.CASCADE, primary_key=True)
    game = models.CharField(max_length=20)
    name = models.TextField(blank=True)
    address = models.TextField()
    until = models.DateTimeField()

    def __str__(self) -> str:
        return self.address


class Friendship(models.Model):
    """Two friends have a row each."""

    player = models.ForeignKey(_PLAYER, models.CASCADE, "+")
    friend = models.ForeignKey(_PLAYER, models.CASCADE, "+")
    since = models.DateTimeField(default=timezone.now)

    class Meta:
        constraints = [models.UniqueConstraint(fields=["player", "friend"], name="friends_once")]

    def __str__(self) -> str:
        return f"{self.player_id}: {self.friend_id}"


class Request(models.Model):
    """An invitation to the sender's party, or a request to be friends."""

    PARTY, FRIEND = "party", "friend"

    kind = models.CharField(max_length=6)
    sender = models.ForeignKey(_PLAYER, models.CASCADE, "+")
    recipient = models.ForeignKey(_PLAYER, models.CASCADE, "+")
    sent_at = models.DateTimeField(default=timezone.now, db_index=True)
    closed = models.BooleanField(default=False)
    """Declined or withdrawn. The row stays, so that it cannot be sent again at once."""

    class Meta:
        constraints = [
            models.UniqueConstraint(fields=["sender", "recipient", "kind"], name="asked_once")
        ]

    def __str__(self) -> str:
        return f"{self.kind}: {self.sender_id} to {self.recipient_id}"

    @classmethod
    def pending(cls) -> "models.QuerySet[Request]":
        now = timezone.now()
        invitation = models.Q(kind=cls.PARTY, sent_at__gt=now - limits.INVITATION_LASTS)
        friend = models.Q(kind=cls.FRIEND, sent_at__gt=now - limits.FRIEND_REQUEST_LASTS)
        return cls.objects.filter(invitation | friend, closed=False)


class Line(models.Model):
    """One player's copy of a line of chat.

    So a newcomer reads nothing from before, and a removed member can still report what was said.
    """

    PARTY, WHISPER = "party", "whisper"

    owner = models.ForeignKey(_PLAYER, models.CASCADE, "+")
    kind = models.CharField(max_length=12)
    """A `messages.LineKind`."""
    speaker = models.ForeignKey(_PLAYER, models.CASCADE, "+")
    """For a notice, the player whom it is about."""
    to = models.ForeignKey(_PLAYER, models.CASCADE, "+", null=True)
    text = models.TextField(blank=True)
    said_at = models.DateTimeField(db_index=True)

    def __str__(self) -> str:
        return f"{self.speaker_id}: {self.text}"


class Change(models.Model):
    """Tells every process that a part of what a player is shown has to be read again."""

    STATE, LINES, HISTORY, NEWS = "state", "lines", "history", "news"

    player = models.BigIntegerField()
    """No foreign key, since deleting an account makes changes too."""
    part = models.CharField(max_length=7)
    made_at = models.DateTimeField(default=timezone.now)

    def __str__(self) -> str:
        return f"{self.player}: {self.part}"
