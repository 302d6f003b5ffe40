"""What the campaign maker is told about a campaign, its check and the site's content."""

from django.urls import reverse
from django.utils.translation import gettext as _

from game.core.contract import Json
from game.dungeon import models
from game.dungeon.admin import campaign_vocabulary, editor_facts, editor_things
from game.dungeon.campaigns import publishing, stories, wording
from game.dungeon.rules.campaigns import document
from game.dungeon.rules.campaigns.checker.report import Report
from game.dungeon.rules.campaigns.findings import Finding
from game.dungeon.rules.kinds import PRIZE
from game.dungeon.stamps import NEW
from game.languages.phrasebook import phrase
from game.workshop.admin.base import page


def current(row: models.Campaign | None) -> Json:
    """The stamp was read first, so a save in between can only lead to a needless conflict."""
    return {"standing": standing(row), "campaign": row and publishing.latest(row)}


def standing(row: models.Campaign | None) -> Json:
    if row is None:
        return {"slug": "", "stamp": NEW, "published": False, "draft": False, "urls": {}}
    urls = {view: page(models.Campaign, row.pk, view) for view in ("change", "delete")}
    return {
        "slug": row.pk,
        "stamp": row.stamp,
        "published": bool(row.edition),
        "hidden": row.hidden,
        "draft": models.CampaignDraft.objects.filter(campaign=row).exists(),
        "urls": urls | {"play": players_link(row)},
    }


def players_link(row: models.Campaign) -> str:
    return reverse("dungeon", query={"campaign": row.pk})


def catalogue() -> Json:
    """The map editor's, with only what a campaign may name."""
    site = editor_facts.catalogue()
    kinds = models.ItemKind.objects.exclude(pk=PRIZE)
    items = kinds.values("slug", "name", "kind", "picture", "level", "retired")
    named = (it | {"name": phrase(it["name"])} for it in items)
    return site | {
        "maps": [it for it in site["maps"] if it["published"]],
        "tables": site["tables"] | {"items": sorted(named, key=lambda it: it["name"].casefold())},
        "pictures": editor_things.pictures_in(stories.PICTURE_FOLDERS),
        "most_maps": document.MOST_MAPS,
        "vocabulary": campaign_vocabulary.vocabulary(),
    }


def report(found: Report) -> Json:
    findings = [_finding(it) for it in found.findings]
    return {"verdict": found.verdict, "findings": findings, "way": wording.steps(found.way)}


def _finding(finding: Finding) -> Json:
    """With the parts of its message, so that the page can put names in the place of slugs."""
    params = {name: str(value) for name, value in finding.params.items()}
    template = _(finding.template)
    if finding.involved:
        template += " " + _("This involves: %(names)s.")
        params["names"] = ", ".join(finding.involved)
    parts = {"template": template, "params": params, "involved": finding.involved}
    return wording.as_json(finding) | parts
