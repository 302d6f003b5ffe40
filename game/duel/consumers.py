from django.core.exceptions import ValidationError

from accounts.guests import rename
from game.core.contract import Command, Refusal
from game.duel import dealing
from game.duel.game_type import DuelType
from game.duel.rules.commands import AskForMatch, PlayComputer, SetName
from game.duel.rules.pairing import HALL
from game.rooms.consumer import RoomConsumer
from game.rooms.models import Seat
from game.rooms.sockets import matchmaking


class DuelConsumer(RoomConsumer):
    game_name = DuelType.name
    room_word = "match"
    links_only_watch = True
    about_accounts = (SetName,)

    def checks_first(self, command: Command) -> bool:
        if isinstance(command, PlayComputer) and command.opponent:
            return True
        return isinstance(command, AskForMatch) and command.format == "constructed"

    def carry_out(self, command: Command) -> Refusal | None:
        if isinstance(command, AskForMatch):
            return dealing.admit(self.session.player, command)
        assert isinstance(command, SetName)
        # Others there would know the player by a name that no longer finds them.
        seats = Seat.objects.filter(player=self.session.player).exclude(room=HALL)
        if seats.exclude(room__match__finished_at__isnull=False).exists():
            return Refusal("in_match", "A name can be changed only between games.")
        try:
            self.session.name = rename(self.session.player, command.name)
        except ValidationError as error:
            return Refusal(str(error.code), error.messages[0])
        return None

    async def find_room(self, wanted: str | None, flags: set[str]) -> None:
        """A new socket leaves a result that the player has seen, unless it asks to `rejoin`."""
        if "rejoin" in flags and not wanted and await self._rejoin():
            return
        try:
            await super().find_room(wanted, flags)
        except Refusal as refusal:
            # A match does not release a player who has yet to see its result.
            if refusal.code != "busy":
                raise
            if not await self._rejoin():
                await matchmaking.play_anywhere(self.session)

    async def _rejoin(self) -> bool:
        if own := await self.session.own_room():
            await self.session.join(own)
        return bool(own)


routes = [DuelConsumer.route()]
