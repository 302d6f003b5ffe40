"""A run: six levels, and the totems between them. The same seed and inputs give the same run."""

from cmath import exp
from collections import Counter
from hashlib import blake2b
from math import pi
from typing import Literal

import msgspec
import numpy as np

from game.core.contract import Json
from game.core.dice import Dice
from game.forest.rules import abilities, blows, hunter, hunting, shots, terrain, walking, waves
from game.forest.rules.content import Content
from game.forest.rules.grid import Grid
from game.forest.rules.heroine import Build, Heroine
from game.forest.rules.names import ACTIVES, LEVELS, PASSIVES
from game.forest.rules.world import PULSE, World

Phase = Literal["gathering", "running", "totem", "ended"]
Ending = Literal["won", "hunter", "fallen", "gave_up"]
TOTEM_REACH = 70


class Offer(msgspec.Struct, frozen=True):
    actives: list[str]
    passives: list[str]


class SavedRun(msgspec.Struct):
    """All of a run that outlasts a level. After a crash, a run resumes from its last copy."""

    seed: str
    content: Content
    builds: list[Build] = []
    phase: Phase = "gathering"
    level: int = 1
    ending: Ending | None = None
    choosing: list[int] = []
    """Who has yet to pick at this totem."""
    seconds: float = 0
    kills: int = 0
    score: int = 0
    """These three leave out the level that is being played."""
    version: Literal[2] = 2

    def counts_for(self, build: Build) -> bool:
        """Whether the run's result is hers: on boards, for achievements, and for the axe."""
        missed_the_victory = self.ending == "won" and LEVELS in build.missed
        return not (build.left or missed_the_victory or 2 * len(build.missed) > self.level)


def read_saved_run(stored: Json) -> SavedRun:
    if stored["version"] == 1:
        # It has no `missed`, `left` or `by_lot`, so everyone counts as having played so far.
        stored = stored | {"version": 2}
    return msgspec.convert(stored, SavedRun)


def tick(world: World) -> None:
    """Someone has to be standing."""
    world.tick += 1
    for heroine in world.heroines:
        heroine.ticks_away += heroine.away
    standing = world.standing
    for heroine in standing:
        walking.walk(world, heroine)
    if world.tick % PULSE == 1:
        waves.send(world)
    if len(world.pack):
        if world.tick % (2 * PULSE) == 2:
            world.terrain.fence(world.pack.at)
            waves.bring_back_stragglers(world)
        hunting.hunt(world, standing)
    else:
        world.grid = Grid(world.pack.at)
    for heroine in world.standing:
        abilities.cast_by_themselves(world, heroine)
    shots.fly(world)
    if world.tick % PULSE == 0:
        abilities.work_passives(world)
        blows.fester(world)
    abilities.work_fields(world)
    if world.standing:
        hunter.act(world)
    walking.help_up(world)
    waves.remove_dead(world)


class Run:
    def __init__(self, saved: SavedRun) -> None:
        self.saved = saved
        self.unsaved_kills = Counter[tuple[int, str]]()
        """By player and slug, from levels that have ended, until the store takes them."""
        self.world = self._new_world()
        if saved.phase == "totem":
            self._gather(self.world.terrain.goal)

    @property
    def seconds(self) -> float:
        return self.saved.seconds + self.world.now * (self.saved.phase == "running")

    @property
    def score(self) -> int:
        return self.saved.score + self.world.score

    @property
    def kills(self) -> int:
        return self.saved.kills + self.world.kills

    def regroup(self, builds: list[Build]) -> None:
        """Before the start."""
        self.saved.builds = builds
        self._renew()

    def tick(self) -> None:
        world = self.world
        if world.standing:
            tick(world)
        if world.boss and hunter.index_of(world) is None:
            self.end("won")
        elif not any(build.health for build in self.saved.builds):
            self.lose()
        elif not world.boss and any(
            abs(heroine.at - world.terrain.goal) < TOTEM_REACH for heroine in world.standing
        ):
            self._touch_totem()

    def lose(self) -> None:
        boss = self.world.boss
        self.end("hunter" if boss and boss.awake else "fallen")

    def end(self, ending: Ending) -> None:
        if ending == "gave_up":
            self.world.slain = {}  # Giving up pays nothing.
        self._bank(finished=ending == "won")
        self.saved.phase, self.saved.ending, self.saved.choosing = "ended", ending, []

    def offer(self, index: int) -> Offer:
        """From the seed, so that loading the run again brings no other."""
        dice = Dice(f"{self.saved.seed}:offer:{self.saved.level}:{index}")
        new = [it for it in ACTIVES if it not in self.saved.builds[index].actives]
        return Offer(dice.shuffled(new)[:3], dice.shuffled(PASSIVES)[:3])

    def choose(self, index: int, active: str, passive: str, by_lot: bool = False) -> None:
        """The last to choose starts the next level."""
        saved, build = self.saved, self.saved.builds[index]
        build.by_lot = [active, passive] if by_lot else []
        build.actives.append(active)
        build.passives[passive] = build.passives.get(passive, 0) + 1
        build.health = min(build.health, build.max_health(saved.content))
        saved.choosing.remove(index)
        if not saved.choosing:
            saved.phase, saved.level = "running", saved.level + 1
            self._renew()

    def choose_by_lot(self, index: int) -> None:
        offer = self.offer(index)  # It is shuffled already.
        self.choose(index, offer.actives[0], offer.passives[0], by_lot=True)

    def _touch_totem(self) -> None:
        self._bank(finished=True)
        self.saved.phase, self.saved.choosing = "totem", list(range(len(self.saved.builds)))
        for heroine in self.world.heroines:
            heroine.heal(heroine.max_health / 2)
        self._gather(self.world.terrain.goal)

    def _bank(self, finished: bool) -> None:
        saved, world = self.saved, self.world
        saved.seconds, saved.kills = self.seconds, self.kills
        saved.score = self.score + finished * saved.content.tuning.level_score
        world.kills = world.score = 0
        slain, world.slain = world.slain, {}
        for heroine in world.heroines:
            if 2 * heroine.ticks_away > world.tick:
                heroine.build.missed.append(saved.level)
            else:
                player = heroine.build.player
                self.unsaved_kills.update({(player, slug): n for slug, n in slain.items()})
            heroine.ticks_away = 0

    def _gather(self, around: complex) -> None:
        for heroine in self.world.heroines:
            heroine.at = _spot(around, heroine.index, len(self.world.heroines), TOTEM_REACH - 10)

    def _renew(self) -> None:
        before = {heroine.build.player: heroine for heroine in self.world.heroines}
        self.world = self._new_world()
        for heroine in self.world.heroines:
            if old := before.get(heroine.build.player):
                heroine.away, heroine.steer, heroine.facing = old.away, old.steer, old.facing

    def _new_world(self) -> World:
        saved = self.saved
        digest = blake2b(f"{saved.seed}:{saved.level}".encode(), digest_size=16).digest()
        chance = np.random.default_rng(int.from_bytes(digest, "big"))
        level, last = saved.content.levels[saved.level - 1], saved.level == LEVELS
        ground = terrain.grow(level, chance, to_the_house=last)
        ring = 0 if len(saved.builds) == 1 else 60
        heroines = [
            Heroine(
                index, build, saved.content, _spot(ground.start, index, len(saved.builds), ring)
            )
            for index, build in enumerate(saved.builds)
        ]
        world = World(saved.content, level, ground, heroines, chance)
        if last:
            hunter.stand_by_the_house(world)
        return world


def _spot(middle: complex, index: int, count: int, radius: float) -> complex:
    return middle + radius * 1j * exp(2j * pi * index / count)
