"""The binary frame of each tick. docs/protocol.md has its layout."""

import struct
from cmath import phase
from math import ceil, pi

import numpy as np

from game.forest.rules import hunter
from game.forest.rules.heroine import Heroine
from game.forest.rules.names import ABILITIES, MOMENTS, SCREEN, THINGS, TICK
from game.forest.rules.run import Run
from game.forest.rules.terrain import Points
from game.forest.rules.world import World

VERSION = 1
HEADER = struct.Struct("<BBBBIHHHHBBHIIf")
HEROINE = struct.Struct("<ffHHHBBB")
_PLACE = [("x", "<u2"), ("y", "<u2")]
ENEMY = np.dtype([("id", "<u2"), *_PLACE, ("kind_health", "u1"), ("flags", "u1")])
THING = np.dtype(
    [
        ("id", "<u2"),
        *_PLACE,
        ("kind", "u1"),
        ("flags", "u1"),
        ("radius", "<u2"),
        ("angle", "u1"),
        ("age", "u1"),
    ]
)
MOMENT = np.dtype([("kind", "u1"), ("detail", "u1"), *_PLACE, ("amount", "<u2")])
STATUSES = ("frozen", "charmed", "burning", "blighted", "slowed", "roused")
_NEAR, _MOST_MOMENTS = SCREEN + 70, 40
_HIT, _FELL, _ROSE = map(MOMENTS.index, ("hit", "fell", "rose"))


class Stream:
    """One tick, packed once. Each viewer's frame takes the rows that are near them."""

    def __init__(self, run: Run, stretch: float) -> None:
        self._run, self._stretch = run, stretch
        world = self._world = run.world
        self._heroines = b"".join(_heroine(world, heroine) for heroine in world.heroines)
        self._enemies, self._things, self._moments = (
            _enemies(world),
            _things(world),
            _moments(world),
        )
        kinds = self._moments["kind"]
        # The whole party hears who falls or gets up, however far away.
        self._earshot = np.where((kinds == _FELL) | (kinds == _ROSE), np.inf, _NEAR)
        boss = hunter.index_of(world) if world.boss and world.boss.awake else None
        pack = world.pack
        # The share comes first, here and for enemies, or rounding could overfill the bar.
        share = 0 if boss is None else pack.health[boss] / pack.max_health[boss]
        self._boss = ceil(65_535 * share)

    def frame(self, heroine: Heroine, steer: int = 0, steered_at: int = 0) -> bytes:
        """`steered_at` is the tick after which the steer with that number came."""
        run, world, at = self._run, self._world, heroine.at
        enemies = self._enemies[_near(self._enemies, at, _NEAR)]
        things = self._things[_near(self._things, at, _NEAR + self._things["radius"])]
        moments = self._moments[_near(self._moments, at, self._earshot)][:_MOST_MOMENTS]
        cooldowns = bytes(
            _byte((heroine.ready_at.get(it, 0) - world.now) / max(heroine.cooldown(it), TICK))
            for it in ("stone", *heroine.build.actives)
        )
        header = HEADER.pack(
            *(VERSION, run.saved.level, len(world.heroines), len(cooldowns), world.tick),
            *(len(enemies), len(things), len(moments), steer),
            *(min(255, max(0, world.tick - steered_at)), min(255, round(10 * self._stretch))),
            *(self._boss, min(run.score, 2**32 - 1), run.kills, heroine.speed(world.now + TICK)),
        )
        parts = enemies.tobytes(), things.tobytes(), moments.tobytes()
        return b"".join([header, self._heroines, cooldowns, *parts])


def _near(rows: np.ndarray, at: complex, reach: float | np.ndarray) -> np.ndarray:
    gap = np.maximum(np.abs(rows["x"] / 2 - at.real), np.abs(rows["y"] / 2 - at.imag))
    near: np.ndarray = gap < reach
    return near


def _byte(share: float) -> int:
    return ceil(255 * min(1, max(0, share - 1e-9)))


def _angle(way: complex) -> int:
    return round(phase(way) / pi * 128) % 256


def _short(number: float) -> int:
    return min(65_535, max(0, ceil(number)))


def _place(at: complex) -> tuple[int, int]:
    return _short(at.real * 2), _short(at.imag * 2)


def _rows(kind: np.dtype, ids: np.ndarray, at: Points) -> np.ndarray:
    rows = np.zeros(len(ids), kind)
    rows["id"], rows["x"], rows["y"] = ids, at.real * 2, at.imag * 2
    return rows


def _heroine(world: World, it: Heroine) -> bytes:
    now = world.now
    states = (it.steer, now < it.dash_until, now < it.safe_until, now < it.hampered_until, it.away)
    return HEROINE.pack(
        *(it.at.real, it.at.imag, _short(it.build.health), _short(it.max_health), _short(it.aura)),
        sum(bool(state) << bit for bit, state in enumerate(states)),
        _angle(it.dash_way if now < it.dash_until else it.facing),
        _byte(it.helped / max(world.tuning.rise_seconds, TICK)),
    )


def _enemies(world: World) -> np.ndarray:
    pack, now = world.pack, world.now
    rows = _rows(ENEMY, pack.id, pack.at)
    rows["kind_health"] = pack.kind + 16 * np.ceil(15 * (pack.health / pack.max_health))
    states = [*(getattr(pack, status) > now for status in STATUSES), pack.struck_at >= now]
    rows["flags"] = np.packbits(np.array(states), axis=0, bitorder="little")[0]
    return rows


def _things(world: World) -> np.ndarray:
    shots, berries, now = world.shots, world.berries, world.now
    flying = _rows(THING, shots.id, shots.at)
    flying["kind"], flying["radius"] = shots.source % len(ABILITIES), shots.radius
    flying["angle"] = np.round(np.angle(shots.velocity) / pi * 128) % 256
    lying = _rows(THING, berries.id, berries.at)
    lying["kind"] = THINGS.index("berries")
    lying["flags"] = berries.ends_at < now + 4

    def row(
        key: int,
        kind: str,
        at: complex,
        flag: bool,
        radius: float,
        way: complex,
        life: tuple[float, float],
    ) -> tuple[int, ...]:
        age = _byte((now - life[0]) / max(life[1] - life[0], TICK))
        return key % 65_536, *_place(at), THINGS.index(kind), flag, _short(radius), _angle(way), age

    radii = {"chop": world.tuning.chop_radius, "throw": hunter.AXE_FLIGHT, "axe": hunter.AXE_RADIUS}
    others = [
        row(
            it.id,
            it.source.ability,
            it.at,
            it.with_dash or it.replaced,
            it.radius,
            it.velocity,
            (it.made_at, it.ends_at),
        )
        for it in world.fields
    ] + [
        row(it.id, it.kind, it.at, False, radii.get(it.kind, 0), it.way, (it.made_at, it.ends_at))
        for it in world.threats
    ]
    # Joined as bytes, which is many times quicker than joining records.
    return np.frombuffer(
        flying.tobytes() + lying.tobytes() + np.array(others, THING).tobytes(), THING
    )


def _moments(world: World) -> np.ndarray:
    # A full frame drops the last: it can do without damage numbers, but not without a fall.
    moments = sorted(world.moments, key=lambda it: (it.kind == _HIT) - (it.kind in (_FELL, _ROSE)))
    return np.array(
        [(it.kind, it.detail, *_place(it.at), _short(round(it.amount))) for it in moments], MOMENT
    )
