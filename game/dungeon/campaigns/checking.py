"""Running the checker on what an admin wants to publish, against this site and its heroes."""

import threading
from dataclasses import dataclass

import msgspec

from game.dungeon import models, saved
from game.dungeon.campaigns import stories
from game.dungeon.rules.campaigns import references, renames, script
from game.dungeon.rules.campaigns.checker import report
from game.dungeon.rules.campaigns.document import Campaign
from game.dungeon.rules.campaigns.script import Variable
from game.dungeon.rules.campaigns.story import Story

one_at_a_time = threading.Lock()
"""A search may take 200 MB."""


@dataclass(frozen=True)
class Checked:
    story: Story
    """With the names under which the published version's progress is stored."""
    report: report.Report
    renames: list[renames.Rename]
    replaces: str
    """The edition of the published version, if there is one."""


def check(campaign: Campaign, site: references.Site | None = None) -> Checked:
    """It changes nothing. Give `site` if the campaign brings pictures that are not stored yet."""
    # The row's, since a story read back from JSON may have another digest: 0 becomes 0.0.
    replaces = (
        stories.published().filter(pk=campaign.slug).values_list("edition", flat=True).first()
    )
    site, old = site or stories.site(), stories.story(campaign.slug)
    story, renamed, in_play = Story(campaign), list[renames.Rename](), None
    if old and not references.mistakes(campaign, site):
        story, renamed = renames.carry_over(old, story)
        in_play = _in_play(old, story)
    with one_at_a_time:
        found = report.check(story, site, in_play)
    return Checked(story, found, renamed, replaces or "")


def _in_play(old: Story, new: Story) -> report.InPlay:
    """Items count for nothing here, since a hero can lose any."""
    rows = models.Hero.objects.filter(progress__progress__campaigns__has_key=old.slug)
    heroes = {}
    for name, level, blob in rows.values_list("player__username", "level", "progress").iterator():
        stored = msgspec.convert(blob, saved.HeroProgress).progress.campaigns[old.slug].variables
        if not stored.get(old.stored(script.ENDED)):
            heroes[name] = _read(old, stored, level), _read(new, stored, level)
    return report.InPlay(old, heroes)


def _read(story: Story, stored: dict[str, int], level: int) -> dict[Variable, int]:
    kept = (it for it in story.highest_tested if it.kind in script.OF_THE_CAMPAIGN)
    return {it: value for it in kept if (value := stored.get(story.stored(it)))} | {
        script.LEVEL: level
    }
