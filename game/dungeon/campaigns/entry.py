"""Which of a campaign's maps a hero may come to by a link."""

import msgspec

from game.core.contract import Refusal
from game.dungeon import models, saved
from game.dungeon.campaigns import stories
from game.dungeon.rules.campaigns.story import Story
from game.dungeon.rules.fighters import CampaignProgress
from game.parties.membership import mates_of
from game.rooms.models import Seat


def progress_of(player_id: int) -> dict[str, CampaignProgress]:
    """As last saved, by campaign."""
    blob = models.Hero.objects.filter(pk=player_id).values_list("progress", flat=True).first()
    return msgspec.convert(blob, saved.HeroProgress).progress.campaigns if blob else {}


def next_map(story: Story, player_id: int) -> str:
    """Where the hero's party is, or else where it left off, or else the start."""
    progress = progress_of(player_id).get(story.slug)
    wishes = [*_maps_of_party(player_id), progress.map if progress else ""]
    return next((it for it in wishes if it in story.own_maps), story.start)


def or_refuge(map_slug: str) -> str:
    """A realm's portals lead to a removed map until it has heard of the new version."""
    removed = models.Map.everything.filter(pk=map_slug, published=False).exclude(campaign="")
    if not (campaign := removed.values_list("campaign", flat=True).first()):
        return map_slug
    story = stories.story(campaign)
    return story.start if story else models.DEFAULT_MAP


def check(the_map: models.Map, player_id: int) -> None:
    """A link is no way around the story."""
    story, progress = stories.story(the_map.campaign), progress_of(player_id).get(the_map.campaign)
    if story and the_map.pk in story.own_maps:
        if the_map.pk in (progress and progress.map, *_maps_of_party(player_id)):
            return
        hidden = models.Campaign.objects.filter(pk=story.slug, hidden=True).exists()
        if the_map.pk == story.start and (progress or not hidden):
            return
    raise Refusal("not_there_yet", "Only the campaign's story, or a friend, leads to this map.")


def _maps_of_party(player_id: int) -> list[str]:
    """The leader's first."""
    mates = mates_of(player_id)
    seats = Seat.objects.filter(player__in=mates, room__realm__isnull=False)
    maps = dict(seats.values_list("player", "room__realm__map"))
    return [maps[mate] for mate in mates if mate in maps]
