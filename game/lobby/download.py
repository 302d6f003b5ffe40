"""All that the site holds on a player, as one JSON document. docs/accounts.md describes it.

Each part names its fields, so that a new column reaches nobody until it is listed.
"""

from collections.abc import Iterator
from typing import Any

from allauth.account.models import EmailAddress
from django.contrib.admin.models import LogEntry
from django.core.serializers.json import DjangoJSONEncoder
from django.db.models import F, QuerySet
from django.utils import timezone
from reversion.models import Revision

from accounts.models import Announcement, Player, Report
from game.core.contract import Json
from game.lobby import achievements, parts
from game.lobby.models import Award
from game.rooms.models import PendingEffect

FORMAT, VERSION = "dungeons-online-player", 1
_CHUNK = 100
"""Rows read at a time. Between reads the thread holds the GIL, and rooms wait for it."""
_encode = DjangoJSONEncoder(ensure_ascii=False).encode


def as_json(player: Player) -> Iterator[str]:
    """In pieces, since years of play are too many rows to hold."""
    return _pieces(_document(player))


def _pieces(value: Any, indent: str = "") -> Iterator[str]:
    """An iterator becomes an array, with a row on each line."""
    inner = indent + " "
    if isinstance(value, dict):
        yield "{"
        for number, (key, part) in enumerate(value.items()):
            yield f"{',' if number else ''}\n{inner}{_encode(key)}: "
            yield from _pieces(part, inner)
        yield f"\n{indent}}}"
    elif isinstance(value, Iterator):
        yield "["
        for number, row in enumerate(value):
            yield f"{',' if number else ''}\n{inner}{_encode(row)}"
        yield "]"
    else:
        yield _encode(value)


def _document(player: Player) -> Json:
    achievements.review(player.pk)
    effects = PendingEffect.objects.filter(player=player)
    return {
        "format": FORMAT,
        "version": VERSION,
        "made_at": timezone.now(),
        "account": _account(player),
        "seats": rows(player.seats.all(), "game room slot"),
        "letters": rows(effects, "game body created_at applied_at"),
        **{name: data for name, part in parts.registry.items() if (data := part.download(player))},
        "achievements": rows(Award.objects.filter(player=player), "achievement noted_at"),
        "moderation": _moderation(player),
        "admin_work": _admin_work(player),
    }


def rows(of: QuerySet[Any], fields: str, **renamed: str) -> Iterator[Json]:
    """`fields` has names with spaces between, and `renamed` has lookups by their key."""
    others = {name: F(path) for name, path in renamed.items()}
    in_order = of.order_by(*of.query.order_by or ["pk"])
    yield from in_order.values(*fields.split(), **others).iterator(_CHUNK)


def _account(player: Player) -> Json:
    fields = "id email is_guest is_bot is_staff is_superuser date_joined last_login last_seen"
    [account] = rows(Player.objects.filter(pk=player.pk), fields, name="username")
    return account | {
        "email_addresses": rows(EmailAddress.objects.filter(user=player), "email verified"),
        "groups": [group.name for group in player.groups.all()],
        "permissions": [it.codename for it in player.user_permissions.all()],
        "tokens": rows(player.tokens.all(), "label created_at"),
    }


def _moderation(player: Player) -> Json:
    """Never who reported or sanctioned the player, nor what others said in chat."""
    about = Report.objects.filter(accused=player)
    return {
        "ignored": list(player.ignores.values_list("ignored__username", flat=True)),
        "sanctions": rows(player.sanctions.all(), "kind reason created_at until lifted_at"),
        "reports_made": rows(
            Report.objects.filter(by=player),
            "reason created_at closed_at",
            about="accused__username",
        ),
        "reports_received": about.exclude(closed_at=None).count(),
    }


def _admin_work(player: Player) -> Json:
    log = LogEntry.objects.filter(user=player)
    work: Json = {
        "log": rows(log, "action_time action_flag", model="content_type__model"),
        "revisions": rows(Revision.objects.filter(user=player), "date_created comment"),
        "announcements": rows(Announcement.objects.filter(by=player), "text created_at"),
    }
    for part in parts.registry.values():
        work |= part.download_admin_work(player)
    return work
