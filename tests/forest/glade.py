"""An open glade with plain numbers, so that a test sets out just what it is about.

Places are measured from where she starts.
"""

import numpy as np
from msgspec.structs import replace

from game.forest.content.starting import CONTENT
from game.forest.rules import orders, walking, waves
from game.forest.rules.content import Ability, Content, Enemy, Level, Tuning
from game.forest.rules.heroine import Build
from game.forest.rules.names import ENEMIES, MOMENTS, TICK
from game.forest.rules.run import Run, SavedRun
from game.forest.rules.terrain import CELL, MARGIN, Terrain

SIDE = 120
MIDDLE = (SIDE / 2 + 0.5) * CELL * (1 + 1j)
EMPTY = Level(20, 20, 0, 0, 0, pace=1, most_enemies=1000, waves=())
PLAIN = Content(
    {slug: Enemy(speed=100, health=1000, bite=10, radius=16, score=5) for slug in ENEMIES},
    {
        "stone": Ability(damage=10, reach=300, speed=600, cooldown=1),
        "lightning": Ability(damage=100, radius=100, reach=300, cooldown=6),
        "ice_wind": Ability(damage=1, radius=80, reach=200, speed=400, seconds=2, cooldown=6),
        "blight": Ability(over_time=8, radius=150, reach=300, speed=100, seconds=2, cooldown=60),
        "charm": Ability(radius=60, reach=300, speed=600, seconds=3, cooldown=60),
        "pyrokinesis": Ability(
            damage=40, over_time=8, radius=100, reach=300, speed=600, seconds=2, cooldown=6
        ),
        "dark_strike": Ability(damage=20, radius=20, reach=400, speed=900, cooldown=6),
        "dark_totem": Ability(damage=20, radius=300, reach=300, seconds=4, cooldown=60),
        "sacrifice": Ability(damage=70, heal=5, reach=300, speed=900, cooldown=6),
        "dash": Ability(speed=600, seconds=0.3, cooldown=3),
        "haste": Ability(gain=0.1),
        "death_aura": Ability(damage=16, radius=80, gain=0.5),
        "foul_flesh": Ability(loss=0.2),
        "bark_skin": Ability(gain=0.5, loss=0.1),
        "quick_channel": Ability(gain=0.5),
        "regeneration": Ability(heal=2),
    },
    (EMPTY,) * 6,
    Tuning(
        *(100, 200, 0.6, 1, 0, 10),
        slowed_speed=0.5,
        blighted_damage=1.5,
        infected_blight=0.25,
        shatter_damage=2,
        rot_damage=2,
        roused_speed=1.5,
        roused_bite=2,
        hampered_speed=0.5,
    ),
)


def new_run(seed="seed", content=CONTENT, players=1, level=1):
    builds = [Build(n + 1, f"hood{n + 1}", content.tuning.health) for n in range(players)]
    return Run(SavedRun(str(seed), content, builds, "running", level))


class Glade:
    """Her stone is held back unless it is named, and so are the enemies unless they `run`."""

    def __init__(self, *abilities, players=1, level=1, trees=(), numbers=None, **tuning):
        content = replace(
            PLAIN,
            abilities=PLAIN.abilities | (numbers or {}),
            tuning=replace(PLAIN.tuning, **tuning),
        )
        self.run = new_run(content=content, players=players, level=level)
        world = self.world = self.run.world
        blocked = np.ones((SIDE, SIDE), bool)
        blocked[MARGIN:-MARGIN, MARGIN:-MARGIN] = False
        for column, row in trees:
            blocked[SIDE // 2 + row, SIDE // 2 + column] = True
        world.terrain = Terrain(blocked, [MIDDLE, MIDDLE - 2000j])
        world.pack.at[:] = world.terrain.goal
        for heroine in world.heroines:
            heroine.at = MIDDLE
            heroine.ready_at["stone"] = 0 if "stone" in abilities else np.inf
        self.she, self.build = world.heroines[0], world.heroines[0].build
        for ability in abilities:
            if PLAIN.abilities[ability].cooldown:
                self.build.actives += [ability] * (ability != "stone")
            else:
                self.build.passives[ability] = self.build.passives.get(ability, 0) + 1
        self.build.health = self.she.max_health

    @property
    def at(self):
        return self.she.at - MIDDLE

    @property
    def lost(self):
        return self.she.max_health - self.build.health

    def wolf(self, at, kind="grey-wolf", runs=False, health=None):
        pack = self.world.pack
        waves.place(self.world, kind, np.array([MIDDLE + at]))
        pack.speed[-1] = 100 * runs
        pack.health[-1] = health or pack.health[-1]
        return Wolf(self.world, pack.id[-1])

    def boss(self, at):
        self.world.pack.at[0] = MIDDLE + at
        return Wolf(self.world, self.world.boss.id)

    def wait(self, seconds):
        for _ in range(round(seconds / TICK)):
            if self.run.saved.phase == "running":
                self.run.tick()

    def until(self, condition):
        for _ in range(1200):
            if value := condition():
                return value
            self.wait(TICK)
        raise AssertionError("not within a minute")

    def steer(self, way):
        walking.steer(self.she, way.real, way.imag)

    def cast(self, ability):
        orders.cast(self.run, self.she, ability)

    def shown(self, kind):
        return [it for it in self.world.moments if MOMENTS[it.kind] == kind]


class Wolf:
    def __init__(self, world, key):
        self._world, self._id = world, key

    def __getattr__(self, column):
        pack = self._world.pack
        return getattr(pack, column)[pack.id == self._id][0]

    @property
    def at(self):
        return self.__getattr__("at") - MIDDLE

    @property
    def lost(self):
        return self.max_health - self.health

    def has(self, status):
        return getattr(self, status) > self._world.now


def distance_run(glade, wolf, seconds=0.5):
    before = wolf.at
    glade.wait(seconds)
    return abs(wolf.at - before)
