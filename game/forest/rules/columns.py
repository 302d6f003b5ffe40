"""Things that come in hundreds, as an array for each of their fields."""

from typing import Any, ClassVar

import numpy as np
from numpy.typing import NDArray

from game.forest.rules.terrain import Indices, Mask, Points

Numbers = NDArray[np.float64]


class Columns:
    """A row keeps its `id`, and its index until the next `keep`."""

    _BLANKS: ClassVar[dict[str, Any]]
    id: Indices
    at: Points

    def __init__(self) -> None:
        self.made = 0
        for name, blank in ({"id": 0, "at": 0j} | self._BLANKS).items():
            setattr(self, name, np.array([blank])[:0])

    def __len__(self) -> int:
        return len(self.id)

    @property
    def names(self) -> tuple[str, ...]:
        return "id", "at", *self._BLANKS

    def add(self, at: Points, **values: Any) -> None:
        ids = np.arange(self.made, self.made + len(at))
        self.made += len(at)
        for name, value in (self._BLANKS | values | {"id": ids, "at": at}).items():
            column = getattr(self, name)
            setattr(self, name, np.concatenate([column, np.full(len(at), value, column.dtype)]))

    def keep(self, kept: Mask) -> None:
        for name in self.names:
            setattr(self, name, getattr(self, name)[kept])


class Pack(Columns):
    """The enemies. A status lasts until the time in its column."""

    kind: Indices
    speed: Numbers
    radius: Numbers
    health: Numbers
    max_health: Numbers
    knocked: Points
    held: Mask
    bites_at: Numbers
    howls_at: Numbers
    struck_at: Numbers
    roused: Numbers
    slowed: Numbers
    frozen: Numbers
    charmed: Numbers
    charmed_by: Indices
    burning: Numbers
    burning_by: Indices
    blighted: Numbers
    blighted_by: Indices
    """As with the others, an index into the world's `sources`."""

    _BLANKS = {
        **dict.fromkeys(["kind", "charmed_by", "burning_by", "blighted_by"], 0),
        **dict.fromkeys(["speed", "radius", "health", "max_health"], 0.0),
        **dict.fromkeys(["bites_at", "struck_at", "roused", "slowed"], -1.0),
        **dict.fromkeys(["frozen", "charmed", "burning", "blighted"], -1.0),
        "howls_at": np.inf,
        "knocked": 0j,
        "held": False,
    }


class Shots(Columns):
    velocity: Points
    radius: Numbers
    ends_at: Numbers
    source: Indices
    struck: NDArray[np.object_]
    """For each, the set of the ids that it has passed through."""

    _BLANKS = {"velocity": 0j, "radius": 0.0, "ends_at": 0.0, "source": 0, "struck": None}


class Berries(Columns):
    ends_at: Numbers

    _BLANKS = {"ends_at": 0.0}
