"""What viewers see between the stream's frames. A field is sent only if it is listed here."""

from base64 import b64encode
from functools import lru_cache
from math import ceil

import numpy as np

from game.core.contract import Json
from game.forest.rules.abilities import NUMBERS
from game.forest.rules.heroine import Heroine
from game.forest.rules.names import COMBINATIONS, ENEMIES
from game.forest.rules.run import Run, SavedRun
from game.forest.rules.terrain import DOORSTEP, Terrain


def _point(at: complex) -> Json:
    return {"x": round(at.real, 1), "y": round(at.imag, 1)}


def heroine(saved: SavedRun, it: Heroine) -> Json:
    build = it.build
    return _point(it.at) | {
        "index": it.index,
        "name": build.name,
        "health": ceil(build.health),
        "max_health": ceil(it.max_health),
        "away": it.away,
        "left": build.left,
        "missed": build.missed,
        "counts": saved.counts_for(build),
        "by_lot": build.by_lot,
        "actives": build.actives,
        "passives": build.passives,
        "manual": build.manual,
        "combinations": build.combinations(),
        "damage": {ability: round(dealt) for ability, dealt in build.damage.items()},
    }


@lru_cache(maxsize=8)
def _ground(terrain: Terrain) -> Json:
    rows, columns = terrain.blocked.shape
    return {
        "columns": columns,
        "rows": rows,
        "blocked": b64encode(np.packbits(terrain.blocked, bitorder="little").tobytes()).decode(),
        "trail": [[round(at.real), round(at.imag)] for at in terrain.trail],
    }


def state(run: Run, own: Heroine | None) -> Json:
    saved, world, content = run.saved, run.world, run.saved.content
    pack = world.pack
    columns = pack.id.tolist(), pack.kind.tolist(), pack.at.tolist(), pack.health.tolist()
    choosing = own is not None and own.index in saved.choosing
    offer = run.offer(own.index) if own and choosing else None
    return {
        "phase": saved.phase,
        "level": saved.level,
        "tick": world.tick,
        "seconds": round(run.seconds, 2),
        "score": run.score,
        "kills": run.kills,
        "ending": saved.ending,
        "goal": _point(world.terrain.goal + (DOORSTEP if world.boss else 0)),
        "ground": _ground(world.terrain),
        "you": heroine(saved, own) if own else None,
        "party": [heroine(saved, it) for it in world.heroines],
        "enemies": [
            _point(at) | {"id": key % 65_536, "kind": ENEMIES[kind], "health": ceil(health)}
            for key, kind, at, health in zip(*columns, strict=True)
        ],
        "choosing": saved.choosing,
        "offer": {"actives": offer.actives, "passives": offer.passives} if offer else None,
        "radii": {slug: enemy.radius for slug, enemy in content.enemies.items()},
        "abilities": {
            slug: {name: getattr(content.abilities[slug], name) for name in names.split()}
            for slug, names in NUMBERS.items()
        },
        "combinations": COMBINATIONS,
    }
