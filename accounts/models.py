import hashlib
import secrets
from typing import Any

from django.contrib.auth.models import AbstractUser
from django.core.exceptions import ValidationError
from django.db import models
from django.utils.translation import gettext_lazy as _

from accounts import names

NAME_TAKEN = _("That name is taken.")


def digest(secret: str) -> str:
    """Secrets here are long and random, so a fast hash is enough."""
    return hashlib.sha256(secret.encode(errors="replace")).hexdigest()


class Player(AbstractUser):
    username = models.CharField(
        _("name"),
        max_length=names.MAX_LENGTH,
        unique=True,
        validators=names.validators[:1],
        error_messages={"unique": NAME_TAKEN},
    )
    name_key = models.TextField(unique=True, editable=False)
    first_name = None  # type: ignore[assignment]
    last_name = None  # type: ignore[assignment]

    REQUIRED_FIELDS = []

    class Meta:
        verbose_name = _("player")
        verbose_name_plural = _("players")

    def save(self, *args: Any, **kwargs: Any) -> None:
        self.name_key = names.key(self.username)
        super().save(*args, **kwargs)

    @classmethod
    def named(cls, name: str) -> "Player | None":
        return cls.objects.filter(name_key=names.key(name)).first()

    def clean(self) -> None:
        super().clean()
        if self.username and Player.named(self.username) not in (None, self):
            raise ValidationError({"username": NAME_TAKEN})

    def get_full_name(self) -> str:
        return self.username

    def get_short_name(self) -> str:
        return self.username


class Token(models.Model):
    """Lets a program play as a player. Only its hash is kept."""

    player = models.ForeignKey(Player, models.CASCADE, "tokens", verbose_name=_("player"))
    label = models.CharField(_("label"), max_length=60)
    digest = models.CharField(max_length=64, unique=True, editable=False)
    created_at = models.DateTimeField(_("made"), auto_now_add=True)

    class Meta:
        ordering = ["id"]
        verbose_name = _("token")
        verbose_name_plural = _("tokens")

    def __str__(self) -> str:
        return self.label

    @classmethod
    def issue(cls, player: Player, label: str) -> str:
        secret = f"dgn_{secrets.token_urlsafe(32)}"
        cls.objects.create(player=player, label=label, digest=digest(secret))
        return secret


class SetupLink(models.Model):
    """The one-time link that creates the first admin."""

    digest = models.CharField(max_length=64, unique=True)

    def __str__(self) -> str:
        return self.digest[:8]

    @classmethod
    def renew(cls) -> str | None:
        """Void any earlier link, and return a new secret if the site has no admin."""
        cls.objects.all().delete()
        if _has_admin():
            return None
        secret = secrets.token_urlsafe(24)
        cls.objects.create(digest=digest(secret))
        return secret

    @classmethod
    def matching(cls, secret: str) -> "models.QuerySet[SetupLink]":
        return cls.objects.none() if _has_admin() else cls.objects.filter(digest=digest(secret))


def _has_admin() -> bool:
    return Player.objects.filter(is_superuser=True, is_active=True).exists()
