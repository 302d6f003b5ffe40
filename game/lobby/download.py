"""All that the site holds on a player, as one JSON document. docs/accounts.md describes it.

Each part names its fields, so that a new column reaches nobody until it is listed.
"""

from collections.abc import Iterator
from typing import Any

from allauth.account.models import EmailAddress
from django.contrib.admin.models import LogEntry
from django.core.serializers.json import DjangoJSONEncoder
from django.db.models import F, OuterRef, QuerySet, Subquery
from django.db.models.functions import Coalesce
from django.urls import reverse
from django.utils import timezone
from reversion.models import Revision

from accounts.models import Announcement, Player, Report
from game.core.contract import Json
from game.duel.models import Participant, Rating
from game.duel.rules.ratings import Skill
from game.dungeon.models import Draft, Hero, Item, MapVersion, Playtest, Reward, Stake
from game.forest.models import Run
from game.lobby import achievements, history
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
    letters = PendingEffect.objects.filter(player=player)
    return {
        "format": FORMAT,
        "version": VERSION,
        "made_at": timezone.now(),
        "account": _account(player),
        "seats": _rows(player.seats.all(), "game room slot"),
        "letters": _rows(letters, "game body created_at applied_at"),
        "dungeon": _dungeon(player),
        "duel": _duel(player),
        "forest": {"runs": _runs(player)},
        "achievements": _rows(Award.objects.filter(player=player), "achievement noted_at"),
        "moderation": _moderation(player),
        "admin_work": _admin_work(player),
    }


def _rows(rows: QuerySet[Any], fields: str, **renamed: str) -> Iterator[Json]:
    others = {name: F(path) for name, path in renamed.items()}
    yield from (
        rows.order_by(*rows.query.order_by or ["pk"])
        .values(*fields.split(), **others)
        .iterator(_CHUNK)
    )


def _account(player: Player) -> Json:
    fields = "id email is_guest is_bot is_staff is_superuser date_joined last_login last_seen"
    [account] = _rows(Player.objects.filter(pk=player.pk), fields, name="username")
    return account | {
        "email_addresses": _rows(EmailAddress.objects.filter(user=player), "email verified"),
        "groups": [group.name for group in player.groups.all()],
        "permissions": [it.codename for it in player.user_permissions.all()],
        "tokens": _rows(player.tokens.all(), "label created_at"),
    }


def _dungeon(player: Player) -> Json:
    fields = "look level experience health mana map realm x y"
    rewards, stakes = Reward.objects.filter(hero=player.pk), Stake.objects.filter(hero=player.pk)
    return {
        "hero": Hero.objects.filter(pk=player.pk).values(*fields.split()).first(),
        "items": _rows(Item.objects.filter(hero=player.pk), "id kind place", name="kind__name"),
        "ledger": _moves(player),
        "rewards": _rows(rewards, "game room experience withheld item at"),
        "wagers": _rows(stakes, "item won", match="wager", settled_at="wager__settled_at"),
    }


def _moves(player: Player) -> Iterator[Json]:
    moves = _rows(history.ledger(player.pk), "item source target reason at", kind="item__kind")
    for move in moves:
        for end in "source", "target":
            place, _, holder = move[end].partition(":")
            # Who else had it is their own business.
            move[end] = place if place == "ground" or holder in ("", str(player.pk)) else "hero"
        yield move


def _duel(player: Player) -> Json:
    skills = list(_rows(Rating.objects.filter(player=player), "mu sigma"))
    skill = skills[0] | {"rating": Skill(**skills[0]).rating} if skills else None
    return {"skill": skill, "matches": _matches(player)}


def _matches(player: Player) -> Iterator[Json]:
    rival = Participant.objects.filter(match=OuterRef("match")).exclude(pk=OuterRef("pk"))
    sides = Participant.objects.filter(player=player).annotate(
        opponent=Subquery(rival.values_list(Coalesce("player__username", "name")))
    )
    columns = "rated", "turn", "started_at", "finished_at", "winner", "reason"
    of_match = {it: f"match__{it}" for it in columns}
    for it in _rows(sides, "match side name drawn rating opponent", **of_match):
        yield it | {"replay": it["finished_at"] and reverse("replay_data", args=[it["match"]])}


def _runs(player: Player) -> Iterator[Json]:
    fields = "party day phase level score seconds ending started_at finished_at"
    own = {it: f"runners__{it}" for it in ("name", "picks", "stayed")}
    runs = Run.objects.filter(runners__player=player).order_by("started_at")
    return _rows(runs, fields, run="pk", **own)


def _moderation(player: Player) -> Json:
    """Never who reported or sanctioned the player, nor what others said in chat."""
    about = Report.objects.filter(accused=player)
    return {
        "ignored": list(player.ignores.values_list("ignored__username", flat=True)),
        "sanctions": _rows(player.sanctions.all(), "kind reason created_at until lifted_at"),
        "reports_made": _rows(
            Report.objects.filter(by=player),
            "reason created_at closed_at",
            about="accused__username",
        ),
        "reports_received": about.exclude(closed_at=None).count(),
    }


def _admin_work(player: Player) -> Json:
    log = LogEntry.objects.filter(user=player)
    return {
        "log": _rows(log, "action_time action_flag", model="content_type__model"),
        "revisions": _rows(Revision.objects.filter(user=player), "date_created comment"),
        "announcements": _rows(Announcement.objects.filter(by=player), "text created_at"),
        "map_drafts": _rows(Draft.objects.filter(author=player), "map saved_at"),
        "map_versions": _rows(MapVersion.objects.filter(author=player), "map number saved_at"),
        "playtests": _rows(Playtest.objects.filter(tester=player), "slug level"),
    }
