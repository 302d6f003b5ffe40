"""Studies of the site's Adventure content. Making one reads the database; running it does not."""

from collections.abc import Iterator

from django.utils.translation import gettext as _

from game.dungeon import loading, models
from game.dungeon.campaigns import stories
from game.dungeon.maps.blueprint import Blueprint
from game.dungeon.rules.adventure import things
from game.dungeon.rules.adventure.bots import lairs
from game.dungeon.rules.adventure.bots.journey import Journey
from game.dungeon.rules.adventure.bots.study import Study
from game.dungeon.rules.campaigns import content as campaign_content
from game.dungeon.rules.campaigns.story import Story
from game.dungeon.rules.kinds import Content
from game.dungeon.rules.things import MinionSpawn

BOSS_RUNS = 20
BOSS_RUNS_FOR_A_MAP_RUN = 5
HALL_LEVEL = 5


class CannotSimulate(ValueError):
    """Its text is one translated sentence for the admin."""


def of_site(seed: str = "1", runs: int = BOSS_RUNS) -> Study:
    """Every published Adventure map that has monsters, with its bosses, and the Classic maps."""
    study = Study(seed)
    if not (contents := list(_published())):
        raise CannotSimulate(_("No published Adventure map has monsters."))
    _add_maps(study, contents, runs)
    classic = models.Map.objects.filter(published=True, rules="classic").order_by("min_level", "pk")
    for slug in classic.values_list("pk", flat=True):
        study.add_classic_map(loading.content(slug))
    return study


def of_map(slug: str, blueprint: Blueprint, seed: str = "1", runs: int = BOSS_RUNS) -> Study:
    if blueprint.rules != "adventure":
        raise CannotSimulate(_("Bots play only Adventure maps, and this one is Classic."))
    content, study = loading.content_of(slug, blueprint), Study(seed)
    if not _has_monsters(content):
        raise CannotSimulate(_("This map has no monsters for bots to fight."))
    _add_maps(study, [content], runs)
    return study


def of_boss(slug: str, seed: str = "1", runs: int = BOSS_RUNS) -> Study:
    study = Study(seed)
    study.add_boss(slug, lair_of(slug), runs)
    return study


def of_campaign(story: Story, seed: str = "1", runs: int = BOSS_RUNS) -> tuple[Journey, Study]:
    """A journey that still needs its party, and the study of its bosses."""
    base, study, bosses = loading.for_campaign(story), Study(seed), dict[str, Content]()
    for slug in story.campaign.maps:
        bosses = lairs.of(campaign_content.on_map(story, slug, base)) | bosses
    for slug, lair in sorted(bosses.items(), key=lambda it: it[1].map.min_level):
        study.add_boss(slug, lair, runs)
    return Journey(story, stories.site(), base, seed, party=()), study


def lair_of(boss: str) -> Content:
    """Its room on the first published map that has it, or else a plain hall."""
    bosses = [slug for slug, it in loading.catalog().monsters.items() if it.role == "boss"]
    if boss not in bosses:
        message = _("There is no boss “%(slug)s”. There are: %(known)s.")
        raise CannotSimulate(message % {"slug": boss, "known": ", ".join(bosses)})
    for content in _published():
        if lair := lairs.of(content).get(boss):
            return lair
    blank = Blueprint(name="Hall", rows=(".",), rules="adventure")
    return lairs.hall(loading.content_of("hall", blank), boss, HALL_LEVEL)


def _add_maps(study: Study, contents: list[Content], runs: int) -> None:
    bosses: dict[str, Content] = {}
    for content in contents:
        study.add_map(content, max(1, runs // BOSS_RUNS_FOR_A_MAP_RUN))
        for slug, lair in lairs.of(content).items():
            bosses.setdefault(slug, lair)
    for slug, lair in bosses.items():
        study.add_boss(slug, lair, runs)


def _published() -> Iterator[Content]:
    rows = models.Map.objects.filter(published=True, rules="adventure").order_by("min_level", "pk")
    return filter(_has_monsters, map(loading.content, rows.values_list("pk", flat=True)))


def _has_monsters(content: Content) -> bool:
    marked = content.map.placed(MinionSpawn)
    return bool(marked) or any(isinstance(it, things.Foe) for it in content.map.adventure_things)
