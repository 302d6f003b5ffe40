"""L1 to L6 with the shipped numbers, T1 and T3, and that a seed decides a run."""

import os
import random
from collections import Counter
from functools import cache

import numpy as np
import pytest

from game.forest.content.starting import CONTENT, LEVELS
from game.forest.rules import flow, terrain, walking, waves
from game.forest.rules.names import ACTIVES, ENEMIES, PASSIVES, SCREEN, TICK
from game.forest.rules.stream import Stream
from tests.forest.glade import Glade, new_run


class Arrivals:
    """All that comes while she follows the trail. Enemies are taken away as they enter."""

    def __init__(self, level, players=1, seed="seed"):
        world = self.world = new_run(seed, level=level, players=players).world
        self.kinds, self.entered = Counter(), []
        trail, ticks = world.terrain.trail, round(120 / TICK)
        for world.tick in range(1, ticks, 5):
            at = trail[len(trail) * world.tick // ticks]
            for heroine in world.heroines:
                heroine.at = at
            world.progress = world.terrain.progress(at)
            if world.tick % 100 == 1:
                middle = at
                for heroine in world.heroines:
                    heroine.flow = flow.towards(world.terrain, flow.cell_of(at))
            for heroine in world.heroines:
                heroine.at = middle
            world.pack.keep(np.zeros(len(world.pack), bool))
            waves.send(world)
            ahead = (world.terrain.goal - middle) / abs(world.terrain.goal - middle)
            for kind, spot in zip(world.pack.kind, world.pack.at, strict=True):
                self.kinds[ENEMIES[kind]] += 1
                offset = spot - middle
                assert max(abs(offset.real), abs(offset.imag)) > SCREEN
                self.entered.append((ENEMIES[kind], world.progress, offset / ahead, world.tick))

    @property
    def total(self):
        return self.kinds.total()

    def of(self, kind):
        return [it for it in self.entered if it[0] == kind]

    @property
    def sides(self):
        return {round(np.angle(it[2]) / (np.pi / 2)) % 4 for it in self.entered}

    def ring_of(self, kind):
        _, _, middle, tick = self.of(kind)[0]
        return {it[0] for it in self.entered if it[3] == tick and 40 < abs(it[2] - middle) < 48}


arrivals = cache(Arrivals)


def openness(level):
    """The share of free ground on her screens."""
    ground = new_run(level=level).world.terrain
    cells = (flow.cell_of(at) for at in ground.trail)
    return 1 - np.mean([ground.blocked[y - 10 : y + 10, x - 10 : x + 10] for x, y in cells])


def test_l1_has_a_few_young_wolves():
    assert set(arrivals(1).kinds) == {"young-wolf"}
    assert arrivals(1).total < arrivals(2).total


def test_l2_is_faster_and_its_young_and_grey_wolves_come_ever_thicker():
    level = arrivals(2)
    assert set(level.kinds) == {"young-wolf", "grey-wolf"}
    assert sum(it[1] > 0.5 for it in level.entered) > 0.55 * level.total
    assert LEVELS[0].pace < LEVELS[1].pace


def test_l2_wolves_pile_up_since_those_left_behind_come_again():
    glade = Glade()
    straggler = glade.wolf(1100j)
    glade.wait(1)
    assert straggler.at.imag < -SCREEN


def test_l3_is_more_open_and_faster_with_crowds_from_every_side_and_a_ringed_alpha():
    level = arrivals(3)
    assert [kind for kind, _ in level.kinds.most_common()] == [
        "grey-wolf",
        "young-wolf",
        "black-alpha",
    ]
    assert (level.sides, level.ring_of("black-alpha")) == ({0, 1, 2, 3}, {"young-wolf"})
    assert (openness(3) > openness(2), LEVELS[2].pace > LEVELS[1].pace) == (True, True)


def test_l4_floods_her_with_hungry_wolves_and_more_alphas_and_ends_with_infected():
    level = arrivals(4)
    assert (level.kinds.most_common()[0][0], level.sides) == ("hungry-wolf", {0, 1, 2, 3})
    assert level.total > arrivals(3).total
    assert level.kinds["black-alpha"] > arrivals(3).kinds["black-alpha"]
    assert level.ring_of("black-alpha") == {"grey-wolf"}
    assert [it[1] > 0.7 for it in level.of("infected-wolf")][:3] == [True] * 3
    assert LEVELS[3].width > LEVELS[2].width


def test_l5_is_dense_with_fewer_but_stronger_enemies():
    level = arrivals(5)
    assert set(level.kinds) == {"carrion-wolf", "infected-wolf", "infected-alpha"}
    assert (level.kinds["infected-alpha"] <= 3, level.total < arrivals(4).total / 2) == (True, True)
    assert openness(5) < min(openness(it) for it in range(1, 5)) - 0.1


def test_l6_is_nearly_straight_with_a_few_infected_then_dogs_from_the_front_and_the_boss():
    level, world = arrivals(6), new_run(level=6).world
    assert set(level.kinds) == {"infected-wolf", "dog"}
    assert level.total < arrivals(5).total
    assert all(progress > 0.7 and offset.real > 0 for _, progress, offset, _ in level.of("dog"))
    assert np.ptp(np.real(world.terrain.trail)) < 400
    assert (world.pack.kind.tolist(), abs(world.pack.at[0] - world.terrain.goal) < 150) == (
        [8],
        True,
    )


def test_l6_the_house_is_solid():
    ground = new_run(level=6).world.terrain
    assert abs(ground.walk(ground.goal, -300j) - ground.goal) < 80


def test_a_party_gets_more_enemies():
    assert Arrivals(3, players=4).total > 2 * arrivals(3).total


def has_a_path(ground):
    """A flood from side to side over free cells, with a bit for each."""
    columns = ground.blocked.shape[1]
    free = int.from_bytes(np.packbits(~ground.blocked, bitorder="little").tobytes(), "little")
    start, goal = (1 << y * columns + x for x, y in map(flow.cell_of, (ground.start, ground.goal)))
    edge = start & free
    while edge and not edge & goal:
        free &= ~edge
        edge = (edge << 1 | edge >> 1 | edge << columns | edge >> columns) & free
    return bool(edge)


@pytest.mark.parametrize("level", range(1, 7))
def test_every_level_has_a_path_to_its_goal(level):
    # SEEDS=1000 is the whole promise, and takes minutes.
    for seed in range(int(os.environ.get("SEEDS", 25))):
        ground = terrain.grow(LEVELS[level - 1], np.random.default_rng(seed), level == 6)
        assert has_a_path(ground), seed
    ground.blocked[flow.cell_of(ground.goal)[::-1]] = True
    assert not has_a_path(ground)


@pytest.mark.parametrize("level", range(1, 7))
def test_she_can_walk_the_trail_to_the_goal(level):
    ground = new_run(level=level).world.terrain
    at = ground.start
    for mark in ground.trail:
        at = ground.walk(at, mark - at)
    assert abs(at - ground.goal) < 1


def reach_totem(run):
    run.world.heroines[0].at = run.world.terrain.goal
    run.tick()


def test_t1_a_totem_heals_half_and_offers_three_new_actives_and_three_passives_that_stack():
    run = new_run()
    [build] = run.saved.builds
    build.health = 10
    for level in range(1, 6):
        reach_totem(run)
        offer = run.offer(0)
        assert (run.saved.phase, run.saved.level) == ("totem", level)
        assert level > 1 or build.health == 60
        assert len(set(offer.actives) & set(ACTIVES) - set(build.actives)) == 3
        assert len(set(offer.passives) & set(PASSIVES)) == 3
        again = [it for it in offer.passives if it in build.passives]
        run.choose(0, offer.actives[0], (again or offer.passives)[0])
    assert (len(set(build.actives)), sum(build.passives.values())) == (5, 5)
    assert max(build.passives.values()) > 1
    reach_totem(run)
    assert (run.saved.phase, run.saved.level) == ("running", 6)


def test_t3_she_wins_by_felling_the_hunter_or_falls_to_him_or_falls_on_the_way():
    won, lost, early = Glade("stone", level=6), Glade(level=6), Glade()
    won.boss(200)
    won.world.pack.health[0] = 5
    lost.boss(100)
    early.wolf(35)
    for glade in won, lost, early:
        glade.build.health = 1
        glade.wait(5)
    assert [it.run.saved.ending for it in (won, lost, early)] == ["won", "hunter", "fallen"]


def frames_of(seed, inputs):
    run, chance = new_run(seed, level=4), random.Random(inputs)
    [she] = run.world.heroines
    she.build.actives, she.build.passives = list(ACTIVES), {"death_aura": 1}
    for _ in range(25):
        walking.steer(she, chance.uniform(-1, 1), chance.uniform(-1, 1))
        for _ in range(10):
            run.tick()
        yield Stream(run, 1).frame(she)
    assert run.kills


def test_the_same_seed_and_inputs_give_the_same_run():
    one = list(frames_of("a", 1))
    assert one == list(frames_of("a", 1))
    assert list(frames_of("b", 1))[-1] != one[-1] != list(frames_of("a", 2))[-1]


def test_no_level_can_be_run_through_in_much_under_a_minute_and_a_half():
    assert min(level.length * 64 / CONTENT.tuning.speed for level in LEVELS[:5]) > 75
