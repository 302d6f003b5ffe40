"""The campaigns on the home page, with the viewer's progress."""

from functools import partial
from typing import NamedTuple

from game.dungeon import loading
from game.dungeon.campaigns import entry, phrases, stories
from game.dungeon.content import shipped_campaign
from game.dungeon.rules.adventure.things import Person
from game.dungeon.rules.campaigns import guide, script, standing
from game.dungeon.rules.campaigns.story import Story
from game.dungeon.rules.fighters import Hero

_EVERY_LEVEL = 1, 100


class Progress(NamedTuple):
    done: int
    step: str
    """The next one of the first open quest, if there is one."""
    ended: bool


class Card(NamedTuple):
    slug: str
    name: str
    text: str
    low: int
    high: int
    quests: int
    cover: str
    """The path of its own picture among the static files. Without one, the next two are shown."""
    floor: str
    """The path of the first map's floor, among the static files."""
    person: str
    """The picture of the first person there, if it has one."""
    progress: Progress | None


def cards(player_id: int | None) -> list[Card]:
    """A hidden campaign shows only to those who have begun it. Those in play come first."""
    begun = entry.progress_of(player_id) if player_id else {}
    shown = stories.listed()
    shown += filter(None, map(stories.story, sorted(begun.keys() - {it.slug for it in shown})))
    # A step may ask for an item, which the saved progress does not have.
    hero = loading.hero(player_id) if player_id and begun else None
    found = [_card(it, hero if it.slug in begun else None) for it in shown]
    return sorted(found, key=lambda it: 1 if not it.progress else 2 * it.progress.ended)


def _card(story: Story, hero: Hero | None) -> Card:
    campaign = story.campaign
    start, levels = campaign.maps[campaign.start], [it.levels for it in campaign.maps.values()]
    # A map for every level, such as a village, says nothing of how hard the campaign is.
    levels = [it for it in levels if it != _EVERY_LEVEL] or levels
    return Card(
        story.slug,
        phrases.phrase(story, campaign.name),
        phrases.phrase(story, campaign.text),
        min(low for low, _high in levels),
        max(high for _low, high in levels),
        len(campaign.quests),
        shipped_campaign.COVER if story.slug == shipped_campaign.SLUG else "",
        f"art/terrain/{start.theme}/floor-1.svg",
        next((it.picture for it in start.things if isinstance(it, Person)), ""),
        _progress(story, hero) if hero else None,
    )


def _progress(story: Story, hero: Hero) -> Progress:
    read = partial(standing.value, story, hero)
    quests = guide.quests(story, read)
    steps = (phrases.phrase(story, it.steps[it.step]) for it in quests if not it.done)
    return Progress(sum(it.done for it in quests), next(steps, ""), bool(read(script.ENDED)))
