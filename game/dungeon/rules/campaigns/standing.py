"""Reading a hero's variables."""

from game.dungeon.rules.campaigns.script import OF_THE_CAMPAIGN, Variable
from game.dungeon.rules.campaigns.story import Story
from game.dungeon.rules.fighters import Hero
from game.dungeon.rules.items import BACKPACK, EQUIPMENT, WAITING, Item

CARRIED = WAITING, BACKPACK, *EQUIPMENT
"""The places whose items count for triggers."""


def value(story: Story, hero: Hero, variable: Variable) -> int:
    """A realm's variables read as in a new one."""
    if variable.kind in OF_THE_CAMPAIGN:
        progress = hero.progress.campaigns.get(story.slug)
        return progress.variables.get(story.stored(variable), 0) if progress else 0
    if variable.kind == "item":
        return len(carried(story, hero, variable.name))
    return {"gold": hero.gold, "level": hero.level}.get(variable.kind, 0)


def carried(story: Story, hero: Hero, slug: str) -> list[Item]:
    """In the order in which a trigger takes them: what is worn last, and the best after that."""
    kind = story.on_site("items", slug)
    items = [it for at in CARRIED for it in hero.held[at]]
    found = (it for it in items if it.kind.slug == kind)
    return sorted(found, key=lambda it: (it.place.name in EQUIPMENT, it.worth))
