"""Publishes the campaign that comes with the game, and each later release of it."""

import logging
import tomllib
from hashlib import blake2b
from pathlib import Path
from typing import Any

from game.dungeon import models, stamps
from game.dungeon.campaigns import publishing, stories
from game.dungeon.content import adventure
from game.dungeon.files.campaigns import archive, names
from game.dungeon.rules import spec_fields
from game.dungeon.rules.campaigns import renames
from game.dungeon.rules.campaigns.document import TABLES, Campaign
from game.dungeon.rules.campaigns.story import Story
from game.workshop.files import BadFile
from game.workshop.models import Shipped

log = logging.getLogger(__name__)

SLUG = "the-last-page"
COVER = "art/site/last-page.svg"
FOLDER = Path(__file__).with_name("last_page")


def install(slug: str = SLUG, folder: Path = FOLDER) -> None:
    """`folder` is an exported zip, unpacked. Tests validate and prove it, so a start need not."""
    paths = [folder / archive.DOCUMENT, *sorted(folder.glob("translations/*.toml"))]
    # Git may check the files out with Windows line ends, which must not count as a new release.
    files = {it.stem: it.read_bytes().replace(b"\r\n", b"\n") for it in paths}
    digest = blake2b(b"\0".join(files.values()), digest_size=16).hexdigest()
    loaded = Shipped.objects.filter(key__startswith=f"campaign:{slug}:")
    if loaded.filter(key__endswith=digest).exists():
        return
    had_it, _counts = loaded.delete()
    Shipped.objects.create(key=f"campaign:{slug}:{digest}")
    row = models.Campaign.objects.filter(pk=slug).first()
    if row or not had_it:  # Otherwise an admin has deleted it.
        _bring(_read(files), row)


def _read(files: dict[str, bytes]) -> Campaign:
    books = {name: tomllib.loads(it.decode()) for name, it in files.items()}
    document = books.pop(Path(archive.DOCUMENT).stem)
    campaign = Campaign.of(document | {"translations": books})
    renamed = {old: new for old, new in adventure.renamed().items() if old not in campaign.maps}

    def on_this_site(field: spec_fields.Field, value: Any) -> Any:
        return renamed.get(value, value) if field.source == "maps" else value

    return names.rewritten(campaign, on_this_site) if renamed else campaign


def _bring(campaign: Campaign, row: models.Campaign | None) -> None:
    if row is None or _is_as_shipped(row):
        try:
            _publish(campaign, row)
            return
        except BadFile as obstacle:
            log.warning("“%s” is in the admin, but was not published. %s", campaign.name, obstacle)
    if row is None:
        publishing.save_draft(campaign.slug, campaign.name, campaign.data, None, stamps.NEW)
    else:
        row.versions.create(data=campaign.data, shipped=True)


def _is_as_shipped(row: models.Campaign) -> bool:
    live = row.versions.exclude(number=None).values_list("shipped", flat=True).first()
    return bool(live) and not models.CampaignDraft.objects.filter(campaign=row).exists()


def _publish(campaign: Campaign, row: models.Campaign | None) -> None:
    site = stories.site().slugs
    # A portal to a deleted map only leads nowhere, but a deleted monster or item stops the story.
    named = (it for it in sorted(names.of_the_site(campaign)) if it[0] in TABLES)
    if lacking := [slug for table, slug in named if slug not in site[table]]:
        raise BadFile(f"It needs what this site has deleted: {', '.join(lacking)}.")
    story = Story(campaign)
    if old := stories.story(campaign.slug):
        story, _renames = renames.carry_over(old, story)
    replaces, stamp = (row.edition, row.stamp) if row else ("", stamps.NEW)
    try:
        publishing.store(story, replaces, None, stamp, shipped=True)
    except stamps.Conflict:
        raise BadFile("An admin has just saved it.") from None
