import hashlib
import secrets
from typing import Any, ClassVar

from allauth.account.models import EmailAddress
from django.contrib.auth.models import AbstractUser, UserManager
from django.core.exceptions import ValidationError
from django.db import models
from django.utils import timezone
from django.utils.translation import gettext_lazy as _
from django.utils.translation import pgettext_lazy

from accounts import names

GAME_MASTER = "Game master"
"""The name of a group that the site starts with."""
NAME_TAKEN = _("That name is taken.")
NAME_LOOKS_TAKEN = _("That name looks too much like another player’s.")
GUEST_AS_STAFF = _("A guest has to register before being given any rights.")


def digest(secret: str) -> str:
    """Secrets here are long and random, so a fast hash is enough."""
    return hashlib.sha256(secret.encode(errors="replace")).hexdigest()


class PlayerManager(UserManager["Player"]):
    use_in_migrations = False

    def create_superuser(self, username: str, *args: Any, **kwargs: Any) -> "Player":
        """The command `createsuperuser` does not call `Player.clean`."""
        Player.check_name(name := names.tidy(username))
        return super().create_superuser(name, *args, **kwargs)


class Player(AbstractUser):
    username = models.CharField(
        _("name"),
        max_length=names.MAX_LENGTH,
        unique=True,
        error_messages={"unique": NAME_TAKEN},
    )
    name_key = models.TextField(unique=True, editable=False)
    name_skeleton = models.TextField(db_index=True, default="", editable=False)
    """Not unique, since names from before this column may look alike."""
    is_guest = models.BooleanField(_("guest"), default=False, editable=False)
    """A guest has no password, so one browser's session is the only way in."""
    last_seen = models.DateTimeField(_("last seen"), default=timezone.now, editable=False)
    """Up to a day behind. See `accounts.seen`."""
    is_bot = models.BooleanField(
        _("bot"), default=False, help_text=_("Set when the account first enters a game by token.")
    )
    closed_at = models.DateTimeField(null=True, editable=False, db_index=True)
    """When its deletion was asked for. The row goes once the rooms have let the player go."""
    first_name = None  # type: ignore[assignment]
    last_name = None  # type: ignore[assignment]

    objects: ClassVar[PlayerManager] = PlayerManager()
    REQUIRED_FIELDS = []

    class Meta:
        verbose_name = _("player")
        verbose_name_plural = _("players")
        constraints = [
            models.CheckConstraint(
                name="no_guest_is_staff",
                condition=models.Q(is_guest=False) | models.Q(is_staff=False, is_superuser=False),
            )
        ]

    def save(self, *args: Any, **kwargs: Any) -> None:
        self.name_key, self.name_skeleton = names.key(self.username), names.skeleton(self.username)
        # Whichever way a password came, its owner must not be cleared as an idle guest.
        if self.is_guest and self.password and self.has_usable_password():
            self.is_guest = False
            if "password" in (fields := kwargs.get("update_fields") or ()):
                kwargs["update_fields"] = [*fields, "is_guest"]
        super().save(*args, **kwargs)
        if "email" in (kwargs.get("update_fields") or ["email"]):
            # allauth keeps a list of its own, in which a former address would stay.
            EmailAddress.objects.filter(user=self).exclude(email=self.email.lower()).delete()

    @classmethod
    def named(cls, name: str) -> "Player | None":
        """By a name as anyone might type it."""
        return cls.objects.filter(name_key=names.key(names.tidy(name))).first()

    @classmethod
    def check_name(cls, name: str, owner: int | None = None) -> None:
        """Raises `bad_name` or `name_taken`, unless `owner` or a new player may be called this."""
        if cls.objects.filter(pk=owner or 0, username=name).exists():
            return
        names.validate(name)
        if taken := cls.like(name).exclude(pk=owner or 0):
            same = any(other.name_key == names.key(name) for other in taken)
            raise ValidationError(NAME_TAKEN if same else NAME_LOOKS_TAKEN, "name_taken")

    @classmethod
    def like(cls, name: str) -> "models.QuerySet[Player]":
        """Those whose names are this one, or look like it."""
        alike = models.Q(name_key=names.key(name)) | models.Q(name_skeleton=names.skeleton(name))
        return cls.objects.filter(alike)

    @classmethod
    def admins(cls) -> "models.QuerySet[Player]":
        """Those who can open the admin now, and do everything in it."""
        banned = Sanction.in_force().filter(kind=Sanction.BAN).values("player")
        able = cls.objects.filter(is_superuser=True, is_staff=True, is_active=True)
        return able.exclude(pk__in=banned)

    def clean(self) -> None:
        super().clean()
        if self.username:
            self.username = names.tidy(self.username)
            try:
                Player.check_name(self.username, self.pk)
            except ValidationError as error:
                raise ValidationError({"username": error}) from None
        if self.is_guest and (self.is_staff or self.is_superuser):
            raise ValidationError(GUEST_AS_STAFF)

    @property
    def ban(self) -> "Sanction | None":
        return Sanction.in_force().filter(player=self, kind=Sanction.BAN).first()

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


