"""Players who have only a name, and a session in one browser."""

import secrets
from collections.abc import Iterator
from contextlib import contextmanager
from datetime import timedelta

from django.contrib.auth.hashers import UNUSABLE_PASSWORD_PREFIX
from django.core.exceptions import ValidationError
from django.db import IntegrityError, transaction
from django.db.models import QuerySet
from django.dispatch import Signal
from django.http import HttpRequest
from django.utils import timezone
from django.utils.translation import gettext as _

from accounts import names, seen
from accounts.models import NAME_TAKEN, Player, digest

IDLE = timedelta(days=30)
"""After this long away, a guest who has next to nothing is cleared."""
SESSION_AGE = timedelta(days=365)
_SECOND_CLICK = timedelta(seconds=30)

renamed = Signal()
"""Sent with `player_id` by `rename`, which causes no `post_save`."""


def is_guest(request: HttpRequest) -> bool:
    return isinstance(request.user, Player) and request.user.is_guest


def valid_name(typed: str) -> str:
    """The name as it would be stored. Raises `bad_name`."""
    names.validate(name := names.tidy(typed))
    return name


def taken(name: str, reason: str) -> ValidationError:
    """The error `name_taken`, with a free name as its parameter `free`."""
    numbers = [*range(2, 30), secrets.randbelow(10**4), secrets.randbelow(10**12)]
    ideas = [name[: names.MAX_LENGTH - len(end)] + end for end in map(str, numbers)]
    free = next((idea for idea in ideas if not Player.like(idea).exists()), ideas[-1])
    message = _("%(reason)s %(free)s is free.")
    return ValidationError(message, "name_taken", {"reason": reason, "free": free})


@contextmanager
def _claiming(name: str, owner: int | None = None) -> Iterator[None]:
    """Store the name inside this. Raises `name_taken`."""
    try:
        Player.check_name(name, owner)
        with transaction.atomic():
            yield
    except ValidationError as error:
        raise taken(name, error.messages[0]) from None
    except IntegrityError:
        raise taken(name, str(NAME_TAKEN)) from None


def make(name: str, browser: str) -> Player:
    """A new guest with a valid name, or the one that the same `browser` secret has just made.

    At a double click the browser drops the first answer, and the login with it.
    """
    mark = UNUSABLE_PASSWORD_PREFIX + digest(browser)
    try:
        with _claiming(name):
            return Player.objects.create(username=name, password=mark, is_guest=True)
    except ValidationError:
        fresh = Player.objects.filter(date_joined__gt=timezone.now() - _SECOND_CLICK)
        if guest := fresh.filter(name_key=names.key(name), password=mark, is_active=True).first():
            return guest
        raise


def rename(player_id: int, name: str) -> str:
    """Returns the name as stored. Raises `not_a_guest`, `bad_name` or `name_taken`."""
    guest = Player.objects.filter(pk=player_id, is_guest=True)
    if guest.exists():
        name = valid_name(name)
        keys = {"name_key": names.key(name), "name_skeleton": names.skeleton(name)}
        with _claiming(name, player_id):
            if guest.update(username=name, **keys):
                renamed.send(None, player_id=player_id)
                return name
    raise ValidationError(_("Only a guest can take another name."), "not_a_guest")


def keep_logged_in(request: HttpRequest) -> None:
    """Start the session's year anew, once a day: a guest has no other way back in."""
    if request.session.get("renewed") != (today := timezone.now().date().isoformat()):
        request.session["renewed"] = today
        request.session.set_expiry(int(SESSION_AGE.total_seconds()))


def away_for(time: timedelta) -> QuerySet[Player]:
    """Those who have surely been away that long, however far `last_seen` is behind."""
    return Player.objects.filter(is_guest=True, last_seen__lt=timezone.now() - time - seen.LAG)
