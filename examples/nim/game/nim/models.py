from django.db import models

from game.rooms.models import Room


class Heap(models.Model):
    room = models.OneToOneField(Room, models.CASCADE, primary_key=True)
    snapshot = models.JSONField()

    def __str__(self) -> str:
        return self.room_id
