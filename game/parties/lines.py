"""Party chat, whispers and notices, as each player's own short history."""

from collections.abc import Collection
from typing import cast

from django.db.models import F, Q, QuerySet, Window
from django.db.models.functions import RowNumber
from django.utils import timezone
from msgspec import UNSET

from accounts.models import Ignore, Player
from game.parties import changes, limits, messages
from game.parties.models import Change, Line, Request
from game.rooms.limits import CHAT_KEPT
from game.rooms.social.chat import ChatLine

# Who is in the party is told even to those who ignore that player.
_ROSTER = "joined", "left", "removed", "leads"
# For admins, in a report. They hold no name, which deleting an account could not blank there.
_MARKS = {Line.PARTY: "", Line.WHISPER: "(whisper) ", "called": "(call) "}
_REQUEST_MARKS = {Request.PARTY: "(party invitation)", Request.FRIEND: "(friend request)"}


def write(
    owners: Collection[int],
    kind: messages.LineKind,
    speaker: int,
    text: str = "",
    to: int | None = None,
) -> None:
    """Give each owner a copy. One who ignores the speaker gets none."""
    players = Player.objects.filter(pk__in=owners, closed_at=None)
    if kind not in _ROSTER:
        players = players.exclude(pk__in=Ignore.objects.filter(ignored=speaker).values("player"))
    readers, now = list(players.values_list("pk", flat=True)), timezone.now()
    Line.objects.bulk_create(
        Line(owner_id=it, kind=kind, speaker_id=speaker, to_id=to, text=text, said_at=now)
        for it in readers
    )
    # Whispers are counted apart, so that a talkative party does not push out one that is unread.
    whispers = Q(kind=Line.WHISPER)
    alike = Line.objects.filter(whispers if kind == Line.WHISPER else ~whispers, owner__in=readers)
    ranked = alike.annotate(age=Window(RowNumber(), partition_by=F("owner"), order_by="-pk"))
    Line.objects.filter(pk__in=ranked.filter(age__gt=limits.LINES_KEPT).values("pk")).delete()
    changes.note(readers, Change.LINES)


def read(owner: int, after: int = 0) -> list[messages.Line]:
    ignored = Ignore.objects.filter(player=owner).values("ignored")
    heard = _of(owner).filter(Q(kind__in=_ROSTER) | ~Q(speaker__in=ignored), pk__gt=after)
    rows = heard.values_list("pk", "kind", "speaker__username", "text", "said_at", "to__username")
    return [
        messages.Line(
            pk,
            cast(messages.LineKind, kind),
            speaker,
            text,
            said_at.isoformat(timespec="seconds"),
            to or UNSET,
        )
        for pk, kind, speaker, text, said_at, to in rows
    ]


def evidence(owner: int, accused: int) -> list[ChatLine]:
    """For a report: the party's last chat, and what the accused sent. No whisper with others."""
    rows = _of(owner).filter(kind__in=_MARKS).select_related("speaker")
    theirs = list(rows.filter(Q(speaker=accused) | Q(to=accused)))[-CHAT_KEPT:]
    party = list(rows.filter(kind=Line.PARTY))[-CHAT_KEPT:]
    said = [(it.said_at, it.speaker, _MARKS[it.kind] + it.text) for it in {*theirs, *party}]
    requests = Request.objects.filter(sender=accused, recipient=owner).select_related("sender")
    said += [(it.sent_at, it.sender, _REQUEST_MARKS[it.kind]) for it in requests]
    return [
        ChatLine({"from": speaker.username, "text": text}, speaker.pk, False, [])
        for _, speaker, text in sorted(said, key=lambda it: it[0])
    ]


def readers_of(player_ids: Collection[int]) -> set[int]:
    """Those whose history names any of these players."""
    naming = Line.objects.filter(Q(speaker__in=player_ids) | Q(to__in=player_ids))
    return set(naming.values_list("owner", flat=True).distinct())


def _of(owner: int) -> QuerySet[Line]:
    return Line.objects.filter(owner=owner).order_by("pk")
