"""The way to a heroine from every cell around her."""

from dataclasses import dataclass

import numpy as np

from game.forest.rules.terrain import CELL, Mask, Points, Terrain

REACH = 17
"""In cells. An enemy that is farther from everyone is brought back in."""
SIDE = 2 * REACH + 1
_FAR = 30_000
_STEPS = [(dx, dy) for dy in (-1, 0, 1) for dx in (-1, 0, 1) if dx or dy]
_WAYS = np.array([complex(*step) / abs(complex(*step)) for step in _STEPS])
_Y, _X = np.mgrid[-REACH : REACH + 1, -REACH : REACH + 1]
_STRAIGHT = np.abs(_X) + np.abs(_Y)
OFFSETS = (_X + 1j * _Y) * CELL


@dataclass(eq=False, slots=True)
class Flow:
    cell: tuple[int, int]
    """Hers, which is in the middle, as column and row."""
    ways: Points
    """0 where nothing is in the way, and an enemy can run straight at her."""
    reachable: Mask


def cell_of(at: complex) -> tuple[int, int]:
    return int(at.real // CELL), int(at.imag // CELL)


def towards(terrain: Terrain, cell: tuple[int, int]) -> Flow:
    column, row = cell
    free = np.zeros((SIDE + 2, SIDE + 2), bool)
    window = terrain.blocked[row - REACH : row + REACH + 1, column - REACH : column + REACH + 1]
    free[1:-1, 1:-1] = ~window
    steps = _steps_from_the_middle(free)

    def shifted(grid: np.ndarray, dx: int, dy: int) -> np.ndarray:
        return grid[1 + dy : SIDE + 1 + dy, 1 + dx : SIDE + 1 + dx]

    # A diagonal counts only if it cuts no corner.
    beside = np.stack(
        [
            np.where(shifted(free, dx, 0) & shifted(free, 0, dy), shifted(steps, dx, dy), _FAR)
            for dx, dy in _STEPS
        ]
    )
    own = steps[1:-1, 1:-1]
    plain = (own == _STRAIGHT) & (beside.max(axis=0) < _FAR)
    reachable = own < _FAR
    return Flow(cell, np.where(plain | ~reachable, 0, _WAYS[beside.argmin(axis=0)]), reachable)


def _steps_from_the_middle(free: Mask) -> np.ndarray:
    """A flood on one integer with a bit for each cell: a ring costs no call into NumPy."""
    side, size = SIDE + 2, -(-free.size // 8)
    left = int.from_bytes(np.packbits(free, bitorder="little").tobytes(), "little")
    edge, planes, count = 1 << free.size // 2, [0] * 11, 0
    while edge:
        left &= ~edge
        count += 1
        for bit in range(count.bit_length()):
            if count >> bit & 1:
                planes[bit] |= edge
        edge = (edge << 1 | edge >> 1 | edge << side | edge >> side) & left
    packed = np.frombuffer(b"".join(it.to_bytes(size, "little") for it in planes), np.uint8)
    bits = np.unpackbits(packed.reshape(len(planes), size), 1, free.size, "little")
    counts = (1 << np.arange(len(planes))) @ bits
    return np.where(counts, counts - 1, _FAR).reshape(side, side)
