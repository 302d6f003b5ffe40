"""Nim, as registered with the room runtime."""

from django.db.models import Count

from game.nim import models, saved
from game.nim.rules import COMMANDS, Position
from game.nim.store import HeapStore
from game.rooms.games import GameType
from game.rooms.models import Room


class NimType(GameType):
    name = "nim"
    slots = 2
    commands = COMMANDS

    def store(self, room_id: str) -> HeapStore:
        return HeapStore(room_id)

    def pick_room(self, player_id: int) -> str:
        """Where someone waits for an opponent, or else a new one."""
        rooms = Room.objects.filter(game=self.name).annotate(players=Count("seats"))
        if waiting := rooms.filter(players=1).first():
            return waiting.pk
        room = Room.objects.create(game=self.name)
        return models.Heap.objects.create(room=room, snapshot=saved.snapshot(Position())).room_id
