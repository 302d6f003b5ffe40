from collections.abc import Iterator

from django.db.models import Model
from msgspec import to_builtins

from game.forest import models
from game.forest.content.starting import CONTENT
from game.workshop import game_masters, shipping


@shipping.installer
def install() -> None:
    shipping.load(_pieces())
    edit = "view change"
    game_masters.grant(
        "forest", enemy=edit, ability=edit, level=edit, forestsettings=edit, run="view"
    )


def _pieces() -> Iterator[tuple[str, Model]]:
    for slug, enemy in CONTENT.enemies.items():
        yield f"forest:enemy:{slug}", models.Enemy(slug=slug, numbers=to_builtins(enemy))
    for slug, ability in CONTENT.abilities.items():
        yield f"forest:ability:{slug}", models.Ability(slug=slug, numbers=to_builtins(ability))
    for number, level in enumerate(CONTENT.levels, start=1):
        yield f"forest:level:{number}", models.Level(number=number, numbers=to_builtins(level))
    yield "forest:settings", models.ForestSettings(numbers=to_builtins(CONTENT.tuning))
