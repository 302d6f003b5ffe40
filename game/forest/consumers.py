from game.forest.game_type import ForestType
from game.rooms.consumer import RoomConsumer


class ForestConsumer(RoomConsumer):
    game_name = ForestType.name
    room_word = "party"


routes = [ForestConsumer.route()]
