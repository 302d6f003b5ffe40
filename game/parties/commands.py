"""Carries out one player's command against the database."""

from django.db import transaction

from accounts.models import Player
from accounts.standing import Standing, standings
from game.core.contract import Command, Refusal
from game.parties import calls, changes, friends, lines, messages, roster
from game.rooms import frames
from game.rooms.social import moderation

_REPORTED_IN = "party"
"""In place of a room's id."""


def carry_out(command: Command, player: int) -> Refusal | None:
    """A refusal is returned, with nothing changed, since rooms may share the transaction."""
    try:
        with transaction.atomic():
            changes.lock()
            standing = standings([player]).get(player, Standing())
            if standing.bar:
                raise moderation.refusal_for(standing.bar)
            other = _other(command.name, player) if isinstance(command, frames.AboutPlayer) else 0
            if standing.mute and _addresses_others(command, player, other):
                raise moderation.refusal_for(standing.mute)
            _apply(command, player, other)
    except Refusal as refusal:
        return refusal
    return None


def _addresses_others(command: Command, player: int, other: int) -> bool:
    if isinstance(command, messages.Befriend):
        return not friends.has_asked(other, player)
    return isinstance(
        command, frames.Chat | messages.Whisper | messages.Invite | messages.CallParty
    )


def _other(name: str, player: int) -> int:
    other = Player.named(name) if name.isprintable() else None
    if other is None or other.closed_at:
        raise Refusal("no_such_player", "Nobody has that name.")
    if other.pk == player:
        raise Refusal("yourself", "That is your own name.")
    return other.pk


def _apply(command: Command, player: int, other: int) -> None:
    match command:
        case messages.MakeParty():
            roster.make(player)
        case messages.JoinParty(key=key):
            roster.join(player, roster.behind_link(key, player).pk)
        case messages.LeaveParty():
            roster.leave(player)
        case messages.RenewLink():
            roster.renew_link(player)
        case messages.Invite():
            roster.invite(player, other)
        case messages.AnswerInvitation(accept=accept):
            roster.answer_invitation(player, other, accept)
        case messages.Remove():
            roster.remove(player, other)
        case messages.HandOver():
            roster.hand_over(player, other)
        case messages.CallParty(address=address):
            calls.call(player, address)
        case messages.AnswerCall(accept=accept):
            calls.answer(player, accept)
        case messages.Befriend():
            friends.befriend(player, other)
        case messages.Unfriend():
            friends.unfriend(player, other)
        case messages.Whisper(text=text):
            friends.whisper(player, other, frames.chat_text(text))
        case frames.Chat(text=text):
            members = roster.players_in(roster.member(player).party_id)
            lines.write(members, "party", player, frames.chat_text(text))
        case frames.Ignore() | frames.Unignore() | frames.Report():
            heard = lines.evidence(player, other)
            if refusal := moderation.carry_out(command, player, _REPORTED_IN, heard):
                raise refusal
        case _:
            raise TypeError(f"{command} changes nothing")
