"""The duel, as registered with the room runtime. Its rooms are the hall and the matches."""

import msgspec

from game.core.contract import Json, Refusal
from game.duel import matches, models
from game.duel.rules.commands import COMMANDS, Challenge, JoinQueue, PlayComputer, Rematch
from game.duel.rules.pairing import HALL, TakeSeat
from game.duel.store import HallStore, MatchStore
from game.rooms.games import GameType
from game.rooms.models import Room, Seat
from game.rooms.storage import effects

HALL_SLOTS = 2000


class DuelType(GameType):
    name = matches.GAME
    slots = 2
    commands = COMMANDS
    opens_rooms = PlayComputer, Challenge, JoinQueue, Rematch

    def store(self, room_id: str) -> HallStore | MatchStore:
        return HallStore() if room_id == HALL else MatchStore(room_id)

    def pick_room(self, player_id: int) -> str:
        # An effect that found the player at their last result seats them now, ahead of the hall.
        effects.forward(self.name, player_id)
        return Room.objects.get_or_create(pk=HALL, game=self.name)[0].pk

    def pick_onward(self, seat: Seat, destination: str) -> str:
        room_id = destination.partition(":")[0]
        # A match may have been called off before its summons was applied.
        if room_id == HALL or self.is_spent(room_id):
            return self.pick_room(seat.player_id)  # The hall may have had no visitor yet.
        return room_id

    def is_spent(self, room_id: str) -> bool:
        return room_id != HALL and not matches.running().filter(pk=room_id).exists()

    def deliver(self, player_id: int, effect: Json) -> None:
        matches.seat(player_id, msgspec.convert(effect, TakeSeat))

    def slots_in(self, room_id: str) -> int:
        return HALL_SLOTS if room_id == HALL else self.slots

    def is_open(self, room_id: str) -> bool:
        return room_id == HALL

    def check_entry(self, room_id: str, player_id: int, watch: bool) -> None:
        # A day after its end, a match has only its replay.
        if not models.Match.objects.filter(pk=room_id, snapshot__isnull=False).exists():
            raise Refusal("no_such_match", "There is no such match.")
