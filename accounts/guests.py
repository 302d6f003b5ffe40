"""Players who have only a name, and a session in one browser."""

import secrets
from datetime import timedelta

from django.contrib.auth.hashers import UNUSABLE_PASSWORD_PREFIX
from django.core.exceptions import ValidationError
from django.db import IntegrityError, transaction
from django.db.models import QuerySet
from django.http import HttpRequest
from django.utils import timezone
from django.utils.translation import gettext as _
from django.utils.translation import ngettext

from accounts import names, seen
from accounts.models import Player, digest

IDLE = timedelta(days=30)
SESSION_AGE = timedelta(days=365)
_SECOND_CLICK = timedelta(seconds=30)


def is_guest(request: HttpRequest) -> bool:
    return isinstance(request.user, Player) and request.user.is_guest


def valid_name(typed: str) -> str:
    """The name as it would be stored. Raises `bad_name`."""
    if not (name := names.tidy(typed)):
        raise ValidationError(_("Type a name."), "bad_name")
    if len(name) > names.MAX_LENGTH:
        message = ngettext(
            "A name has at most %(most)s character.",
            "A name has at most %(most)s characters.",
            names.MAX_LENGTH,
        ) % {"most": names.MAX_LENGTH}
        raise ValidationError(message, "bad_name")
    try:
        for validate in names.validators:
            validate(name)
    except ValidationError:
        message = _("A name starts with a letter or digit, and may also have spaces and _ . -")
        raise ValidationError(message, "bad_name") from None
    return name


def taken(name: str) -> ValidationError:
    """The error `name_taken`, with a free name as its parameter `free`."""
    numbers = [*range(2, 30), secrets.randbelow(10**4), secrets.randbelow(10**12)]
    ideas = [name[: names.MAX_LENGTH - len(end)] + end for end in map(str, numbers)]
    used = Player.objects.filter(name_key__in=map(names.key, ideas))
    keys = set(used.values_list("name_key", flat=True))
    free = next((idea for idea in ideas if names.key(idea) not in keys), ideas[-1])
    return ValidationError(_("That name is taken. %(free)s is free."), "name_taken", {"free": free})


def make(name: str, browser: str) -> Player:
    """A new guest with a valid name, or the one that the same `browser` secret has just made.

    At a double click the browser drops the first answer, and the login with it.
    """
    mark = UNUSABLE_PASSWORD_PREFIX + digest(browser)
    try:
        with transaction.atomic():
            return Player.objects.create(username=name, password=mark, is_guest=True)
    except IntegrityError:
        fresh = Player.objects.filter(date_joined__gt=timezone.now() - _SECOND_CLICK)
        if guest := fresh.filter(name_key=names.key(name), password=mark, is_active=True).first():
            return guest
        raise taken(name) from None


def rename(player_id: int, name: str) -> str:
    """Returns the name as stored. Raises `not_a_guest`, `bad_name` or `name_taken`."""
    guest = Player.objects.filter(pk=player_id, is_guest=True)
    if guest.exists():
        name = valid_name(name)
        try:
            with transaction.atomic():
                if guest.update(username=name, name_key=names.key(name)):
                    return name
        except IntegrityError:
            raise taken(name) from None
    raise ValidationError(_("Only a guest can take another name."), "not_a_guest")


def keep_logged_in(request: HttpRequest) -> None:
    """Start the session's year anew, once a day: a guest has no other way back in."""
    if request.session.get("renewed") != (today := timezone.now().date().isoformat()):
        request.session["renewed"] = today
        request.session.set_expiry(int(SESSION_AGE.total_seconds()))


def idle() -> QuerySet[Player]:
    """Those who have surely been away for `IDLE`, however far `last_seen` is behind."""
    return Player.objects.filter(is_guest=True, last_seen__lt=timezone.now() - IDLE - seen.LAG)
