"""After a failed or uncertain commit, a room reloads from the database, and no other is harmed."""

import asyncio
import threading
from contextlib import suppress
from types import SimpleNamespace

import pytest
from django.db import IntegrityError, OperationalError, transaction
from prometheus_client import REGISTRY

from game.rooms import clock, frames, limits
from game.rooms.engine.tasks import Tasks
from game.rooms.models import PendingEffect, Room, Seat
from game.rooms.storage import effects, seating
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
    database, busy, release = world.runtime.database, threading.Event(), threading.Event()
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
    write = world.runtime.database.write
    sound = lambda: sql("INSERT INTO toy_coins VALUES (7, 1)")  # noqa: E731
    dangling = lambda: Seat.objects.create(room_id="gone", slot=1, player_id=7)  # noqa: E731

    async def start():
        return asyncio.gather(write(sound), write(dangling), return_exceptions=True)

    first, second = await (await in_one_batch(world, start, jobs=2))
    assert (first, type(second)) == (None, IntegrityError)
    assert await world.coins(7) == 1


async def test_while_a_room_cannot_be_loaded_its_players_are_told_and_keep_their_sockets(
    world, monkeypatch
):
    ann = await world.join("ann")
    monkeypatch.setattr(limits, "HICCUP_SECONDS", 0)
    world.game.before_load = break_in(ann.room)
    assert await ann.tries("earn", then_crash=True) == "unknown"
    await ann.frame("error", code="unavailable", id=None)
    assert await ann.tries("earn") == "unavailable"

    del world.game.before_load
    assert (await ann.frame("game_state"))["state"] == {"slot": 1, "coins": 0}
    assert await ann.tries("earn") == "ok"


async def test_a_newcomer_to_a_room_that_cannot_be_loaded_is_asked_to_come_back(world, monkeypatch):
    monkeypatch.setattr(limits, "JOIN_SECONDS", 0.2)
    world.game.before_load = lambda room: 1 / 0
    ann = await world.connect("ann", "/toy/")
    assert (await ann.frame("error"))["code"] == "unavailable"
    assert await ann.closed() == frames.TRY_AGAIN


@pytest.mark.parametrize(("error", "tries"), [(ValueError, 7), (OperationalError, 20)])
async def test_a_broken_room_is_tried_ever_less_often_but_one_in_an_outage_is_not(
    world, monkeypatch, error, tries
):
    room, loads = await world.db(lambda: world.game.pick_room(0)), set()
    monkeypatch.setattr(limits, "RELOAD_PAUSES", (1,))

    def fail(room):
        loads.add(second)
        raise error

    world.game.before_load = fail
    monkeypatch.setattr("game.rooms.engine.runtime.clock", SimpleNamespace(now=lambda: second))
    for second in range(20):  # noqa: B007
        world.runtime.open_room(world.game, room)
        await until(lambda: not world.rooms)
    assert len(loads) == tries


async def test_the_poll_reopens_a_room_after_a_fault_so_that_its_seats_are_freed(world):
    ann = await world.join("ann")
    world.game.before_load = break_in(ann.room)
    await ann.tries("earn", then_crash=True)
    await ann.disconnect(timeout=PATIENCE)
    await until(lambda: not world.rooms)
    del world.game.before_load

    await world.runtime.poll.once()

    assert list(world.rooms) == [ann.room]


async def test_a_write_that_failed_once_through_no_fault_of_its_own_is_made_once(world):
    ann = await world.join("ann")
    failures = [OperationalError("deadlock detected")]

    def fail_once(room):
        if failures:
            raise failures.pop()

    world.game.before_commit = fail_once
    assert await ann.tries("earn") == "ok"
    assert (failures, await world.coins(ann.player), await owners(world, ann)) == ([], 1, [1])


async def test_a_commit_that_hangs_is_given_up_and_the_reload_shows_how_it_ended(
    world, monkeypatch
):
    ann = await world.join("ann")
    may_commit = threading.Event()
    world.game.before_commit = lambda room: may_commit.wait(PATIENCE)
    with monkeypatch.context() as hurried:
        hurried.setattr(limits, "DATABASE_SECONDS", 0.5)
        assert await ann.tries("earn") == "unknown"
    may_commit.set()
    state = (await ann.frame("game_state"))["state"]
    assert state["coins"] == await world.coins(ann.player)


