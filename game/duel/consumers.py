from django.core.exceptions import ValidationError

from accounts.guests import rename
from game.core.contract import Command, Refusal
from game.duel.game_type import DuelType
from game.duel.rules.commands import SetName
from game.duel.rules.pairing import HALL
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


routes = [DuelConsumer.route()]
