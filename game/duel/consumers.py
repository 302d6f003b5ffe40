from functools import partial
from urllib.parse import parse_qs

from django.core.exceptions import ValidationError

from accounts.guests import rename
from game.core.contract import Command, Refusal
from game.duel.game_type import DuelType
from game.duel.rules.commands import SetName
from game.duel.rules.pairing import HALL
from game.rooms import records
from game.rooms.consumer import RoomConsumer
from game.rooms.models import Seat


class DuelConsumer(RoomConsumer):
    game_name = DuelType.name
    room_word = "match"
    links_only_watch = True
    about_accounts = (SetName,)

    def carry_out(self, command: Command) -> Refusal | None:
        assert isinstance(command, SetName)
        # Others there would know the player by a name that no longer finds them.
        seats = Seat.objects.filter(player=self.visit.player).exclude(room=HALL)
        if seats.exclude(room__match__finished_at__isnull=False).exists():
            return Refusal("in_match", "A name can be changed only between games.")
        try:
            self.visit.name = rename(self.visit.player, command.name)
        except ValidationError as error:
            return Refusal(str(error.code), error.messages[0])
        return None

    async def _find_room(self) -> None:
        """A new socket leaves a result that the player has seen, unless it asks to `rejoin`."""
        rejoin = parse_qs(self.scope["query_string"]).get(b"rejoin") == [b"1"]
        if rejoin and not self.scope["url_route"]["kwargs"].get("room") and await self._rejoin():
            return
        try:
            await super()._find_room()
        except Refusal as refusal:
            # A match does not release a player who has yet to see its result.
            if refusal.code != "busy":
                raise
            if not await self._rejoin():
                await self.visit.play_anywhere()

    async def _rejoin(self) -> bool:
        find = partial(records.room_of, self.game_name, self.visit.player)
        if own := await self._hub.database.read(find):
            await self.visit.play_in(own, rejoin=True)
        return bool(own)


routes = [DuelConsumer.route()]
