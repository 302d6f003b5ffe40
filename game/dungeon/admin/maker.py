"""The campaign maker's requests."""

from base64 import b64encode
from collections.abc import Iterator
from contextlib import contextmanager
from typing import Annotated, Any, Literal, cast

import msgspec
from django.http import HttpRequest
from django.shortcuts import get_object_or_404
from django.utils.translation import gettext as _

from accounts.models import Player
from game.core.contract import Json
from game.dungeon import models, stamps
from game.dungeon.admin import drafts, editor_facts, maker_facts, map_import
from game.dungeon.admin.endpoints import JsonEndpoints, Refused, Route, Stamp, need, overtaken, read
from game.dungeon.campaigns import checking, playtest, publishing, reading, stories, wording
from game.dungeon.files.campaigns import exporting, importing
from game.dungeon.looks import LOOKS
from game.dungeon.maps import publishing as map_publishing
from game.dungeon.maps.blueprint import Level, Slug
from game.dungeon.rules.campaigns import references
from game.dungeon.rules.campaigns.checker.report import Report
from game.dungeon.rules.campaigns.document import Campaign
from game.workshop import uploads
from game.workshop.files import BadFile


class Work(msgspec.Struct, forbid_unknown_fields=True):
    campaign: dict[str, Any]


class Create(Work):
    slug: Slug
    exact: bool = False
    """Without this, a slug that is taken gets a number."""


class Save(Work):
    slug: Slug
    stamp: Stamp


class SetAside(Work):
    slug: Slug


class Trial(Work):
    quest: str = ""
    step: Annotated[int, msgspec.Meta(ge=0)] = 0
    level: Level | None = None
    look: str = ""

    def __post_init__(self) -> None:
        if self.look not in ("", *LOOKS):
            raise ValueError("unknown class")


class Export(Work):
    format: Literal["zip", "toml"]


