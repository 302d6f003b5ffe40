"""A spatial grid, for finding neighbours without comparing every pair."""

from math import ceil

import numpy as np

from game.forest.rules.terrain import Indices, Points

CELL = 64
_ROW = 4096


def _keys(points: Points) -> Indices:
    x_and_y = (points * (1 / CELL)).view(np.float64).astype(np.intp)
    return x_and_y[1::2] * _ROW + x_and_y[::2]


def _spread(owners: Indices, starts: Indices, ends: Indices) -> tuple[Indices, Indices]:
    """Each owner with every number of its range."""
    counts = ends - starts
    numbers = (ends - counts.cumsum()).repeat(counts)
    return owners.repeat(counts), numbers + np.arange(len(numbers))


class Grid:
    """Points sorted by cell, so that three cells in a row are one slice."""

    def __init__(self, points: Points) -> None:
        keys = _keys(points)
        self._order = keys.argsort(kind="stable")
        self._keys = keys[self._order]

    def pairs(self) -> tuple[Indices, Indices]:
        """Every two within a cell's width of each other, once, and some that are farther."""
        keys, order = self._keys, self._order
        starts = np.concatenate([np.arange(1, len(keys) + 1), keys.searchsorted(keys + (_ROW - 1))])
        ends = keys.searchsorted(np.concatenate([keys + 2, keys + (_ROW + 2)]))
        first, second = _spread(np.concatenate([order, order]), starts, ends)
        return first, order.take(second)

    def near(self, places: Points, reach: float) -> tuple[Indices, Indices]:
        """Indices of places and of points: all that are within reach, and some more."""
        cells = ceil(reach / CELL)
        rows = (_keys(places)[:, None] + np.arange(-cells * _ROW, cells * _ROW + 1, _ROW)).ravel()
        starts, ends = (
            self._keys.searchsorted(rows - cells),
            self._keys.searchsorted(rows + (cells + 1)),
        )
        owners, found = _spread(np.arange(len(places)).repeat(2 * cells + 1), starts, ends)
        return owners, self._order[found]
