"""Two hubs on one database and a real Redis: a room is the same from either."""

import asyncio
from datetime import timedelta

import pytest
from django.db import OperationalError
from django.utils import timezone

from accounts.models import Report, Sanction
from game.rooms import frames, inbox, limits, lines
from game.rooms.models import Process, Room
from game.rooms.pulse import Pulse
from tests.harness.waiting import PATIENCE
from tests.rooms.world import tamper, until


@pytest.fixture
async def pair(worlds):
    """Ann at the hub that runs the room, and Bob at the other."""
    home, abroad = worlds
    ann = await home.join("ann")
    return ann, await abroad.join("bob", ann.room)


async def stall(world, monkeypatch):
    """Its heartbeat stops, and is soon too old."""
    beat, stalled = Pulse.beat, asyncio.Event()

    async def beat_unless_stalled(pulse):
        if pulse is not world.hub.exchange.services.pulse:
            return await beat(pulse)
        stalled.set()

    monkeypatch.setattr(Pulse, "beat", beat_unless_stalled)
    await stalled.wait()
    long_ago = timezone.now() - timedelta(days=1)
    await world.db(lambda: Process.objects.filter(pk=world.hub.process).update(beat_at=long_ago))


async def test_a_room_runs_in_one_hub_and_is_played_from_both(worlds, pair):
    ann, bob = pair
    assert [list(it.rooms) for it in worlds] == [[ann.room], []]
    assert [await bob.tries("earn"), await ann.tries("wave", to=2)] == ["ok", "ok"]
    await bob.tries("chat_message", text="hello")
    await ann.frame("chat_message", text="hello")
    assert [event["kind"] for event in bob.events] == ["earned", "waved"]
    assert [event["kind"] for event in ann.events] == ["earned"]


async def test_any_id_comes_back_from_another_hub(pair):
    _, bob = pair
    for number in 2**70, "é", 1.5:
        await bob.send_json_to({"type": "wave", "id": number})
        assert await bob.answer(number) == "ok"


async def test_refusals_and_closes_reach_another_hub(worlds, pair):
    ann, bob = pair
    await worlds[0].join("cat", ann.room)
    fourth = await worlds[1].connect("dan", f"/toy/{ann.room}")
    assert (await fourth.frame("error"))["code"] == "room_full"
    assert await bob.tries("quit") == "ok"
    assert await bob.closed() == frames.LEFT


async def test_a_second_tab_at_another_hub_takes_the_seat(worlds, pair):
    ann, _ = pair
    again = await worlds[1].join("ann", ann.room)
    assert (await ann.frame("error"))["code"] == "replaced"
    assert await ann.closed() == frames.REPLACED
    assert (await again.look())["slot"] == 1


async def test_a_seat_is_given_back_to_a_room_in_another_hub(worlds, pair):
    ann, bob = pair
    cat = await worlds[1].join("cat")
    await worlds[1].join("bob", cat.room)
    assert await bob.closed_after("replaced") == frames.REPLACED
    assert (await ann.frame("events"))["events"][0]["reason"] == "moved"


async def test_mutes_reports_and_letters_hold_for_a_player_at_another_hub(worlds):
    home, abroad = worlds
    ann = await home.join("ann")
    await ann.tries("chat_message", text="rude")
    muted, _ = await home.account("bob")
    await home.db(lambda: Sanction.objects.create(player_id=muted, kind=Sanction.MUTE))
    bob = await abroad.join("bob", ann.room)

    assert await bob.tries("chat_message", text="hello") == "muted"
    assert await bob.tries("report", name="ann", reason="see the chat") == "ok"
    assert await home.db(lambda: Report.objects.get().chat) == "ann: rude"
    await abroad.db(lambda: inbox.post("toy", bob.player, {"coins": 5}))
    for world in abroad, home:
        await world.hub.poll()
    assert (await bob.frame("events"))["events"] == [{"kind": "earned", "coins": 5}]
    assert not abroad.rooms


