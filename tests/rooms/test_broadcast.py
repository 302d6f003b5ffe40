"""What a room broadcasts, to whom, and when."""

import asyncio
import threading
import time
from itertools import pairwise

from game.rooms import clock, frames, limits
from game.rooms.engine.outbox import Outbox
from game.rooms.models import Room, Seat
from game.rooms.sockets.transport import AsgiTransport
from tests.harness.waiting import PATIENCE
from tests.rooms.world import tamper, until


async def test_nobody_hears_of_a_thing_of_value_before_it_is_committed(world):
    ann = await world.join("ann")
    bob, elsewhere = await world.join("bob", ann.room), await world.join("cat")
    committing, may_commit = threading.Event(), threading.Event()
    world.game.before_commit = lambda room: (committing.set(), may_commit.wait(PATIENCE))

    earn = await ann.send("earn")
    await until(committing.is_set)
    peek = await bob.send("debug_state")
    # Another room plays on meanwhile, and through several broadcasts.
    for _ in range(3):
        assert await elsewhere.tries("wave") == "ok"
    silent = ann.output_queue.empty() and bob.output_queue.empty()
    uncommitted = await world.coins(ann.player)
    may_commit.set()

    assert (silent, uncommitted) == (True, 0)
    assert (await ann.answer(earn), await bob.answer(peek)) == ("ok", "ok")
    assert await world.coins(ann.player) == 1
    assert [frame["type"] for frame in ann.frames] == ["game_state", "events", "ok"]


async def test_a_private_event_reaches_one_player_and_leaves_no_gap_for_the_others(world):
    ann = await world.join("ann")
    bob, watcher = await world.join("bob", ann.room), await world.join("cat", ann.room, watch=True)
    await ann.tries("wave", to=2)
    await ann.tries("wave")
    for guest, sees in (ann, [None]), (bob, [2, None]), (watcher, [None]):
        await guest.look()
        assert [frame["seq"] for frame in guest.of_type("events")] == [1, 2]
        assert [event["to"] for event in guest.events] == sees


async def test_a_room_pauses_between_broadcasts(world, monkeypatch):
    ann = await world.join("ann")
    sealed, seal = [], Outbox.seal
    monkeypatch.setattr(Outbox, "seal", lambda *args: sealed.append(clock.now()) or seal(*args))
    # A slow disk must not use up the pause that follows the message.
    world.game.before_commit = lambda room: time.sleep(limits.BROADCAST_SECONDS)

    for _ in range(4):
        await asyncio.sleep(limits.BROADCAST_SECONDS)  # So that the room broadcasts at once.
        await ann.tries("earn")
        burst = [await ann.send("wave") for _ in range(10)]
        await ann.answer(burst[-1])
    assert len(ann.events) == 44
    assert 0 < len(sealed) < 44
    # One that fell between two points of the grid is followed by a shorter pause.
    least = limits.BROADCAST_SECONDS - limits.GRID_SECONDS
    assert min(later - earlier for earlier, later in pairwise(sealed)) >= 0.9 * least


async def test_a_newcomer_gets_earlier_chat_in_its_state_and_no_earlier_event(world):
    ann = await world.join("ann")
    await ann.tries("chat_message", text="hello")
    await ann.send("wave")
    bob = await world.join("bob", ann.room)
    await bob.tries("wave")
    state, events, _ = bob.frames
    assert [line["text"] for line in state["chat"]] == ["hello"]
    assert (state["seq"], events["seq"], len(events["events"])) == (1, 2, 1)


async def test_an_empty_room_is_unloaded_and_comes_back_with_a_higher_owner(world):
    ann = await world.join("ann")
    await ann.tries("earn")
    assert await ann.tries("quit") == "ok"
    assert await ann.closed() == frames.LEFT
    await until(lambda: not world.rooms)
    assert await world.db(lambda: (Seat.objects.count(), Room.objects.get().process)) == (0, "")

    again = await world.join("ann", ann.room)
    assert await again.look() == {"slot": 1, "coins": 1}
    assert await world.db(lambda: Room.objects.get().owner) == 2


async def test_a_plain_asgi_connection_gets_errors_and_close_codes(world):
    ann = await world.join("ann")
    await ann.send_to(bytes_data=b"{}")
    assert (await ann.frame("error"))["code"] == "bad_message"
    for name in "bob", "cat":
        await world.join(name, ann.room)
    fourth = await world.connect("dan", f"/toy/{ann.room}")
    assert (await fourth.frame("error"))["code"] == "room_full"
    assert await fourth.closed() == frames.REFUSED


async def test_a_plain_asgi_connection_holds_only_so_much_for_a_slow_reader():
    sent = asyncio.Queue()
    transport = AsgiTransport(sent.put)
    for _ in range(100):
        transport.send(b"x" * (limits.UNSENT_BYTES // 4))
    await until(lambda: not sent.empty())
    *texts, last = (sent.get_nowait() for _ in range(sent.qsize()))
    assert (len(texts), last) == (7, {"type": "websocket.close", "code": frames.FLOODED})


async def test_a_plain_channels_consumer_can_listen_to_a_rooms_group(world):
    ann, layer = await world.join("ann"), world.runtime.layer
    await layer.group_add(f"room.{ann.room}", channel := await layer.new_channel())
    while not (message := await asyncio.wait_for(layer.receive(channel), PATIENCE))["public"]:
        await ann.tries("wave")
    assert (message["type"], b"waved" in message["public"]) == ("room.broadcast", True)


async def test_a_lost_broadcast_shows_at_the_next_heartbeat_and_brings_a_fresh_state(
    world, monkeypatch
):
    ann = await world.join("ann")
    tamper(world, monkeypatch, "group_send", copies=0, word="earned")
    assert await ann.tries("earn") == "unknown"
    assert (await ann.frame("game_state"))["state"] == {"slot": 1, "coins": 1}


async def test_a_session_whose_group_membership_lapsed_joins_again(world, monkeypatch):
    ann = await world.join("ann")
    [session] = world.runtime.sessions
    await world.runtime.layer.group_discard(f"room.{ann.room}", session._channel_name)
    monkeypatch.setattr(limits, "SILENCE_SECONDS", 1.5)
    await ann.frame("game_state")
    assert await ann.tries("wave") == "ok"
