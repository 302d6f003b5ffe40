"""The shipped Adventure content as one `Catalog`. It imports no Django."""

from game.dungeon.content import affixes, bosses, classes, monsters, spoils
from game.dungeon.rules.adventure.catalog import Catalog


def catalog() -> Catalog:
    tables = {
        "moves": [*classes.MOVES, *monsters.MOVES, *bosses.MOVES, *affixes.MOVES, *spoils.SPELLS],
        "monsters": [*monsters.MONSTERS, *bosses.MONSTERS],
        "packs": monsters.PACKS,
        "classes": classes.CLASSES,
        "affixes": affixes.AFFIXES,
        "loot": spoils.LOOT,
        "shops": spoils.SHOPS,
    }
    return Catalog(**{name: {it.slug: it for it in specs} for name, specs in tables.items()})  # type: ignore[attr-defined]
