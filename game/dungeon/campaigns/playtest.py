"""Trying a campaign's draft from any step of any quest. Nothing that happens there is saved."""

from contextlib import suppress

import msgspec
from django.db import transaction
from django.urls import reverse
from oxidd.util import DDMemoryError

from accounts.models import Player
from game.dungeon import models, saved
from game.dungeon.campaigns import checking
from game.dungeon.playtest import open_room
from game.dungeon.rules.campaigns import script
from game.dungeon.rules.campaigns.checker.proof import Proof
from game.dungeon.rules.campaigns.checker.sets import TooLarge
from game.dungeon.rules.campaigns.document import Campaign
from game.dungeon.rules.campaigns.references import Site
from game.dungeon.rules.campaigns.script import Variable
from game.dungeon.rules.campaigns.story import Story, begins
from game.dungeon.rules.layout import Tile


def start(
    campaign: Campaign,
    site: Site,
    tester: Player,
    step: tuple[str, int] | None = None,
    level: int | None = None,
    look: str = "",
) -> str:
    """Returns the path of its page. The campaign may have faults, but no `references.mistakes`.

    `step` is a quest and one of its steps, from 0. With no level, the hero has the map's lowest.
    """
    story = Story(campaign)
    slug, tile, values = _at_step(story, site, *step) if step else (campaign.start, None, {})
    level = level or max(campaign.maps[slug].levels[0], values.get(script.LEVEL, 1))
    kept = {it: value for it, value in values.items() if value}
    trial = saved.CampaignTrial(campaign.data, tile, [(*it, value) for it, value in kept.items()])
    with transaction.atomic():
        room = open_room(tester)
        row = models.Playtest(room=room, tester=tester, slug=slug, level=level, look=look)
        row.blueprint, row.campaign = {}, msgspec.to_builtins(trial)
        row.save()
    return reverse("playtest", args=[room.pk])


def _at_step(
    story: Story, site: Site, quest: str, step: int
) -> tuple[str, Tile | None, dict[Variable, int]]:
    """As a hero who has really played that far. If none can, the steps are simply marked done."""
    with checking.one_at_a_time, suppress(TooLarge, DDMemoryError):
        proof = Proof(story, site)
        there = proof.at_step(quest, step) & ~proof.at_step(quest, step + 1)
        if found := proof.first_in(there):
            way, place, values = found
            floor = proof.model.floors[place.map]
            deeds = (move.deed for move in reversed(way) if move.deed.map == place.map)
            tiles = (it.to or it.at for it in deeds)
            near = (
                it for it in (*tiles, *floor.arrivals) if it and floor.place_of.get(it) == place
            )
            return place.map, next(near, place.tile), values
    tests = [begins(story.campaign.quests[quest]), *story.steps[quest][:step]]
    return story.campaign.start, None, {it.variable: it.at_least for it in tests if it.wanted}