class Endpoints(JsonEndpoints):
    def routes(self) -> list[Route]:
        return [
            ("GET", "catalogue/", self.catalogue),
            ("GET", "played/<slug:slug>/", self.played),
            ("GET", "versions/<slug:slug>/list/", self.versions),
            ("GET", "versions/<slug:slug>/<int:key>/", self.version),
            ("POST", "create/", self.create),
            ("POST", "save/", self.save),
            ("POST", "set-aside/", self.set_aside),
            ("POST", "check/", self.check),
            ("POST", "publish/", self.publish),
            ("POST", "playtest/", self.playtest),
            ("POST", "import/", self.read_map),
            ("POST", "import-campaign/", self.read_file),
            ("POST", "export/", self.write_file),
            ("POST", "upload/", self.upload),
        ]

    def gone(self) -> str:
        return _("That campaign, map or version is gone.")

    def catalogue(self, request: HttpRequest) -> Json:
        return maker_facts.catalogue()

    def played(self, request: HttpRequest, slug: str) -> Json:
        """A map of the site's, on which a portal's arrival tile is chosen."""
        row = get_object_or_404(models.Map, pk=slug, published=True)
        return {"blueprint": map_publishing.published(row).json}

    def versions(self, request: HttpRequest, slug: str) -> Json:
        self.need_to_view(request)
        row = get_object_or_404(models.Campaign, pk=slug)
        shipped = set(row.versions.filter(shipped=True, author=None).values_list("pk", flat=True))
        source = {"by": _("Came with the game")}
        versions = editor_facts.versions(row)
        return {"versions": [it | source if it["id"] in shipped else it for it in versions]}

    def version(self, request: HttpRequest, slug: str, key: int) -> Json:
        self.need_to_view(request)
        return {"campaign": get_object_or_404(models.CampaignVersion, campaign=slug, pk=key).data}

    def create(self, request: HttpRequest) -> Json:
        need(self.admin.has_add_permission(request))
        asked = read(request.body, Create)
        if asked.exact and (other := models.Campaign.objects.filter(pk=asked.slug).first()):
            message = _(
                "This site has that campaign already, as “%(name)s”. "
                "Open it, and import the file there."
            )
            raise BadFile(message % {"name": other.name})
        slug = asked.slug if asked.exact else drafts.free_slug(asked.slug)
        drafts.save(slug, asked.campaign, _author(request), stamps.NEW)
        row = models.Campaign.objects.get(pk=slug)
        self.admin.log_addition(request, row, _("Saved a draft."))
        return {"standing": maker_facts.standing(row)}

    def save(self, request: HttpRequest) -> Json:
        """Not logged, since the page saves after every few edits."""
        save = self._read_save(request)
        with _refusing_conflicts(save.slug):
            stamp = drafts.save(save.slug, save.campaign, _author(request), save.stamp)
        return _standing(save.slug, stamp)

    def set_aside(self, request: HttpRequest) -> Json:
        """Keeps the page's work in the history, before a file or a version takes its place."""
        need(self.admin.has_change_permission(request))
        asked = read(request.body, SetAside)
        row = get_object_or_404(models.Campaign, pk=asked.slug)
        drafts.set_aside(row, asked.campaign, _author(request))
        return {}

    def check(self, request: HttpRequest) -> Json:
        self.need_to_view(request)
        try:
            campaign = reading.read(read(request.body, Work).campaign)
        except reading.BadCampaign as bad:
            return maker_facts.report(Report("faulty", bad.findings))
        return maker_facts.report(checking.check(campaign).report)

    def publish(self, request: HttpRequest) -> Json:
        save = self._read_save(request)
        checked = checking.check(_whole(save.campaign | {"slug": save.slug}))
        if checked.report.verdict != "proved":
            raise _faulty(checked.report)
        with _refusing_conflicts(save.slug):
            version = publishing.publish(checked, _author(request), save.stamp)
        done = _("Published version %(n)s.") % {"n": version.number}
        self.admin.log_change(request, version.campaign, done)
        notes = [wording.rename(it) for it in checked.renames]
        return _standing(save.slug, version.campaign.stamp) | {"message": done, "notes": notes}

    def playtest(self, request: HttpRequest) -> Json:
        self.need_to_edit(request)
        trial = read(request.body, Trial)
        campaign, site = _whole(trial.campaign), stories.site()
        if mistakes := references.mistakes(campaign, site):
            raise _faulty(Report("faulty", mistakes))
        quest = campaign.quests.get(trial.quest)
        if trial.quest and (not quest or trial.step >= len(quest.steps)):
            raise BadFile(_("The campaign has no such step."))
        step = (trial.quest, trial.step) if quest else None
        url = playtest.start(campaign, site, _author(request), step, trial.level, trial.look)
        return {"url": url}

    def read_map(self, request: HttpRequest) -> Json:
        self.need_to_edit(request)
        return map_import.preview(request, in_campaign=True)

    def read_file(self, request: HttpRequest) -> Json:
        """Stores only its pictures."""
        self.need_to_edit(request)
        campaign, notes = importing.for_draft(_file(request))
        return {"campaign": campaign, "notes": notes, "catalogue": maker_facts.catalogue()}

    def write_file(self, request: HttpRequest) -> Json:
        self.need_to_view(request)
        export = read(request.body, Export)
        write = exporting.as_zip if export.format == "zip" else exporting.as_toml
        file, notes = write(_whole(export.campaign))
        data = file.encode() if isinstance(file, str) else file
        return {"base64": b64encode(data).decode(), "notes": notes}

    def upload(self, request: HttpRequest) -> Json:
        self.need_to_edit(request)
        name = uploads.keep(_file(request))
        return {"name": name, "catalogue": maker_facts.catalogue()}

    def _read_save(self, request: HttpRequest) -> Save:
        self.need_to_edit(request)
        save = read(request.body, Save)
        stored = models.Campaign.objects.filter(pk=save.slug).exists()
        need(
            (self.admin.has_change_permission if stored else self.admin.has_add_permission)(request)
        )
        return save


@contextmanager
def _refusing_conflicts(slug: str) -> Iterator[None]:
    try:
        yield
    except stamps.Conflict as conflict:
        theirs = maker_facts.current(models.Campaign.objects.get(pk=slug))
        message = _("The campaign has been saved since you opened it.")
        raise overtaken(conflict, message, theirs) from None


def _standing(slug: str, stamp: int) -> Json:
    """With the stamp of this save, for another may have followed it already."""
    row = models.Campaign.objects.get(pk=slug)
    return {"standing": maker_facts.standing(row) | {"stamp": stamp}}


def _whole(data: Json) -> Campaign:
    try:
        return reading.read(data)
    except reading.BadCampaign as bad:
        raise _faulty(Report("faulty", bad.findings)) from None


def _faulty(report: Report) -> Refused:
    return Refused(400, _("The campaign has faults."), report=maker_facts.report(report))


def _file(request: HttpRequest) -> bytes:
    if not (file := request.FILES.get("file")):
        raise BadFile(_("Choose a file."))
    data: bytes = file.read()
    return data


def _author(request: HttpRequest) -> Player:
    return cast(Player, request.user)
