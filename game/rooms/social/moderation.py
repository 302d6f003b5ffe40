"""Mutes, kicks, bans, ignoring and reports, as they apply in rooms."""

from collections.abc import Collection
from functools import partial

from accounts.models import Ignore, Player, Report, Sanction
from accounts.standing import Standing, standings
from game.core.contract import Refusal
from game.rooms import frames, limits
from game.rooms.social.chat import ChatLine
from game.rooms.storage.database import Database

_CLEAN = Standing()
_CODES = {Sanction.MUTE: "muted", Sanction.KICK: "kicked", Sanction.BAN: "banned"}


def refusal_for(sanction: Sanction) -> Refusal:
    code = _CODES[sanction.kind]
    until = {"until": sanction.until.isoformat(timespec="seconds")} if sanction.until else {}
    return Refusal(code, f"This player is {code}.", reason=sanction.reason, **until)


class Standings:
    """Kept in memory for all who are connected or seated, so that chat needs no query."""

    def __init__(self) -> None:
        self._known: dict[int, Standing] = {}

    def __getitem__(self, player: int) -> Standing:
        return self._known.get(player, _CLEAN)

    async def refresh(
        self, database: Database, players: Collection[int], forget_others: bool = False
    ) -> None:
        # Not those who arrive while this waits.
        stale = [*players, *self._known] if forget_others else players
        # All reads share one thread, so an older answer cannot land on a newer one.
        found = await database.read(partial(standings, players))
        for player in stale:
            self._known.pop(player, None)
        self._known |= found


def carry_out(
    command: frames.AboutPlayer, player: int, room_id: str, chat: list[ChatLine]
) -> Refusal | None:
    other = _meant_by(command.name, chat)
    if other is None:
        return Refusal("no_such_player", "Nobody has that name.")
    if other.pk == player:
        return Refusal("yourself", "That is your own name.")
    if isinstance(command, frames.Report):
        return _report(player, other, command.reason, room_id, chat)
    ignores = Ignore.objects.filter(player=player)
    if isinstance(command, frames.Unignore):
        ignores.filter(ignored=other).delete()
    elif ignores.exclude(ignored=other).count() >= (most := limits.IGNORES):
        return Refusal("too_many_ignored", f"A player can ignore {most} others.", most=most)
    else:
        Ignore.objects.get_or_create(player_id=player, ignored=other)
    return None


def _meant_by(name: str, chat: list[ChatLine]) -> Player | None:
    """Whoever spoke under that name here, though they may have taken another since."""
    if speakers := [line.speaker for line in chat if line.frame["from"] == name]:
        return Player.objects.filter(pk=speakers[-1]).first()
    return Player.named(name) if name.isprintable() else None


def _report(
    player: int, accused: Player, typed: str, room_id: str, chat: list[ChatLine]
) -> Refusal | None:
    try:
        reason = frames.chat_text(typed)
    except Refusal:
        most = limits.CHAT_CHARACTERS
        return Refusal("bad_reason", f"Give a reason of 1 to {most} characters.", most=most)
    if Report.objects.filter(by=player, closed_at=None).count() >= (most := limits.OPEN_REPORTS):
        return Refusal("too_many_reports", f"{most} of your reports are still open.", most=most)
    heard = "\n".join(f"{frame['from']}: {frame['text']}" for frame, *_ in chat)
    Report.objects.create(accused=accused, by_id=player, reason=reason, chat=heard, room=room_id)
    return None
