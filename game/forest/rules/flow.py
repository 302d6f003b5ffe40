"""A flow field: the direction to a heroine from every cell around her."""

from dataclasses import dataclass

import numpy as np

from game.forest.rules.terrain import CELL, Mask, Points, Terrain

REACH = 17
"""In cells. An enemy that is farther from everyone is brought back in."""
SIDE = 2 * REACH + 1
_FAR = 2047
_STEPS = [(dx, dy) for dy in (-1, 0, 1) for dx in (-1, 0, 1) if dx or dy]
_WAYS = np.array([complex(*step) / abs(complex(*step)) for step in _STEPS])
_Y, _X = np.mgrid[-REACH : REACH + 1, -REACH : REACH + 1]
_STRAIGHT = np.abs(_X) + np.abs(_Y)
_BESIDE = np.array([(_Y + REACH + 1 + dy) * (SIDE + 2) + _X + REACH + 1 + dx for dx, dy in _STEPS])
_ACROSS = np.array([_STEPS.index((dx, 0) if dx else (0, dy)) for dx, dy in _STEPS])
_DOWN = np.array([_STEPS.index((0, dy) if dy else (dx, 0)) for dx, dy in _STEPS])
_NUMBERS = np.arange(len(_STEPS), dtype=np.int16)[:, None, None]
_PLACE_VALUES = 1 << np.arange(_FAR.bit_length(), dtype=np.int16)[:, None]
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

    beside = steps.take(_BESIDE)
    # A diagonal counts only if it cuts no corner.
    walled = beside == _FAR
    beside[walled[_ACROSS] | walled[_DOWN]] = _FAR
    own = steps[1:-1, 1:-1]
    plain = (own == _STRAIGHT) & ~walled.any(axis=0)
    reachable = own < _FAR
    # The direction is in the lowest bits, so `min` finds it, and faster than `argmin`.
    best = (beside << 3 | _NUMBERS).min(axis=0) & 7
    return Flow(cell, _WAYS.take(best) * (reachable & ~plain), reachable)


def _steps_from_the_middle(free: Mask) -> np.ndarray:
    """A flood fill on one integer with a bit for each cell, so a step needs no NumPy call."""
    side, size = SIDE + 2, -(-free.size // 8)
    middle, everywhere = 1 << free.size // 2, (1 << free.size) - 1
    left = whole = int.from_bytes(np.packbits(free, bitorder="little").tobytes(), "little") | middle
    # A plane is one bit of every cell's count, and flips with the count for all that are left.
    edge, planes, count = middle, [0] * _FAR.bit_length(), 0
    while left := left & ~edge:
        if not (edge := (edge << 1 | edge >> 1 | edge << side | edge >> side) & left):
            break
        count += 1
        for bit in range((count & -count).bit_length()):
            planes[bit] ^= left
    shut = everywhere ^ whole | left
    packed = b"".join((it | shut).to_bytes(size, "little") for it in planes)
    rows = np.frombuffer(packed, np.uint8).reshape(len(planes), size)
    bits = np.unpackbits(rows, 1, free.size, "little")
    counts: np.ndarray = (bits * _PLACE_VALUES).sum(axis=0, dtype=np.int16)
    return counts.reshape(side, side)
