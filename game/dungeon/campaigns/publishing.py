"""Saving and publishing campaigns."""

import msgspec
from django.db import transaction
from django.db.models import Max
from django.utils.translation import gettext as _

from accounts.models import Player
from game.core.contract import Json
from game.dungeon import models, saved
from game.dungeon.campaigns.checking import Checked
from game.dungeon.game_type import edit_hero
from game.dungeon.rules.campaigns import content
from game.dungeon.rules.campaigns.document import ITEM_COLUMNS
from game.dungeon.rules.campaigns.story import Story
from game.dungeon.stamps import Guard
from game.workshop.files import BadFile

GUARD = Guard(
    models.Campaign,
    models.CampaignDraft,
    "data",
    lambda slug: BadFile(_("Another campaign has the slug “%(slug)s”.") % {"slug": slug}),
)


def latest(row: models.Campaign) -> Json:
    """What the maker opens: the draft if there is one, else the published version."""
    draft = models.CampaignDraft.objects.filter(campaign=row).first()
    data: Json = draft.data if draft else row.data
    return data


def save_draft(slug: str, name: str, data: Json, author: Player | None, stamp: int | None) -> int:
    """`stamp` is the campaign's when it was opened, or None to overrule. Returns the new one.

    A draft may be half made, so `data` is not read.
    """

    def write(row: models.Campaign) -> int:
        models.CampaignDraft.objects.create(campaign=row, data=data, author=author)
        if not row.edition:
            models.Campaign.objects.filter(pk=slug).update(name=name)
        return row.stamp

    return GUARD.save(slug, data, author, stamp, {"name": name}, write)


def publish(
    checked: Checked, author: Player | None = None, stamp: int | None = None
) -> models.CampaignVersion:
    """Running realms follow within a poll. The new stamp is the version's `campaign.stamp`."""
    if checked.report.verdict != "proved":
        raise ValueError(f"the campaign {checked.story.slug} has not been proved")
    # An admin who publishes the newest shipped version unchanged gets later releases again.
    newest = newest_shipped(checked.story.slug)
    shipped = newest is not None and newest.data == checked.story.campaign.data
    return store(checked.story, checked.replaces, author, stamp, shipped)


def newest_shipped(slug: str) -> models.CampaignVersion | None:
    return models.CampaignVersion.objects.filter(campaign=slug, shipped=True).first()


def store(
    story: Story, replaces: str, author: Player | None, stamp: int | None, shipped: bool
) -> models.CampaignVersion:
    """Publishes a story that is known to be sound. `replaces` is as in `Checked`."""
    campaign = story.campaign
    data = campaign.data

    def write(row: models.Campaign) -> models.CampaignVersion:
        if row.edition != replaces:
            raise BadFile(_("Another version was published during the check. Try again."))
        row.name, row.data, row.edition = campaign.name, data, story.edition
        row.stored_as = msgspec.to_builtins(saved.StoredAs(dict(story.stored_as)))
        row.save()
        _write_rows(story)
        number = (row.versions.aggregate(last=Max("number"))["last"] or 0) + 1
        return row.versions.create(number=number, data=data, author=author, shipped=shipped)

    return GUARD.save(story.slug, data, author, stamp, {"name": campaign.name}, write)


@transaction.atomic
def remove(row: models.Campaign) -> None:
    """Heroes keep its items. Their progress stays too, under the names that it first had."""
    _withdraw(row.pk, maps=[], items=[], refuge=models.DEFAULT_MAP)
    row.delete()


def _write_rows(story: Story) -> None:
    """Realms, heroes and items need rows to refer to. The rules read the campaign itself."""
    for on_site, slug in story.own_maps.items():
        it = story.campaign.maps[slug]
        fields = {"name": it.name, "text": it.layout.text, "theme": it.theme, "shared": it.shared}
        levels = {"min_level": it.levels[0], "max_level": it.levels[1]}
        usual = {"campaign": story.slug, "rules": "adventure", "published": True}
        models.Map.everything.update_or_create(fields | levels | usual, slug=on_site)
    kinds = content.item_kinds(story, {})
    stored = models.ItemKind.everything.filter(campaign=story.slug).values_list("pk", "kind")
    _check_kinds_stay([slug for slug, was in stored if slug in kinds and kinds[slug].kind != was])
    for slug, kind in kinds.items():
        columns = {name: getattr(kind, name) for name in (*ITEM_COLUMNS, "adventure", "campaign")}
        models.ItemKind.everything.update_or_create(columns | {"retired": False}, slug=slug)
    _withdraw(story.slug, list(story.own_maps), list(kinds), refuge=story.start)


def _check_kinds_stay(changed: list[str]) -> None:
    """A weapon in a hero's hand cannot become a potion."""
    if row := models.ItemKind.everything.filter(pk__in=changed, item__isnull=False).first():
        message = _(
            "Heroes have had the item “%(name)s”, so its kind cannot change. Make a new one."
        )
        raise BadFile(message % {"name": row.name})


def _withdraw(campaign: str, maps: list[str], items: list[str], refuge: str) -> None:
    """Its other maps and items go out of use. Their rows stay, for those that refer to them."""
    gone = models.Map.everything.filter(campaign=campaign).exclude(pk__in=maps)
    gone.update(published=False)
    for hero in models.Hero.objects.filter(map__in=gone).values_list("pk", flat=True):
        edit_hero(hero, {"map": refuge})
    models.ItemKind.everything.filter(campaign=campaign).exclude(pk__in=items).update(retired=True)
