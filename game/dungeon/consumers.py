from game.dungeon.game_type import DungeonType
from game.dungeon.playtest import PlaytestType
from game.rooms.consumer import RoomConsumer


class DungeonConsumer(RoomConsumer):
    game_name = DungeonType.name
    room_word = "realm"


class PlaytestConsumer(DungeonConsumer):
    game_name = PlaytestType.name


routes = [DungeonConsumer.route(), PlaytestConsumer.route(links_only=True)]