async def test_an_effect_that_breaks_its_game_does_not_close_the_room_for_good(world):
    ann = await world.join("ann")
    await world.db(lambda: effects.send("toy", ann.player, {"coins": "many"}))
    await world.db(lambda: effects.send("toy", ann.player, {"coins": 5}))
    await world.runtime.poll.once()
    await ann.frame("game_state")
    await world.runtime.poll.once()
    assert (await ann.frame("events"))["events"] == [{"kind": "earned", "coins": 5}]
    assert await world.db(lambda: PendingEffect.objects.exclude(error="").get().body) == {
        "coins": "many"
    }


async def test_health_fails_while_commits_do_and_returns_by_itself(world, monkeypatch):
    monkeypatch.setattr(limits, "FAILED_WRITE_SECONDS", 3600)
    ann = await world.join("ann")
    world.game.before_commit = break_in(ann.room)
    assert await ann.tries("earn") == "unknown"
    await world.runtime.poll.once()
    assert world.runtime.database_up is False
    monkeypatch.setattr(limits, "FAILED_WRITE_SECONDS", 0)
    assert world.runtime.database_up


async def test_a_slow_commit_is_not_counted_as_game_time(world, monkeypatch):
    ann = await world.join("ann")
    game = world.rooms[ann.room]._seats.game
    monkeypatch.setattr(limits, "STALL_SECONDS", 100)

    def take_long(room):
        monkeypatch.setattr(clock, "_OFFSET", clock._OFFSET + 200)

    monkeypatch.setattr("game.rooms.engine.stalls.StallDetector.check", lambda it: clock.now())
    world.game.before_commit, before = take_long, clock.now()
    assert await ann.tries("earn") == "ok"
    assert (await ann.frame("game_state"))["state"] == {"slot": 1, "coins": 1}
    assert game.now < before + 100


async def test_a_chore_with_more_to_do_goes_on_in_turn_with_the_others(start_world, monkeypatch):
    done, batches = [], iter([True, True, False])
    chores = [lambda: done.append("long") or next(batches), lambda: done.append("short")]
    monkeypatch.setattr("game.rooms.engine.poll.chores", chores)
    await start_world()
    await until(lambda: len(done) == 4)
    assert done == ["long", "short", "long", "long"]


async def test_a_watcher_of_a_room_that_is_deleted_is_told(world):
    ann = await world.join("ann")
    watcher = await world.join("bob", ann.room, watch=True)
    await ann.tries("quit")
    await world.db(Room.objects.all().delete)
    assert await watcher.tries("report", name="ann", reason="she left") == "unknown"
    assert await watcher.closed_after("no_such_room") == frames.REFUSED


async def test_a_player_who_loses_the_race_for_a_last_slot_has_a_seat_in_the_old_room(
    world, monkeypatch
):
    ann, bob = await world.join("ann"), await world.join("bob")
    for name in "cat", "dan":
        await world.join(name, bob.room)
    monkeypatch.setattr(seating, "seat_count", lambda room: 2)  # Another process is quicker.
    again = await world.connect("ann", f"/toy/{bob.room}")
    assert await again.closed_after("room_full") == frames.REFUSED
    assert await world.db(lambda: seating.room_of("toy", ann.player)) == ann.room


async def test_a_stop_ends_a_task_that_swallows_its_cancellation():
    async def stubborn():
        with suppress(asyncio.CancelledError):
            await asyncio.Event().wait()
        await asyncio.Event().wait()

    (tasks := Tasks()).start(stubborn())
    await asyncio.sleep(0)
    async with asyncio.timeout(PATIENCE):
        await tasks.end()


async def test_a_command_for_a_full_queue_is_refused_and_counted(world, monkeypatch):
    def drops():
        return REGISTRY.get_sample_value("dungeons_drops_total", {"reason": "full_queue"})

    ann, before = await world.join("ann"), drops()
    monkeypatch.setattr(limits, "QUEUED_COMMANDS", 0)
    assert await ann.tries("earn") == "unavailable"
    assert drops() == before + 1
