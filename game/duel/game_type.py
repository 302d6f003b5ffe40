"""The duel, as registered with the room runtime. Its rooms are the hall and the matches."""

from game.core.contract import Refusal
from game.duel import matches
from game.duel.rules.commands import COMMANDS
from game.duel.rules.pairing import HALL
from game.duel.store import HallStore, MatchStore
from game.rooms.games import GameType
from game.rooms.models import Room, Seat

HALL_SLOTS = 2000


class DuelType(GameType):
    name = matches.GAME
    slots = 2
    commands = COMMANDS

    def store(self, room_id: str) -> HallStore | MatchStore:
        return HallStore() if room_id == HALL else MatchStore(room_id)

    def pick_room(self, player_id: int) -> str:
        return Room.objects.get_or_create(pk=HALL, game=self.name)[0].pk

    def pick_onward(self, seat: Seat, destination: str) -> str:
        room_id = destination.partition(":")[0]
        # After a wager, the hall may have had no visitor yet.
        return self.pick_room(seat.player_id) if room_id == HALL else room_id

    def slots_in(self, room_id: str) -> int:
        return HALL_SLOTS if room_id == HALL else self.slots

    def is_open(self, room_id: str) -> bool:
        return room_id == HALL

    def check_entry(self, room_id: str, player_id: int, watch: bool) -> None:
        if room_id == HALL:
            raise Refusal("no_such_match", "There is no such match.")
