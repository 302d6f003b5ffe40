import pytest
from channels.layers import channel_layers

from game.rooms import limits
from game.rooms.games import registry
from game.rooms.hub import Hub
from game.rooms.layer import LocalLayer
from tests.harness.waiting import PATIENCE
from tests.rooms.toy import ToyType, sql
from tests.rooms.world import World


@pytest.fixture
def toy(transactional_db, monkeypatch):
    monkeypatch.setitem(registry, "toy", ToyType())
    sql("CREATE TABLE toy_coins (player integer, coins integer)")
    yield registry["toy"]
    sql("DROP TABLE toy_coins")


@pytest.fixture
def layer(monkeypatch):
    monkeypatch.setitem(channel_layers.backends, "default", LocalLayer())
    return channel_layers["default"]


@pytest.fixture
async def world(toy, layer, monkeypatch):
    """Nothing here polls, saves or does chores on a timer, so that each test says when."""
    monkeypatch.setattr("game.rooms.hub.chores", [])
    monkeypatch.setattr(limits, "POLL_SECONDS", 3600)
    monkeypatch.setattr(limits, "SAVE_SECONDS", 3600)
    monkeypatch.setattr(limits, "RELOAD_PAUSES", (0, 0, 0))
    world = World(Hub(), toy)
    await world.hub.start()
    yield world
    for guest in world.guests:
        if not guest.future.done():
            await guest.disconnect(timeout=PATIENCE)
    await world.hub.stop()
