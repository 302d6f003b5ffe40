"""Swiss rounds: who plays whom, and the standings. Players are numbers, in the order of the lot."""

from collections import Counter
from collections.abc import Collection, Sequence
from functools import cache
from typing import NamedTuple

FEWEST, MOST = 3, 16
WIN, DRAW = 3, 1
POINTS = {"first": (WIN, 0), "second": (0, WIN), "draw": (DRAW, DRAW), "neither": (0, 0)}

# Each outweighs any sum of those after it.
_FOR_A_REPEAT, _FOR_A_HIGHER_BYE, _FOR_A_GAP = 10**9, 10**7, 10**3

Pair = tuple[int, int | None]
"""With no second player, it is a bye."""


class Game(NamedTuple):
    first: int
    second: int | None
    result: str
    """A key of `POINTS`. A bye is won by `first`."""


class Standing(NamedTuple):
    player: int
    points: int
    opponents: int
    """The sum of the points of all whom they were paired with."""
    wins: int
    draws: int
    losses: int


def rounds_for(players: int) -> int:
    """The base-2 logarithm, rounded up: enough to leave at most one who has won every game."""
    return (players - 1).bit_length()


def standings(players: Sequence[int], games: Collection[Game]) -> list[Standing]:
    """By points, then opponents' points, then points against those still level, then the lot."""
    scores: dict[int, list[tuple[int | None, int]]] = {it: [] for it in players}
    for first, second, result in games:
        scores[first].append((second, POINTS[result][0]))
        if second is not None:
            scores[second].append((first, POINTS[result][1]))
    points = {it: sum(score for _, score in scores[it]) for it in players}
    level = {
        it: (points[it], sum(points[other] for other, _ in scores[it] if other is not None))
        for it in players
    }

    def rank(player: int) -> tuple[int, ...]:
        met = ((level[it], score) for it, score in scores[player] if it is not None)
        return *level[player], sum(score for other, score in met if other == level[player])

    def standing(player: int) -> Standing:
        counts = Counter(score for _, score in scores[player])
        return Standing(player, *level[player], counts[WIN], counts[DRAW], counts[0])

    return [standing(it) for it in sorted(players, key=rank, reverse=True)]


def pair(players: Sequence[int], present: Collection[int], games: Collection[Game]) -> list[Pair]:
    """The next round for those who are present, the top table first and any bye last.

    The bye goes to one of those who have had the fewest. Of all such pairings it takes that with
    the fewest repeats, then the lowest-placed bye, then the smallest gaps in points.
    """
    ranked = [it for it in standings(players, games) if it.player in present]
    met = Counter(frozenset((it.first, it.second)) for it in games)
    byes = [met[frozenset((it.player, None))] for it in ranked]

    def cost(high: int, low: int) -> int:
        one, other = ranked[high], ranked[low]
        repeats = met[frozenset((one.player, other.player))]
        return _FOR_A_REPEAT * repeats + _FOR_A_GAP * (one.points - other.points) ** 2 + low - high

    costs = [[cost(high, low) for low in range(len(ranked))] for high in range(len(ranked))]

    # Always pairing the highest who is left reaches only some 1,600 subsets of 16 players.
    @cache
    def cheapest(left: tuple[int, ...]) -> tuple[int, tuple[tuple[int, int], ...]]:
        options = []
        for index, low in enumerate(left[1:], 1):
            total, pairs = cheapest(left[1:index] + left[index + 1 :])
            options.append((total + costs[left[0]][low], ((left[0], low), *pairs)))
        return min(options, default=(0, ()))

    def without(bye: int | None) -> tuple[int, ...]:
        return tuple(it for it in range(len(ranked)) if it != bye)

    bye = None
    if len(ranked) % 2:
        due = [place for place, had in enumerate(byes) if had == min(byes)]
        bye = min(due, key=lambda it: cheapest(without(it))[0] - _FOR_A_HIGHER_BYE * it)
    tables: list[Pair] = [
        (ranked[a].player, ranked[b].player) for a, b in cheapest(without(bye))[1]
    ]
    return tables if bye is None else [*tables, (ranked[bye].player, None)]
