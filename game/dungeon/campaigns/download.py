"""A player's progress for their download, under the names that each campaign uses now."""

from collections.abc import Iterator
from functools import partial

from game.core.contract import Json
from game.dungeon import loading
from game.dungeon.campaigns import entry, stories
from game.dungeon.rules.campaigns import guide, script, standing
from game.dungeon.rules.campaigns.story import Story


def campaigns(player_id: int) -> Iterator[Json]:
    """Progress in a campaign that has been removed is only in the hero's own row."""
    if played := [*filter(None, map(stories.story, entry.progress_of(player_id)))]:
        hero = loading.hero(player_id)
        yield from (_progress(story, partial(standing.value, story, hero)) for story in played)


def _progress(story: Story, read: script.Read) -> Json:
    flags = sorted(it for it in story.changers if it.kind == "flag")
    return {
        "slug": story.slug,
        "name": story.campaign.name,
        "ended": bool(read(script.ENDED)),
        "quests": [
            {"name": it.name, "steps": it.steps, "done": it.done}
            for it in guide.quests(story, read)
        ],
        "keys": [story.campaign.keys[slug] for slug in guide.keys(story, read)],
        "quest_items": [
            {"name": it.name, "count": it.count} for it in guide.quest_items(story, read)
        ],
        "flags": {flag.name: count for flag in flags if (count := read(flag))},
    }
