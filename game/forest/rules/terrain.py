"""A level's ground, grown from a seed, and walking on it.

A tree stands in the middle of a cell, and neighbouring trees are joined by lines. Everyone keeps
`CLEARANCE` from that skeleton, so they slide round a lone tree and along a thicket.
"""

from cmath import exp
from dataclasses import dataclass
from functools import cache, cached_property
from itertools import combinations
from math import ceil, floor, pi

import numpy as np
from numpy.typing import NDArray

from game.forest.rules.content import Level

Points = NDArray[np.complex128]
Indices = NDArray[np.intp]
Mask = NDArray[np.bool_]

CELL = 64
CLEARANCE = 48
STRIDE = 16
"""The longest step that is taken whole."""
DOORSTEP = -56j
"""From the end of the last trail to the house's door, which she can just walk up to."""
MARGIN = 20
"""Cells of solid forest all round, so that no lookup near a heroine leaves the grid."""
_FENCE = 16
"""Cells from the grid's edge: more than an enemy can move in the half second between checks."""
_TRAIL, _CLEARING = 1.8, 6
_CORNERS = (0j, CELL + 0j, CELL * 1j, CELL + CELL * 1j)
_SAMPLES = 32
"""A power of two."""


@dataclass(eq=False)
class Terrain:
    blocked: Mask
    """By row and column."""
    trail: list[complex]
    """From the start to the goal. It is always free."""

    @property
    def start(self) -> complex:
        return self.trail[0]

    @property
    def goal(self) -> complex:
        return self.trail[-1]

    def progress(self, at: complex) -> float:
        return min(1.0, max(0.0, ((at - self.start) / (self.goal - self.start)).real))

    def walk(self, at: complex, step: complex) -> complex:
        """The browser predicts her steps with the same calculation."""
        parts = ceil(abs(step) / STRIDE)
        for _ in range(parts):
            at += step / parts
            for _ in range(2):  # Twice, for a corner.
                column, row = floor(at.real / CELL - 0.5), floor(at.imag / CELL - 0.5)
                inside = at - complex(column + 0.5, row + 0.5) * CELL
                at += _push(int(self._shapes[row, column]), inside)
        return at

    def keep_out(self, points: Points) -> None:
        """As `walk` does, for many at once and from a table."""
        samples = (points - CELL / 2 * (1 + 1j)).view(np.float64) * (_SAMPLES / CELL)
        x_and_y = samples.astype(np.intp)
        square, inside = x_and_y // _SAMPLES, x_and_y & (_SAMPLES - 1)
        points += _pushes()[self._shapes[square[1::2], square[::2]], inside[1::2], inside[::2]]

    def fence(self, points: Points) -> None:
        """One that a crowd has pressed into solid forest drifts, and must not leave the grid."""
        x_and_y = points.view(np.float64).reshape(-1, 2)
        far = (np.array(self.blocked.shape[::-1]) - _FENCE) * CELL
        x_and_y.clip(_FENCE * CELL, far, out=x_and_y)

    @cached_property
    def _shapes(self) -> NDArray[np.integer]:
        """For each square between four cells' middles, a bit for each corner that has a tree."""
        trees = self.blocked.astype(np.uint8)
        return trees[:-1, :-1] | trees[:-1, 1:] << 1 | trees[1:, :-1] << 2 | trees[1:, 1:] << 3


def _push(shape: int, at: complex) -> complex:
    if not shape:
        return 0j
    trees = [corner for bit, corner in enumerate(_CORNERS) if shape >> bit & 1]
    nearest = [
        a + (b - a) * min(1, max(0, ((at - a) / (b - a)).real)) for a, b in combinations(trees, 2)
    ]
    away = min((at - point for point in nearest or trees), key=abs)
    return away * (CLEARANCE / abs(away) - 1) if 0 < abs(away) < CLEARANCE else 0j


@cache
def _pushes() -> Points:
    marks = [(n + 0.5) * CELL / _SAMPLES for n in range(_SAMPLES)]
    return np.array(
        [[[_push(it, complex(x, y)) for x in marks] for y in marks] for it in range(16)]
    )


def grow(level: Level, chance: np.random.Generator, to_the_house: bool) -> Terrain:
    # The house's door faces down the screen.
    heading = -1j if to_the_house else exp(2j * pi * chance.random())
    phases = chance.random(4) * 2 * pi

    def sway(along: NDArray[np.float64]) -> NDArray[np.float64]:
        # Longer bends for a wider sway, so that the trail is never too steep to be whole.
        bend = max(level.winding, 6) * 1.6
        waves = np.sin(along / bend + phases[0]) + 0.3 * np.sin(along * 2.3 / bend + phases[1])
        ease = np.clip(np.minimum(along, level.length - along) / (3 * bend), 0, 1)
        swayed: NDArray[np.float64] = level.winding * 0.77 * waves * ease
        return swayed

    spread = level.width * 0.65 + level.winding + _CLEARING
    ends = (-_CLEARING, level.length + _CLEARING)
    box = np.array([complex(u, v) * heading for u in ends for v in (-spread, spread)])
    corner = complex(box.real.min(), box.imag.min()) - MARGIN * (1 + 1j)
    columns, rows = (ceil(np.ptp(side)) + 2 * MARGIN for side in (box.real, box.imag))
    y, x = np.mgrid[:rows, :columns]
    place = (x + 0.5 + 1j * (y + 0.5) + corner) / heading
    along, aside = place.real, np.abs(place.imag - sway(place.real))

    half = (
        level.width
        / 2
        * (1 + 0.18 * np.sin(along / 9 + phases[2]) + 0.1 * np.sin(along / 3.7 + phases[3]))
    )
    blocked = (aside > half) | (along < -_CLEARING) | (along > level.length + _CLEARING)
    blocked |= _noise(chance, rows, columns) < level.thickets
    # On every other cell only, so that lone trees never join into a wall.
    blocked |= (x % 2 + y % 2 == 0) & (chance.random((rows, columns)) < level.trees)
    on_trail = (aside < _TRAIL) & (along > 0) & (along < level.length)
    blocked &= ~on_trail & (np.abs(place) > _CLEARING) & (np.abs(place - level.length) > _CLEARING)
    if to_the_house:
        behind = along - level.length
        blocked |= (behind > 0.8) & (behind < 4.3) & (aside < 2.2)
    marks = np.linspace(0, level.length, level.length // 2 + 1)
    trail = ((marks + 1j * sway(marks)) * heading - corner) * CELL
    return Terrain(blocked, trail.tolist())


def _noise(chance: np.random.Generator, rows: int, columns: int) -> NDArray[np.float64]:
    """In blobs a few cells wide, and even from 0 to 1, so that a threshold is a share."""
    rough = chance.random((rows + 4, columns + 4))
    for _ in range(2):
        rough = rough[:-2] + rough[1:-1] + rough[2:]
        rough = rough[:, :-2] + rough[:, 1:-1] + rough[:, 2:]
    # The sum is nearly normal, and this curve nearly its distribution.
    even: NDArray[np.float64] = 1 / (1 + np.exp(-1.7 * (rough - rough.mean()) / rough.std()))
    return even
