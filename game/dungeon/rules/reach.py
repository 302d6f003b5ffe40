"""Which tiles of a map can be walked between."""

from game.dungeon.rules.layout import Layout, Tile


def regions(layout: Layout) -> list[set[Tile]]:
    """The floor, in the pieces into which walls divide it."""
    found = []
    unreached = set(layout.floor)
    for start in layout.floor:
        if start in unreached:
            unreached.remove(start)
            edge = [start]
            for x, y in edge:
                beside = unreached & {(x + 1, y), (x - 1, y), (x, y + 1), (x, y - 1)}
                unreached -= beside
                edge += beside
            found.append(set(edge))
    return found


def from_arrivals(layout: Layout, arrivals: list[Tile]) -> set[Tile]:
    """Where a hero who arrives can walk. On a map with no arrival tile, the largest region."""
    pieces = regions(layout)
    entered = [piece for piece in pieces if not piece.isdisjoint(arrivals)]
    return set[Tile]().union(*entered) or max(pieces, key=len)


def nearest(tile: Tile, among: set[Tile]) -> Tile:
    if tile in among:
        return tile
    return min(among, key=lambda it: (abs(it[0] - tile[0]) + abs(it[1] - tile[1]), it[1], it[0]))
