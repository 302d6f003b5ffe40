"""The site's own channel layer, as any Channels code would use it."""

import asyncio
from uuid import uuid4

import pytest
from channels.exceptions import ChannelFull

from game.rooms.layer.backend import LocalFirstChannelLayer
from tests.harness.waiting import PATIENCE
from tests.rooms.world import until


@pytest.fixture
async def layers(redis):
    prefix = uuid4().hex
    yield (pair := [LocalFirstChannelLayer(redis.url, prefix) for _ in range(2)])
    for layer in pair:
        await layer.flush()


async def receive(layer, channel):
    return (await asyncio.wait_for(layer.receive(channel), PATIENCE))["type"]


async def test_a_group_goes_through_redis_only_while_it_has_members_elsewhere(layers):
    here, there = layers
    near, far = await here.new_channel(), await there.new_channel()
    await here.group_add("party", near)
    await here.group_send("party", {"type": "alone"})
    assert there.name not in here.redis._batches

    await there.group_add("party", far)
    await there.send(near, {"type": "hello"})
    assert [await receive(here, near), await receive(here, near)] == ["alone", "hello"]
    await here.group_send("party", {"type": "together"})
    assert await receive(here, near) == await receive(there, far) == "together"

    await there.group_discard("party", far)
    await until(lambda: not here.redis._groups_of[there.name])
    await here.group_send("party", {"type": "alone"})
    assert there.name not in here.redis._batches


async def test_a_full_channel_refuses_a_send_and_holds_up_no_group():
    layer = LocalFirstChannelLayer(capacity=1)
    full, other = await layer.new_channel(), await layer.new_channel()
    for channel in full, other:
        await layer.group_add("party", channel)
    await layer.send(full, {"type": "first"})
    with pytest.raises(ChannelFull):
        await layer.send(full, {"type": "second"})
    await layer.group_send("party", {"type": "all"})
    assert [await receive(layer, full), await receive(layer, other)] == ["first", "all"]


async def test_a_consumer_that_ends_leaves_nothing_behind(world):
    ann = await world.join("ann")
    await ann.disconnect(timeout=PATIENCE)
    await until(lambda: not (world.runtime.sessions or world.runtime.layer.groups))
    assert not world.rooms[ann.room].sessions
