"""A snapshot: all of a level in play that the run's `SavedRun` lacks.

A release that changes what is in one raises its version. A run whose snapshot cannot be read goes
back to its last totem.
"""

import zlib
from typing import Any, Literal

import msgspec
import numpy as np

from game.forest.rules import flow
from game.forest.rules.columns import Berries, Columns, Pack, Shots
from game.forest.rules.game import Forest, SeatState
from game.forest.rules.heroine import Build, Heroine
from game.forest.rules.run import Phase, SavedRun
from game.forest.rules.terrain import Terrain
from game.forest.rules.world import Boss, Field, Threat, World


class Unreadable(Exception):
    pass


class _Columns(msgspec.Struct):
    made: int
    columns: dict[str, list[Any]]


class _Heroine(msgspec.Struct):
    health: float
    manual: list[str]
    damage: dict[str, float]
    flow_cell: tuple[int, int] | None
    at: complex
    steer: complex
    facing: complex
    safe_until: float
    hampered_until: float
    dash_until: float
    dash_way: complex
    ready_at: dict[str, float]
    aura: float
    helped: float
    ticks_away: int = 0
    """Since version 2."""


class _Field(msgspec.Struct):
    source: int
    id: int
    at: complex
    velocity: complex
    full_radius: float
    made_at: float
    ends_at: float
    radius: float
    with_dash: bool
    replaced: bool
    struck: set[int]


class _Ground(msgspec.Struct):
    """Kept, since another release may grow other trees from the seed."""

    shape: tuple[int, int]
    blocked: bytes
    trail: list[complex]


class _Snapshot(msgspec.Struct):
    version: Literal[1, 2, 3]
    checkpoint: tuple[int, Phase] = msgspec.field(name="page")
    """The level and phase of the saved run that it belongs to."""
    seats: SeatState = msgspec.field(name="standstill")
    ground: _Ground
    chance: str
    """The generator's state as JSON, which has room for its numbers of 128 bits."""
    heroines: list[_Heroine]
    pack: _Columns
    shots: _Columns
    berries: _Columns
    fields: list[_Field]
    tick: int
    threats: list[Threat]
    boss: Boss | None
    waves_due: dict[int, float]
    progress: float
    kills: int
    score: int
    things_made: int
    slain: dict[str, int] = {}
    """Since version 3."""


# What is stored just as the rules hold it.
_OF_WORLD = "tick threats boss waves_due progress kills slain score things_made".split()  # noqa: SIM905
_OF_BUILD = "health", "manual", "damage"
_OF_HEROINE = [it for it in _Heroine.__struct_fields__ if it not in (*_OF_BUILD, "flow_cell")]
_OF_FIELD = [it for it in _Field.__struct_fields__ if it != "source"]


def snapshot(forest: Forest) -> bytes:
    saved_run, world = forest.run.saved, forest.run.world
    blocked = world.terrain.blocked
    whole = _Snapshot(
        version=3,
        checkpoint=(saved_run.level, saved_run.phase),
        seats=forest.seat_state,
        ground=_Ground(blocked.shape, np.packbits(blocked).tobytes(), world.terrain.trail),
        chance=msgspec.json.encode(world.chance.bit_generator.state).decode(),
        heroines=[
            _Heroine(
                flow_cell=it.flow.cell if it.flow else None,
                **_some(it.build, _OF_BUILD) | _some(it, _OF_HEROINE),
            )
            for it in world.heroines
        ],
        pack=_listed(world.pack),
        shots=_listed(world.shots),
        berries=_listed(world.berries),
        fields=[_Field(it.source.number, **_some(it, _OF_FIELD)) for it in world.fields],
        **_some(world, _OF_WORLD),
    )
    # MessagePack, since JSON has no infinity.
    return zlib.compress(msgspec.msgpack.encode(whole, enc_hook=_plain), level=1)


def restore(forest: Forest, packed: bytes) -> None:
    """Into a forest that nobody has joined yet. With `Unreadable`, it is left as it was."""
    try:
        whole = msgspec.msgpack.decode(zlib.decompress(packed), type=_Snapshot, dec_hook=_point)
        world = _world(forest.run.saved, whole)
    except (zlib.error, msgspec.MsgspecError, ValueError, TypeError, LookupError) as error:
        raise Unreadable(str(error)) from error
    forest.restore(world, whole.seats)


def _world(saved_run: SavedRun, whole: _Snapshot) -> World:
    if whole.checkpoint != (saved_run.level, saved_run.phase):
        raise ValueError("it is from another part of the run")
    (rows, columns), bits = whole.ground.shape, np.frombuffer(whole.ground.blocked, np.uint8)
    blocked = np.unpackbits(bits)[: rows * columns].astype(bool).reshape(rows, columns)
    terrain = Terrain(blocked, whole.ground.trail)
    chance = np.random.default_rng(0)
    chance.bit_generator.state = msgspec.json.decode(whole.chance)
    heroines = []
    for index, (build, it) in enumerate(zip(saved_run.builds, whole.heroines, strict=True)):
        own: Build = msgspec.structs.replace(build, **_some(it, _OF_BUILD))
        way = flow.towards(terrain, it.flow_cell) if it.flow_cell else None
        heroines.append(Heroine(index, own, saved_run.content, flow=way, **_some(it, _OF_HEROINE)))
    level = saved_run.content.levels[saved_run.level - 1]
    world = World(saved_run.content, level, terrain, heroines, chance, **_some(whole, _OF_WORLD))
    _fill(world.pack, whole.pack)
    _fill(world.shots, whole.shots)
    _fill(world.berries, whole.berries)
    world.fields = [
        Field(source=world.sources[it.source], **_some(it, _OF_FIELD)) for it in whole.fields
    ]
    return world


def _some(thing: object, names: list[str] | tuple[str, ...]) -> dict[str, Any]:
    return {name: getattr(thing, name) for name in names}


def _listed(things: Columns) -> _Columns:
    return _Columns(things.made, {name: getattr(things, name).tolist() for name in things.names})


def _fill(things: Pack | Shots | Berries, stored: _Columns) -> None:
    if set(stored.columns) != set(things.names) or len({*map(len, stored.columns.values())}) > 1:
        raise ValueError("it has other columns")
    things.made = stored.made
    for name, values in stored.columns.items():
        dtype = getattr(things, name).dtype
        if dtype.kind == "c":
            values = [complex(*it) for it in values]
        elif dtype.kind == "O":
            values = [set(it) for it in values]
        setattr(things, name, np.array(values, dtype))


def _plain(value: Any) -> Any:
    return (float(value.real), float(value.imag)) if isinstance(value, complex) else value.item()


def _point(kind: type, pair: Any) -> complex:
    return complex(*pair)