class SiteSettings(models.Model):
    """One row, which is first stored when an admin opens it."""

    id = models.PositiveSmallIntegerField(primary_key=True, default=1, editable=False)
    allow_guests = models.BooleanField(
        _("allow new guests"),
        default=True,
        help_text=_(
            "Visitors may play with only a name, by Quick start. "
            "With this off they have to register. Existing guests play on."
        ),
    )
    invitation_only = models.BooleanField(
        _("by invitation only"),
        default=False,
        help_text=_("Only someone with a member’s link can join, and strangers see no players."),
    )
    invitation_round = models.PositiveIntegerField(default=0, editable=False)
    """An invitation link works only in the round in which it was made."""

    class Meta:
        verbose_name = verbose_name_plural = _("site settings")
        constraints = [models.CheckConstraint(name="one_site", condition=models.Q(id=1))]

    def __str__(self) -> str:
        return str(_("Site settings"))

    @classmethod
    def current(cls) -> "SiteSettings":
        return cls.objects.first() or cls()

    @classmethod
    def end_invitations(cls) -> None:
        cls.objects.update(invitation_round=models.F("invitation_round") + 1)


class SetupLink(models.Model):
    """The one-time link that creates the first admin."""

    digest = models.CharField(max_length=64, unique=True)

    def __str__(self) -> str:
        return self.digest[:8]

    @classmethod
    def renew(cls) -> str | None:
        """Void any earlier link, and return a new secret if the site has no admin."""
        cls.objects.all().delete()
        if Player.admins().exists():
            return None
        secret = secrets.token_urlsafe(24)
        cls.objects.create(digest=digest(secret))
        return secret

    @classmethod
    def matching(cls, secret: str) -> "models.QuerySet[SetupLink]":
        if Player.admins().exists():
            return cls.objects.none()
        return cls.objects.filter(digest=digest(secret))


class Sanction(models.Model):
    """A mute, a kick or a ban. The rows are the log, so one that is lifted stays."""

    MUTE, KICK, BAN = "mute", "kick", "ban"
    KINDS = {MUTE: pgettext_lazy("sanction", "Mute"), KICK: _("Kick"), BAN: _("Ban")}

    player = models.ForeignKey(Player, models.CASCADE, "sanctions", verbose_name=_("player"))
    kind = models.CharField(_("kind"), max_length=4, choices=KINDS)
    reason = models.CharField(
        _("reason"), max_length=200, blank=True, help_text=_("The player is shown this.")
    )
    by = models.ForeignKey(Player, models.SET_NULL, "+", null=True, verbose_name=_("by"))
    created_at = models.DateTimeField(_("time"), auto_now_add=True)
    until = models.DateTimeField(_("until"), null=True)
    """None is for good."""
    lifted_by = models.ForeignKey(
        Player, models.SET_NULL, "+", null=True, verbose_name=_("lifted by")
    )
    lifted_at = models.DateTimeField(_("lifted"), null=True)

    class Meta:
        ordering = ["-id"]
        verbose_name = _("mute, kick or ban")
        verbose_name_plural = _("mutes, kicks and bans")
        permissions = [("ban_player", "Can ban players, and lift bans")]

    def __str__(self) -> str:
        return f"{self.get_kind_display()}: {self.player}"

    def save(self, *args: Any, **kwargs: Any) -> None:
        if self._state.adding and self.kind == self.BAN:
            # The player may hold anyone's link, and could come back by it under another name.
            SiteSettings.end_invitations()
        super().save(*args, **kwargs)

    @classmethod
    def in_force(cls) -> "models.QuerySet[Sanction]":
        """The one that lasts longest comes first."""
        running = models.Q(until=None) | models.Q(until__gt=timezone.now())
        longest = models.F("until").desc(nulls_first=True)
        return cls.objects.filter(running, lifted_at=None).order_by(longest)


class Announcement(models.Model):
    text = models.CharField(_("text"), max_length=300, help_text=_("All who are playing see it."))
    by = models.ForeignKey(Player, models.SET_NULL, "+", null=True, verbose_name=_("by"))
    created_at = models.DateTimeField(_("time"), auto_now_add=True)

    class Meta:
        ordering = ["-id"]
        verbose_name = _("announcement")
        verbose_name_plural = _("announcements")

    def __str__(self) -> str:
        return self.text


class Ignore(models.Model):
    """`player` gets neither chat nor gifts from `ignored`."""

    player = models.ForeignKey(Player, models.CASCADE, "ignores")
    ignored = models.ForeignKey(Player, models.CASCADE, "+")

    class Meta:
        ordering = ["id"]
        constraints = [models.UniqueConstraint(fields=["player", "ignored"], name="ignored_once")]

    def __str__(self) -> str:
        return f"{self.player}: {self.ignored}"


class Report(models.Model):
    accused = models.ForeignKey(Player, models.CASCADE, "+", verbose_name=_("about"))
    by = models.ForeignKey(Player, models.SET_NULL, "+", null=True, verbose_name=_("by"))
    reason = models.CharField(_("reason"), max_length=300)
    chat = models.TextField(_("the room's last chat"), blank=True)
    """As the server heard it, so it cannot be made up."""
    room = models.CharField(_("room"), max_length=16)
    created_at = models.DateTimeField(_("time"), auto_now_add=True)
    closed_by = models.ForeignKey(
        Player, models.SET_NULL, "+", null=True, verbose_name=_("closed by")
    )
    closed_at = models.DateTimeField(_("closed"), null=True)

    class Meta:
        ordering = ["-id"]
        verbose_name = _("report")
        verbose_name_plural = _("reports")

    def __str__(self) -> str:
        return f"{self.accused}: {self.reason}"
