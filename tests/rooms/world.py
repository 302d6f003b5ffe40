"""A runtime in this process, reached through the real consumer on a plain ASGI connection."""

import asyncio
import itertools

from channels.layers import get_channel_layer
from channels.routing import URLRouter
from channels.testing import WebsocketCommunicator
from django.urls import re_path

from accounts.models import Player, Token
from game.duel.consumers import DuelConsumer
from game.dungeon.consumers import DungeonConsumer
from game.rooms.consumer import RoomConsumer
from game.rooms.engine.runtime import Runtime
from game.rooms.sockets.auth import AuthMiddleware
from tests.harness.waiting import PATIENCE
from tests.rooms.toy import saved_coins


class ToyConsumer(RoomConsumer):
    game_name = "toy"


def application(layer_alias):
    def route(name, consumer):
        on_layer = type(consumer.__name__, (consumer,), {"channel_layer_alias": layer_alias})
        return re_path(rf"^{name}/(?P<room>\w+)?$", on_layer.as_asgi())

    consumers = {"toy": ToyConsumer, "dungeon": DungeonConsumer, "duel": DuelConsumer}
    return AuthMiddleware(URLRouter([route(*it) for it in consumers.items()]))


async def until(condition):
    async with asyncio.timeout(PATIENCE):
        while not condition():  # noqa: ASYNC110  The code under test sets no event.
            await asyncio.sleep(0.005)


def tamper(world, monkeypatch, method, copies, word):
    """The next `send` or `group_send` of a message that holds the word is made that many times."""
    layer, struck = world.runtime.layer, []
    send = getattr(layer, method)

    async def tampered(to, message):
        hit = not struck and word in str(message)
        if hit:
            struck.append(message)
        for _ in range(copies if hit else 1):
            await send(to, message)

    monkeypatch.setattr(layer, method, tampered, raising=False)
    return struck


class Guest(WebsocketCommunicator):
    def __init__(self, app, path, player, token):
        super().__init__(app, path, [(b"authorization", f"Bearer {token}".encode())])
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
    def __init__(self, game, layer_alias):
        self.runtime, self.game = Runtime(get_channel_layer(layer_alias)), game
        self._application = application(layer_alias)
        self.rooms = self.runtime.rooms
        self.guests = []
        self.db = self.runtime.database.read
        """Runs a function on a connection that sees only what the rooms have committed."""

    async def end(self):
        for guest in self.guests:
            if not guest.future.done():
                await guest.disconnect(timeout=PATIENCE)
        if not self.runtime.stopping:
            await self.runtime.stop()
        await self.runtime.sender.end(PATIENCE)

    async def account(self, name):
        def find():
            player = Player.named(name) or Player.objects.create_user(name)
            return player.pk, Token.issue(player, "test")

        return await self.db(find)

    async def connect(self, name, path):
        guest = Guest(self._application, path, *await self.account(name))
        self.guests.append(guest)
        Runtime.current = self.runtime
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
