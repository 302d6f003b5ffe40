"""Two runtimes on one database: a room is the same from either."""

import asyncio
from datetime import timedelta

import pytest
from django.db import OperationalError
from django.utils import timezone

from accounts.models import Report, Sanction
from game.rooms import frames, limits
from game.rooms.engine.room import Room as RunningRoom
from game.rooms.models import Process, Room
from game.rooms.storage import effects
from game.rooms.storage.heartbeat import Heartbeat
from tests.harness.waiting import PATIENCE
from tests.rooms.world import tamper, until


@pytest.fixture
async def pair(worlds):
    """Ann at the runtime that runs the room, and Bob at the other."""
    home, abroad = worlds
    ann = await home.join("ann")
    return ann, await abroad.join("bob", ann.room)


async def stall(world, monkeypatch):
    """Its heartbeat stops, and is soon too old."""
    beat, stalled = Heartbeat.beat, asyncio.Event()

    async def beat_unless_stalled(heartbeat):
        if heartbeat is not world.runtime.heartbeat:
            return await beat(heartbeat)
        stalled.set()

    monkeypatch.setattr(Heartbeat, "beat", beat_unless_stalled)
    await stalled.wait()
    long_ago = timezone.now() - timedelta(days=1)
    await world.db(
        lambda: Process.objects.filter(pk=world.runtime.process).update(beat_at=long_ago)
    )


async def test_a_room_runs_in_one_process_and_is_played_from_both(worlds, pair):
    ann, bob = pair
    assert [list(it.rooms) for it in worlds] == [[ann.room], []]
    assert [await bob.tries("earn"), await ann.tries("wave", to=2)] == ["ok", "ok"]
    await bob.tries("chat_message", text="hello")
    await ann.frame("chat_message", text="hello")
    assert [event["kind"] for event in bob.events] == ["earned", "waved"]
    assert [event["kind"] for event in ann.events] == ["earned"]


async def test_any_id_comes_back_from_another_process(pair):
    _, bob = pair
    for number in 2**70, "é", 1.5:
        await bob.send_json_to({"type": "wave", "id": number})
        assert await bob.answer(number) == "ok"


async def test_refusals_and_closes_reach_another_process(worlds, pair):
    ann, bob = pair
    await worlds[0].join("cat", ann.room)
    fourth = await worlds[1].connect("dan", f"/toy/{ann.room}")
    assert (await fourth.frame("error"))["code"] == "room_full"
    assert await bob.tries("quit") == "ok"
    assert await bob.closed() == frames.LEFT


async def test_a_second_tab_at_another_process_takes_the_seat(worlds, pair):
    ann, _ = pair
    again = await worlds[1].join("ann", ann.room)
    assert (await ann.frame("error"))["code"] == "replaced"
    assert await ann.closed() == frames.REPLACED
    assert (await again.look())["slot"] == 1


async def test_a_seat_is_given_back_to_a_room_in_another_process(worlds, pair):
    ann, bob = pair
    cat = await worlds[1].join("cat")
    await worlds[1].join("bob", cat.room)
    assert await bob.closed_after("replaced") == frames.REPLACED
    assert (await ann.frame("events"))["events"][0]["reason"] == "moved"


async def test_mutes_reports_and_effects_hold_for_a_player_at_another_process(worlds):
    home, abroad = worlds
    ann = await home.join("ann")
    await ann.tries("chat_message", text="rude")
    muted, _ = await home.account("bob")
    await home.db(lambda: Sanction.objects.create(player_id=muted, kind=Sanction.MUTE))
    bob = await abroad.join("bob", ann.room)

    assert await bob.tries("chat_message", text="hello") == "muted"
    assert await bob.tries("report", name="ann", reason="see the chat") == "ok"
    assert await home.db(lambda: Report.objects.get().chat) == "ann: rude"
    await abroad.db(lambda: effects.send("toy", bob.player, {"coins": 5}))
    for world in abroad, home:
        await world.runtime.poll.once()
    assert (await bob.frame("events"))["events"] == [{"kind": "earned", "coins": 5}]
    assert not abroad.rooms


@pytest.mark.parametrize(
    ("sender", "kind", "coins"), [(1, "send", 0), (0, "group_send", 1)], ids=["command", "answer"]
)
async def test_a_lost_message_gives_unknown_and_a_true_state(
    worlds, pair, monkeypatch, sender, kind, coins
):
    ann, bob = pair
    tamper(worlds[sender], monkeypatch, kind, copies=0, word="earn")
    assert await bob.tries("earn") == "unknown"
    assert (await bob.frame("game_state"))["state"] == {"slot": 2, "coins": coins}
    assert await bob.tries("earn") == "ok"
    assert await worlds[0].coins(bob.player) == coins + 1
    await ann.frame("events", events=[{"kind": "earned", "coins": coins + 1}])
    # A lost broadcast is lost to her too.
    assert len(ann.of_type("game_state")) == 1 + coins


