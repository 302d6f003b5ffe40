from game.nim.game_type import NimType
from game.rooms.consumer import RoomConsumer


class NimConsumer(RoomConsumer):
    game_name = NimType.name
    room_word = "heap"


routes = [NimConsumer.route()]
