"""The part of a hero's sheet that a campaign adds."""

from functools import partial

from game.dungeon.rules import shapes as base
from game.dungeon.rules.adventure import shapes, things, variables
from game.dungeon.rules.adventure.actors import Adventurer
from game.dungeon.rules.adventure.world import World
from game.dungeon.rules.campaigns import guide, standing
from game.dungeon.rules.campaigns.script import ENDED, Variable
from game.dungeon.rules.campaigns.story import Story


def complete(world: World, story: Story, it: Adventurer, sheet: base.You) -> None:
    hero, asked = it.hero, it.question
    progress = hero.progress.campaigns.get(story.slug)
    # Every blow asks for the sheet, and few change any of these.
    basis = (
        dict(progress.variables) if progress else {},
        [item.id for place in standing.CARRIED for item in hero.held[place]],
        (hero.gold, hero.level, *world.record.levers, *world.record.called, *world.followers),
        [key for key in world.record.beaten if world.is_beaten(key)],
    )
    if not it.journal or it.journal[0] != basis:
        it.journal = basis, _fields(world, story, it)
    for name, value in it.journal[1].items():
        setattr(sheet, name, value)
    sheet.question = None
    if asked and (question := asked.path[-1].question):
        answers = [each.text for each in asked.offered]
        sheet.question = shapes.Question(asked.id, asked.speaker, question.value, answers)


def _fields(world: World, story: Story, it: Adventurer) -> dict[str, object]:
    read, here = partial(variables.read, world, it.hero), world.own_map
    chests = (key for key, thing in world.things.items() if isinstance(thing, things.Chest))
    fields: dict[str, object] = {
        "keys": guide.keys(story, read),
        "chests": [key for key in chests if read(Variable("opened", key))],
        "quests": guide.quests(story, read, here, world.secrets()),
        "quest_items": guide.quest_items(story, read),
        "marks": guide.marks(story, read, here),
        "absent": [
            key
            for key, thing in world.things.items()
            if not variables.is_there(world, it.hero, thing)
        ],
        "ended": bool(read(ENDED)),
    }
    if world.realm.content.playtest:
        flags = sorted(each.name for each in story.changers if each.kind == "flag")
        fields["flags"] = [
            shapes.Flag(slug, story.campaign.flags.get(slug) or slug, read(Variable("flag", slug)))
            for slug in flags
        ]
    return fields