@pytest.mark.parametrize(("sender", "kind"), [(1, "send"), (0, "group_send")])
async def test_a_message_that_is_sent_twice_counts_once(worlds, pair, monkeypatch, sender, kind):
    _, bob = pair
    struck = tamper(worlds[sender], monkeypatch, kind, copies=2, word="earn")
    assert await bob.tries("earn") == "ok"
    assert (await bob.look())["coins"] == len(bob.events) == len(struck) == 1


async def test_a_process_that_stops_hands_its_rooms_over(worlds, pair):
    (home, abroad), (ann, bob) = worlds, pair
    watcher = await abroad.join("cat", ann.room, watch=True)
    await bob.tries("earn")

    await home.runtime.stop()

    assert await ann.closed_after("unavailable") == frames.TRY_AGAIN
    assert (await bob.frame("game_state"))["state"] == {"slot": 2, "coins": 1}
    assert (await watcher.frame("game_state"))["state"]["slot"] is None
    assert (await (await abroad.join("ann", ann.room)).look())["slot"] == 1
    assert await abroad.db(lambda: list(Process.objects.values_list("pk"))) == [
        (abroad.runtime.process,)
    ]


async def test_a_stalled_owner_loses_its_room_and_can_write_nothing(worlds, pair, monkeypatch):
    (home, abroad), (ann, bob) = worlds, pair
    [session] = home.runtime.sessions
    monkeypatch.setattr(session, "_out_of_order", lambda *args: None)  # It hears of no successor.
    await stall(home, monkeypatch)
    await bob.frame("game_state")
    assert list(home.rooms) == list(abroad.rooms) == [ann.room]

    assert await ann.tries("earn") == "unknown"

    assert (await ann.frame("game_state"))["state"] == {"slot": 1, "coins": 0}
    assert (ann.events, list(home.rooms)) == ([], [])
    assert await home.db(lambda: Room.objects.get().process) == abroad.runtime.process


@pytest.mark.parametrize("noticed_by", ["its lease", "the poll", "its successor"])
async def test_an_ousted_owner_stops_speaking(worlds, monkeypatch, noticed_by):
    home, abroad = worlds
    ann = await home.join("ann")
    if noticed_by == "its lease":
        monkeypatch.setattr(limits, "LEASE_SECONDS", 0)
        await until(lambda: not home.runtime.database_up)
    if noticed_by != "its successor":
        monkeypatch.setattr(RunningRoom, "send_heartbeat", lambda room: asyncio.sleep(0))
    await stall(home, monkeypatch)
    async with asyncio.timeout(PATIENCE):
        while not (abroad.rooms and abroad.rooms[ann.room].loaded):
            await abroad.runtime.poll.once()

    if noticed_by == "its lease":
        assert await ann.tries("wave") == "unknown"
    elif noticed_by == "the poll":
        await home.runtime.poll.once()
    await ann.frame("game_state")
    assert (ann.events, list(home.rooms)) == ([], [])


async def test_the_poll_leaves_a_living_owners_rooms_alone(worlds):
    home, abroad = worlds
    await home.join("ann")
    await abroad.runtime.poll.once()
    assert not abroad.rooms


async def test_sockets_that_fall_silent_with_their_process_are_dropped(worlds, pair, monkeypatch):
    ann, _ = pair
    seats = worlds[0].rooms[ann.room]._seats
    assert len(seats.clients) == 2
    monkeypatch.setattr(worlds[1].runtime.peers, "tick", lambda: None)
    monkeypatch.setattr(limits, "SILENCE_SECONDS", 0.5)
    await until(lambda: len(seats.clients) == 1)
    assert len(seats.by_slot) == 2


async def test_a_newcomer_who_meets_an_outage_costs_the_others_nothing(worlds, pair, monkeypatch):
    (home, abroad), (ann, bob) = worlds, pair
    refresh, failures = home.runtime.standings.refresh, [OperationalError("away")]

    async def fail_once(*args):
        if failures:
            raise failures.pop()
        await refresh(*args)

    watcher = await abroad.join("cat", ann.room, watch=True)
    monkeypatch.setattr(home.runtime.standings, "refresh", fail_once)
    await abroad.join("dan", ann.room)
    await watcher.disconnect()
    await bob.look()
    assert len(home.rooms[ann.room]._seats.clients) == 3
    assert len(bob.of_type("game_state")) == 2


async def test_a_command_that_only_the_sockets_process_can_read_is_answered(pair, monkeypatch):
    """As when the two run different releases."""
    _, bob = pair
    monkeypatch.setattr(frames, "reader", lambda commands: frames.Reader(()))
    assert await bob.tries("earn") == "unknown"
    await bob.frame("game_state")


async def test_a_process_that_was_given_up_for_silent_is_told_at_once(worlds, pair, monkeypatch):
    _, bob = pair
    worlds[0].runtime.peers.incoming.clear()
    assert await bob.tries("earn") == "unknown"
    await bob.frame("game_state")