@pytest.mark.parametrize(
    ("sender", "kind", "coins"), [(1, lines.UP, 0), (0, lines.DOWN, 1)], ids=["command", "answer"]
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
    await ann.look()
    assert len(ann.of_type("game_state")) == 2


@pytest.mark.parametrize(("sender", "kind"), [(1, lines.UP), (0, lines.DOWN)])
async def test_a_message_that_is_sent_twice_counts_once(worlds, pair, monkeypatch, sender, kind):
    _, bob = pair
    struck = tamper(worlds[sender], monkeypatch, kind, copies=2, word="earn")
    assert await bob.tries("earn") == "ok"
    assert (await bob.look())["coins"] == len(bob.events) == len(struck) == 1


async def test_a_hub_that_stops_hands_its_rooms_over(worlds, pair):
    (home, abroad), (ann, bob) = worlds, pair
    watcher = await abroad.join("cat", ann.room, watch=True)
    await bob.tries("earn")

    await home.hub.stop()

    assert await ann.closed_after("unavailable") == frames.TRY_AGAIN
    assert (await bob.frame("game_state"))["state"] == {"slot": 2, "coins": 1}
    assert (await watcher.frame("game_state"))["state"]["slot"] is None
    assert (await (await abroad.join("ann", ann.room)).look())["slot"] == 1
    assert await abroad.db(lambda: list(Process.objects.values_list("pk"))) == [
        (abroad.hub.process,)
    ]


async def test_a_stalled_owner_loses_its_room_and_can_write_nothing(worlds, pair, monkeypatch):
    (home, abroad), (ann, bob) = worlds, pair
    await stall(home, monkeypatch)
    monkeypatch.setattr(lines.Inbound, "say", lambda *args: None)
    await bob.frame("game_state")
    monkeypatch.delattr(lines.Inbound, "say")
    assert list(home.rooms) == list(abroad.rooms) == [ann.room]

    assert await ann.tries("earn") == "unknown"

    assert (await ann.frame("game_state"))["state"] == {"slot": 1, "coins": 0}
    assert (ann.events, list(home.rooms)) == ([], [])
    assert await home.db(lambda: Room.objects.get().process) == abroad.hub.process


@pytest.mark.parametrize("noticed_by", ["its lease", "the poll"])
async def test_an_ousted_owner_stops_speaking(worlds, monkeypatch, noticed_by):
    home, abroad = worlds
    ann = await home.join("ann")
    if noticed_by == "its lease":
        monkeypatch.setattr(limits, "LEASE_SECONDS", 0)
        await until(lambda: home.hub.troubles() == ["database"])
    await stall(home, monkeypatch)
    async with asyncio.timeout(PATIENCE):
        while not abroad.rooms:
            await abroad.hub.poll()
    await abroad.join("bob", ann.room)

    if noticed_by == "its lease":
        assert await ann.tries("wave") == "unknown"
    else:
        await home.hub.poll()
    await ann.frame("game_state")
    assert (ann.events, list(home.rooms)) == ([], [])


async def test_the_poll_leaves_a_living_owners_rooms_alone(worlds):
    home, abroad = worlds
    await home.join("ann")
    await abroad.hub.poll()
    assert not abroad.rooms


async def test_sockets_that_fall_silent_with_their_hub_are_dropped(worlds, pair, monkeypatch):
    ann, _ = pair
    table = worlds[0].rooms[ann.room]._table
    assert len(table.visitors) == 2
    monkeypatch.setattr(lines.Inbound, "silent", True)
    monkeypatch.setattr(lines.Outbound, "say", lambda *args: None)
    await until(lambda: len(table.visitors) == 1)
    assert len(table.seats) == 2


async def test_a_newcomer_who_meets_an_outage_costs_the_others_on_the_line_nothing(
    worlds, pair, monkeypatch
):
    (home, abroad), (ann, bob) = worlds, pair
    refresh, failures = home.hub.standings.refresh, [OperationalError("away")]

    async def fail_once(*args):
        if failures:
            raise failures.pop()
        await refresh(*args)

    watcher = await abroad.join("cat", ann.room, watch=True)
    monkeypatch.setattr(home.hub.standings, "refresh", fail_once)
    await abroad.join("dan", ann.room)
    await watcher.disconnect()
    await bob.look()
    assert len(home.rooms[ann.room]._table.visitors) == 3
    assert len(bob.of_type("game_state")) == 2


async def test_a_command_that_only_the_sockets_hub_can_read_is_answered(pair, monkeypatch):
    """As when the two run different releases."""
    _, bob = pair
    monkeypatch.setattr(frames, "reader", lambda commands: frames.Reader(()))
    assert await bob.tries("earn") == "unknown"
    await bob.frame("game_state")


async def test_a_hub_that_was_given_up_for_silent_is_told_at_once(worlds, pair, monkeypatch):
    _, bob = pair
    exchange = worlds[0].hub.exchange
    monkeypatch.setattr(limits, "BEAT_SECONDS", 3600)
    await asyncio.sleep(0.1)
    exchange._inbound.popitem()[1].hang_up()
    assert await bob.tries("earn") == "unknown"
    await bob.frame("game_state")
