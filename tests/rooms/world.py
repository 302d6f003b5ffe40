"""A hub in this process, reached through the real consumer on a plain ASGI connection."""

import asyncio
import itertools

from channels.routing import URLRouter
from channels.testing import WebsocketCommunicator
from django.urls import re_path

from accounts.models import Player, Token
from game.duel.consumers import DuelConsumer
from game.dungeon.consumers import DungeonConsumer
from game.rooms.consumer import RoomConsumer
from game.rooms.hub import Hub
from tests.harness.waiting import PATIENCE
from tests.rooms.toy import saved_coins


class ToyConsumer(RoomConsumer):
    game_name = "toy"


_APPLICATION = URLRouter(
    [
        re_path(r"^toy/(?P<room>\w+)?$", ToyConsumer.as_asgi()),
        re_path(r"^dungeon/$", DungeonConsumer.as_asgi()),
        re_path(r"^duel/(?P<room>\w+)?$", DuelConsumer.as_asgi()),
    ]
)


async def until(condition):
    async with asyncio.timeout(PATIENCE):
        while not condition():  # noqa: ASYNC110  The code under test sets no event.
            await asyncio.sleep(0.005)


def tamper(world, monkeypatch, kind, copies, word):
    """The next message of this kind that holds the word is sent that many times."""
    layer, struck = world.hub.exchange.post._layer, []
    send = layer.group_send

    async def group_send(group, message):
        hit = not struck and message["type"] == kind and word in str(message)
        if hit:
            struck.append(message)
        for _ in range(copies if hit else 1):
            await send(group, message)

    monkeypatch.setattr(layer, "group_send", group_send, raising=False)
    return struck


class Guest(WebsocketCommunicator):
    def __init__(self, path, player, token):
        super().__init__(_APPLICATION, path, [(b"authorization", f"Bearer {token}".encode())])
        self.player = player
        self.frames = []
        self._ids = itertools.count(1)

    async def frame(self, type, **fields):
        """Read up to the next such frame."""
        while True:
            self.frames.append(frame := await self.receive_json_from(PATIENCE))
            if (fields | {"type": type}).items() <= frame.items():
                return frame

    async def send(self, type, **fields):
        await self.send_json_to({"type": type, "id": (number := next(self._ids)), **fields})
        return number

    async def answer(self, number):
        while not (found := [it for it in self.frames if it.get("id") == number]):
            self.frames.append(await self.receive_json_from(PATIENCE))
        return found[0].get("code", "ok")

    async def tries(self, type, **fields):
        return await self.answer(await self.send(type, **fields))

    async def look(self):
        assert await self.tries("debug_state") == "ok"
        return self.of_type("game_state")[-1]["state"]

    async def closed(self):
        return (await self.receive_output(PATIENCE))["code"]

    async def closed_after(self, code):
        await self.frame("error", code=code)
        return await self.closed()

    def of_type(self, type):
        return [frame for frame in self.frames if frame["type"] == type]

    @property
    def events(self):
        return [event for frame in self.of_type("events") for event in frame["events"]]


class World:
    def __init__(self, game):
        self.hub, self.game = Hub(), game
        self.rooms = self.hub.host.rooms
        self.guests = []
        self.db = self.hub.database.read
        """Runs a function on a connection that sees only what the rooms have committed."""

    async def end(self):
        for guest in self.guests:
            if not guest.future.done():
                await guest.disconnect(timeout=PATIENCE)
        if not self.hub.host.stopping:
            await self.hub.stop()

    async def account(self, name):
        def find():
            player = Player.named(name) or Player.objects.create_user(name)
            return player.pk, Token.issue(player, "test")

        return await self.db(find)

    async def connect(self, name, path):
        guest = Guest(path, *await self.account(name))
        self.guests.append(guest)
        Hub.current = self.hub
        accepted, _ = await guest.connect(PATIENCE)
        assert accepted
        return guest

    async def join(self, name, room="", watch=False, game="toy"):
        """With no `room`, a toy player gets a new one."""
        earlier = set(self.rooms)
        guest = await self.connect(name, f"/{game}/{room}?watch={int(watch)}")
        await guest.frame("game_state")
        guest.room = room or (set(self.rooms) - earlier).pop()
        return guest

    async def coins(self, player):
        return await self.db(lambda: saved_coins(player))
