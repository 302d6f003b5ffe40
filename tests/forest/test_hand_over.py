"""A run that is put away in one room goes on in another."""

import copy
import zlib

import msgspec
import numpy as np
import pytest

from game.forest import saved
from game.forest.content.starting import CONTENT
from game.forest.rules import waves
from game.forest.rules.commands import Cast, Pause, SetCasting, Steer
from game.forest.rules.game import Forest
from game.forest.rules.heroine import Build
from game.forest.rules.names import ACTIVES, ENEMIES, PASSIVES, TICK
from game.forest.rules.run import SavedRun
from tests.forest.test_room import Party
from tests.rooms import seats


def handed_over(party, back=None):
    """As the runtime does it: every seat is loaded as away, and then the sockets come back."""
    party.game.hand_over()
    assert party.game.suspended
    after, slots = party.reloaded(0), range(1, len(party.game.run.world.heroines) + 1)
    after.game.unsaved = party.game.unsaved
    saved.restore(after.game, saved.snapshot(party.game))
    for slot in slots:
        seats.join(after.game, slot, (slot, f"hood{slot}"))
    for slot in slots:
        seats.set_away(after.game, slot, True)
    for slot in slots if back is None else back:
        seats.set_away(after.game, slot, False)
    return after


def tick(party):
    party.now = max(party.now, party.game.next_due())
    party.game.advance(party.now)
    return party.game.news.streams[1], party.game.news.streams.get(2)


def contents(thing):
    """All that a world holds, but for what each tick works out anew."""
    if isinstance(thing, np.random.Generator):
        return thing.bit_generator.state
    if isinstance(thing, np.ndarray):
        return thing.dtype, thing.shape, thing.tolist() if thing.ndim == 1 else thing.tobytes()
    if isinstance(thing, list | tuple):
        return [contents(it) for it in thing]
    if isinstance(thing, msgspec.Struct) or not type(thing).__module__.startswith("game."):
        return thing
    names = set(getattr(thing, "__slots__", None) or vars(thing)) - {"grid", "_shapes"}
    return {name: contents(getattr(thing, name)) for name in names}


def in_the_thick_of_it(level):
    """Two who have every ability between them, among every kind of wolf."""
    content = msgspec.structs.replace(
        CONTENT, tuning=msgspec.structs.replace(CONTENT.tuning, health=9000, berry_chance=0.5)
    )
    builds = [
        Build(1, "hood1", 5000, list(ACTIVES[4:]), dict.fromkeys(PASSIVES[:3], 1)),
        Build(2, "hood2", 5000, list(ACTIVES[:4]), dict.fromkeys(PASSIVES[3:], 1)),
    ]
    saved_run = SavedRun(f"seed {level}", content, builds, "running", level)
    party = Party(2, copy.deepcopy(saved_run))
    party.game.unsaved = msgspec.to_builtins(saved_run)
    world = party.game.run.world
    for heroine in world.heroines:
        heroine.at = world.terrain.trail[-3 if world.boss else len(world.terrain.trail) // 2]
    for slug in ENEMIES[:-1]:
        waves.place(world, slug, party.hood(1).at + 90 * np.exp(1j * np.arange(3)))
    party.tries(2, SetCasting("charm", manual=True))
    return party


@pytest.mark.parametrize("level", range(1, 7))
def test_a_run_that_is_handed_over_goes_on_exactly_as_one_that_is_not(level):
    steady, moved = in_the_thick_of_it(level), in_the_thick_of_it(level)
    inputs, seen = np.random.default_rng(level), set()
    for n in range(160):
        if n % 7 == 0:
            slot, way = int(inputs.integers(1, 3)), inputs.uniform(-1, 1, 2).tolist()
            for command in Steer(*way, n=n), Cast("dash"), Cast("charm"):
                assert steady.tries(slot, command) == moved.tries(slot, command)
        assert tick(moved) == tick(steady)
        if n % 19 == 0:
            moved, world = handed_over(moved), steady.game.run.world
            assert contents(moved.game.run.world) == contents(world)
            assert moved.view() == steady.view()
            seen |= {it for it in ("pack", "shots", "fields", "threats") if len(getattr(world, it))}
    assert seen == {"pack", "shots", "fields"} | ({"threats"} if level == 6 else set())


def test_a_party_waits_a_second_for_the_slow_who_are_then_set_aside_unharmed():
    party = Party(2)
    waves.place(party.game.run.world, "dog", np.array([party.hood(2).at + 30]))
    party.tries(2, Steer(1, 0))
    party = handed_over(party, back=[])
    party.wait(5)
    seats.set_away(party.game, 1, False)
    party.wait(0.9)
    assert (party.view()["tick"], party.view()["paused"]) == (0, True)
    party.wait(1.1)
    assert party.view()["tick"] >= 20
    seats.set_away(party.game, 2, False)
    assert (party.hood(2).build.health, party.hood(2).steer) == (100, 0)
    assert party.hood(2).safe_until > party.game.run.world.now


def test_a_party_does_not_wait_for_one_who_had_dropped_out_before():
    party = Party(2)
    seats.set_away(party.game, 2, True)
    assert not handed_over(party, back=[1]).view()["paused"]


def test_a_pause_and_a_totem_outlast_a_hand_over():
    party = Party(1)
    party.tries(1, Pause())
    assert handed_over(party).view()["paused"]
    party = Party(2)
    party.reach_totem()
    party.choose(1)
    after = handed_over(party)
    assert after.view(2) == party.view(2)
    after.choose(2)
    after.wait(2 * TICK)
    assert (after.view()["level"], after.view()["tick"]) == (2, 2)


@pytest.mark.parametrize(
    "change",
    [
        {"version": 4},
        {"page": [2, "running"]},
        {"heroines": []},
        {"chance": "{}"},
        {"berries": {"made": 0, "columns": {"id": []}}},
        {"ground": {"shape": [9, 9], "blocked": b"", "trail": []}},
        None,
    ],
    ids=str,
)
def test_a_snapshot_that_cannot_be_read_changes_nothing(change):
    party = Party(1)
    party.hood(1).build.health = 7
    packed = saved.snapshot(party.game)
    whole = msgspec.msgpack.decode(zlib.decompress(packed))
    packed = zlib.compress(msgspec.msgpack.encode(whole | change)) if change else packed[:-9]
    forest = Forest("run", msgspec.convert(party.game.unsaved, SavedRun), party.pace, 0)
    before = forest.view(None)
    with pytest.raises(saved.Unreadable):
        saved.restore(forest, packed)
    assert forest.view(None) == before
