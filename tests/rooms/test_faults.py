"""After any doubt the database is right, and only one room is the worse for it."""

import asyncio
import threading

import pytest
from django.db import IntegrityError, OperationalError, transaction

from game.rooms import frames, records
from game.rooms.models import Room, Seat
from game.rooms.outbox import Outbox
from tests.harness.waiting import PATIENCE
from tests.rooms.toy import sql
from tests.rooms.world import until


def break_in(room_id):
    def check(room):
        if room == room_id:
            raise OperationalError("the disk is full")

    return check


async def owners(world, *guests):
    return await world.db(lambda: [Room.objects.get(pk=it.room).owner for it in guests])


@pytest.mark.parametrize("fault", ["command", "commit"])
async def test_a_fault_answers_unknown_reloads_that_room_and_disturbs_no_other(
    world, fault, caplog
):
    ann, elsewhere = await world.join("ann"), await world.join("bob")
    watcher = await world.join("cat", ann.room, watch=True)
    await ann.tries("earn")
    if fault == "commit":
        world.game.before_commit = break_in(ann.room)

    assert await ann.tries("earn", then_crash=fault == "command") == "unknown"
    assert (await ann.frame("game_state"))["state"] == {"slot": 1, "coins": 1}
    assert (await watcher.frame("game_state"))["state"]["slot"] is None
    assert ann.events == watcher.events == [{"kind": "earned", "coins": 1}]
    assert f"room {ann.room} had a fault" in caplog.text

    assert await elsewhere.tries("earn") == "ok"
    assert [frame["type"] for frame in elsewhere.frames] == ["game_state", "events", "ok"]
    assert await owners(world, ann, elsewhere) == [2, 1]
    world.game.before_commit = lambda room: None
    assert await ann.tries("earn") == "ok"
    assert await world.coins(ann.player) == 2


async def test_a_commit_whose_outcome_was_lost_is_not_made_again(world):
    ann = await world.join("ann")
    world.game.before_commit = lambda room: transaction.on_commit(lambda: 1 / 0)
    assert await ann.tries("earn") == "unknown"
    assert (await ann.frame("game_state"))["state"]["coins"] == 1
    assert await world.coins(ann.player) == 1


async def in_one_batch(world, start, jobs):
    """Keep the writer busy until `start` has caused that many jobs to wait for it."""
    database, busy, release = world.hub.database, threading.Event(), threading.Event()
    blocker = asyncio.ensure_future(database.write(lambda: (busy.set(), release.wait(PATIENCE))))
    await until(busy.is_set)
    started = await start()
    await until(lambda: len(database._jobs) == jobs)
    release.set()
    await blocker
    return started


async def test_a_failed_commit_does_not_fail_or_repeat_the_others_in_its_batch(world):
    guests = [await world.join(name) for name in ("ann", "bob", "cat")]
    world.game.before_commit = break_in(guests[1].room)

    async def all_earn():
        return [(guest, await guest.send("earn")) for guest in guests]

    sent = await in_one_batch(world, all_earn, jobs=3)
    assert [await guest.answer(number) for guest, number in sent] == ["ok", "unknown", "ok"]
    assert [await world.coins(guest.player) for guest in guests] == [1, 0, 1]


async def test_a_constraint_that_fails_only_at_the_commit_fails_only_its_own_job(world):
    write = world.hub.database.write
    sound = lambda: sql("INSERT INTO toy_coins VALUES (7, 1)")  # noqa: E731
    dangling = lambda: Seat.objects.create(room_id="gone", slot=1, player_id=7)  # noqa: E731

    async def start():
        return asyncio.gather(write(sound), write(dangling), return_exceptions=True)

    first, second = await (await in_one_batch(world, start, jobs=2))
    assert (first, type(second)) == (None, IntegrityError)
    assert await world.coins(7) == 1


async def test_a_room_that_cannot_be_reloaded_sends_its_players_away_with_their_seats(world):
    ann = await world.join("ann")
    world.game.before_load = break_in(ann.room)
    assert await ann.tries("earn", then_crash=True) == "unknown"
    assert await ann.closed() == frames.TRY_AGAIN
    await until(lambda: not world.hub.rooms)

    turned_away = await world.connect("ann", "/toy/")
    assert (await turned_away.frame("error"))["code"] == "unavailable"
    del world.game.before_load
    assert (await world.join("ann")).room == ann.room


async def test_the_poll_reopens_a_room_that_gave_up_so_that_its_seats_are_freed(world):
    ann = await world.join("ann")
    world.game.before_load = break_in(ann.room)
    await ann.tries("earn", then_crash=True)
    await until(lambda: not world.hub.rooms)
    del world.game.before_load

    await world.hub.poll()

    assert list(world.hub.rooms) == [ann.room]


async def test_an_ousted_owner_writes_and_says_nothing(world, layer):
    ann = await world.join("ann")
    listener = await layer.new_channel()
    await layer.group_add(f"room.{ann.room}", listener)
    await world.db(lambda: records.take_over(ann.room, "another process"))

    assert await ann.tries("earn") == "unknown"
    assert await ann.closed() == frames.TRY_AGAIN
    await until(lambda: not world.hub.rooms)
    assert (ann.events, await world.coins(ann.player)) == ([], 0)
    assert listener not in layer.channels
    room = await world.db(Room.objects.get)
    assert (room.owner, room.process) == (2, "another process")


async def test_once_a_newer_owner_has_spoken_an_older_one_is_not_heard(world, layer):
    ann = await world.join("ann")
    for owner in 3, 2, 3:
        outbox = Outbox(ann.room)
        outbox.event({"kind": "waved", "owner": owner}, None)
        await layer.group_send(f"room.{ann.room}", outbox.seal(owner, lambda socket: None))
    await ann.frame("events")
    await ann.frame("events")
    assert [event["owner"] for event in ann.events] == [3, 3]
