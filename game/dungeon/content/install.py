"""Loads each piece of starting content once in a site's life, after migrating."""

from collections.abc import Iterator

from django.db.models import Model

from game.dungeon import models, stamps
from game.dungeon.content import adventure, floors, shipped_campaign, starting
from game.dungeon.maps import publishing
from game.dungeon.rules.kinds import SPELL, WEAPON
from game.workshop import game_masters, shipping


@shipping.installer
def install() -> None:
    shipping.load(_pieces())
    _dig_floors()
    adventure.install()
    shipped_campaign.install()
    game_masters.grant(
        "dungeon",
        **dict.fromkeys(["campaign", "map", "itemkind", "minionkind"], game_masters.ALL),
        **dict.fromkeys(
            ["move", "monster", "pack", "affix", "loottable", "shop"], game_masters.ALL
        ),
        **dict.fromkeys(["number", "hero", "heroclass"], "view change"),
        **dict.fromkeys(["item", "ledgerentry", "goldentry", "realm", "minion"], "view"),
    )


def _dig_floors() -> None:
    new = shipping.claim(floors.SLUGS, "map:")
    # All of them exist before any is published, or their stairs would lead nowhere.
    free = {it: floors.blueprint(it) for it in new if not models.Map.objects.filter(pk=it).exists()}
    for slug, blueprint in free.items():
        publishing.save_draft(slug, blueprint, author=None, stamp=stamps.NEW)
    for slug, blueprint in free.items():
        publishing.publish(slug, blueprint, stamp=models.Map.objects.get(pk=slug).stamp)
    default = models.Map.objects.get(pk=models.DEFAULT_MAP)
    if (first := floors.SLUGS[0]) in free and not default.down_to_id:
        linked = publishing.published(default).but(down_to=first, descend=True)
        publishing.publish(default.pk, linked)


def _pieces() -> Iterator[tuple[str, Model]]:
    def item(slug: str, name: str, kind: str, level: int, **numbers: int) -> tuple[str, Model]:
        row = models.ItemKind(slug=slug, name=name, kind=kind, picture=slug, level=level, **numbers)
        return f"item:{slug}", row

    for name, field in models.Number.FIELDS.items():
        yield f"number:{name}", models.Number(name=name, value=field.default)  # type: ignore[misc]
    for slug, name, level, attack in starting.WEAPONS:
        yield item(slug, name, WEAPON, level, attack=attack)
    for slug, name, level, attack, cost in starting.SPELLS:
        yield item(slug, name, SPELL, level, attack=attack, mana_cost=cost)
    for slug, name, kind, level, points in starting.POTIONS:
        yield item(slug, name, kind, level, points=points)
    for slug, name, low, high in starting.MINIONS:
        minion = models.MinionKind(
            slug=slug, name=name, picture=slug, min_level=low, max_level=high
        )
        yield f"minion:{slug}", minion
    default = models.DEFAULT_MAP
    name, text = starting.DEFAULT_MAP_NAME, floors.grid(default)
    yield f"map:{default}", models.Map(slug=default, name=name, text=text, easy_minions=4)
    for slug, weight in starting.DEFAULT_LOOT.items():
        yield f"loot:{default}:{slug}", models.Loot(map_id=default, kind_id=slug, weight=weight)
