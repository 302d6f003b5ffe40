import pytest

from game.rooms import limits
from game.rooms.games import registry
from tests.harness.backends import Redis
from tests.rooms.toy import ToyType, sql
from tests.rooms.world import World


@pytest.fixture
def toy(transactional_db, monkeypatch):
    monkeypatch.setitem(registry, "toy", ToyType())
    sql("CREATE TABLE toy_coins (player integer, coins integer)")
    yield registry["toy"]
    sql("DROP TABLE toy_coins")


@pytest.fixture
async def start_world(toy, monkeypatch):
    """Nothing here polls, saves or does chores on a timer, so that each test says when."""
    monkeypatch.setattr("game.rooms.hub.chores", [])
    monkeypatch.setattr("game.rooms.hub.Hub.poll_soon", lambda hub: None)
    monkeypatch.setattr(limits, "POLL_SECONDS", 3600)
    monkeypatch.setattr(limits, "SAVE_SECONDS", 3600)
    monkeypatch.setattr(limits, "RELOAD_PAUSES", (0,))
    # A slow machine must not look like an outage.
    monkeypatch.setattr(limits, "HICCUP_SECONDS", 3600)
    worlds = []

    async def start():
        worlds.append(world := World(toy))
        await world.hub.start()
        return world

    yield start
    for world in worlds:
        await world.end()


@pytest.fixture
async def world(start_world):
    return await start_world()


@pytest.fixture(scope="module")
def redis():
    with Redis() as server:
        yield server


@pytest.fixture
async def worlds(redis, start_world, settings, monkeypatch):
    """Two hubs that share a database and a Redis, as two processes would. Neither dies unasked."""
    settings.REDIS_URL = redis.url
    layer = {"BACKEND": "channels_redis.pubsub.RedisPubSubChannelLayer"}
    settings.CHANNEL_LAYERS = {"default": layer | {"CONFIG": {"hosts": [redis.url]}}}
    monkeypatch.setattr(limits, "BEAT_SECONDS", 0.05)
    for name in "SILENCE_SECONDS", "LEASE_SECONDS", "DEAD_SECONDS":
        monkeypatch.setattr(limits, name, 3600)
    return await start_world(), await start_world()
