from uuid import uuid4

import pytest
from channels.layers import get_channel_layer

from game.rooms import limits
from game.rooms.games import registry
from tests.harness.backends import Redis
from tests.rooms.toy import ToyType, sql
from tests.rooms.world import World

LAYERS = {
    "own": "game.rooms.layer.backend.LocalFirstChannelLayer",
    "in-memory": "channels.layers.InMemoryChannelLayer",
    "channels-redis": "channels_redis.pubsub.RedisPubSubChannelLayer",
}


@pytest.fixture
def toy(transactional_db, monkeypatch):
    monkeypatch.setitem(registry, "toy", ToyType())
    sql("CREATE TABLE toy_coins (player integer, coins integer)")
    yield registry["toy"]
    sql("DROP TABLE toy_coins")


@pytest.fixture(scope="session")
def redis():
    with Redis() as server:
        yield server


@pytest.fixture(params=LAYERS)
def layer(request):
    """Every test of a runtime runs on each channel layer."""
    return request.param


@pytest.fixture
async def start_world(toy, layer, redis, settings, monkeypatch):
    """Nothing here polls, saves or does chores on a timer, so that each test says when."""
    monkeypatch.setattr("game.rooms.engine.poll.chores", [])
    monkeypatch.setattr("game.rooms.engine.poll.Poll.soon", lambda poll: None)
    monkeypatch.setattr(limits, "RELOAD_PAUSES", (0,))
    # A slow machine must not look like an outage.
    for name in "POLL", "SAVE", "HICCUP", "SILENCE", "LEASE", "DEAD", "STALL":
        monkeypatch.setattr(limits, f"{name}_SECONDS", 3600)
    worlds, prefix, aliases = [], uuid4().hex, []

    async def start():
        config = {
            "own": {"redis_url": settings.REDIS_URL, "prefix": prefix},
            "channels-redis": {"hosts": [redis.url], "prefix": prefix},
        }
        if not aliases:
            layers = {"BACKEND": LAYERS[layer], "CONFIG": config.get(layer, {})}
            settings.CHANNEL_LAYERS = {"default": layers, "second": layers}
        # Two runtimes can meet in memory only by sharing the layer.
        aliases.append("second" if worlds and layer != "in-memory" else "default")
        worlds.append(world := World(toy, aliases[-1]))
        await world.runtime.start()
        return world

    yield start
    for world in worlds:
        await world.end()
    for alias in aliases:
        await get_channel_layer(alias).flush()


@pytest.fixture
async def world(start_world):
    return await start_world()


@pytest.fixture
async def worlds(redis, start_world, settings, monkeypatch):
    """Two runtimes on one database, as two processes would be. Neither dies unasked."""
    settings.REDIS_URL = redis.url
    monkeypatch.setattr(limits, "BEAT_SECONDS", 0.05)
    return await start_world(), await start_world()
