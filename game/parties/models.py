import secrets

from django.conf import settings
from django.db import models


def new_party_id() -> str:
    return secrets.token_hex(8)


def new_key() -> str:
    return secrets.token_urlsafe(12)


class Party(models.Model):
    id = models.CharField(primary_key=True, max_length=16, default=new_party_id, editable=False)
    key = models.CharField(max_length=16, unique=True, default=new_key)
    """The secret in its link."""

    def __str__(self) -> str:
        return self.id


class Member(models.Model):
    party = models.ForeignKey(Party, models.CASCADE, "members")
    player = models.OneToOneField(settings.AUTH_USER_MODEL, models.CASCADE, related_name="+")

    class Meta:
        ordering = ["id"]

    def __str__(self) -> str:
        return f"{self.party_id}: {self.player_id}"
