"""The map editor's requests."""

from collections.abc import Callable
from typing import Any, Literal, cast

import msgspec
from django.http import HttpRequest
from django.shortcuts import get_object_or_404
from django.utils.translation import gettext as _

from accounts.models import Player
from game.core.contract import Json
from game.dungeon import models, playtest, stamps
from game.dungeon.admin import editor_facts, map_import
from game.dungeon.admin.endpoints import JsonEndpoints, Route, Stamp, need, overtaken, read
from game.dungeon.files.maps import lost_by_export, write_map
from game.dungeon.looks import LOOKS
from game.dungeon.maps import publishing
from game.dungeon.maps.blueprint import Blueprint, Level, Slug


class Save(msgspec.Struct, forbid_unknown_fields=True):
    slug: Slug
    blueprint: Any
    stamp: Stamp


class Trial(msgspec.Struct, forbid_unknown_fields=True):
    slug: Slug
    blueprint: Any
    level: Level
    look: str = ""

    def __post_init__(self) -> None:
        if self.look not in ("", *LOOKS):
            raise ValueError("unknown class")


class Export(msgspec.Struct, forbid_unknown_fields=True):
    blueprint: Any
    format: Literal["text", "tmj"]


class Endpoints(JsonEndpoints):
    def routes(self) -> list[Route]:
        return [
            ("GET", "catalogue/", self.catalogue),
            ("GET", "played/<slug:slug>/", self.played),
            ("GET", "versions/<slug:slug>/list/", self.versions),
            ("GET", "versions/<slug:slug>/<int:key>/", self.version),
            ("POST", "save/", self.save),
            ("POST", "publish/", self.publish),
            ("POST", "playtest/", self.playtest),
            ("POST", "import/", self.read_file),
            ("POST", "export/", self.write_file),
        ]

    def gone(self) -> str:
        return _("That map or version is gone.")

    def catalogue(self, request: HttpRequest) -> Json:
        return editor_facts.catalogue()

    def played(self, request: HttpRequest, slug: str) -> Json:
        """Another map, on which a portal's arrival tile is chosen."""
        row = get_object_or_404(models.Map, pk=slug)
        if not row.published:
            self.need_to_view(request)
        blueprint = publishing.published(row) if row.published else publishing.latest(row)
        return {"blueprint": blueprint.json}

    def versions(self, request: HttpRequest, slug: str) -> Json:
        self.need_to_view(request)
        return {"versions": editor_facts.versions(get_object_or_404(models.Map, pk=slug))}

    def version(self, request: HttpRequest, slug: str, key: int) -> Json:
        self.need_to_view(request)
        row = get_object_or_404(models.MapVersion, map=slug, pk=key)
        return {"blueprint": Blueprint.read(row.blueprint).json}

    def save(self, request: HttpRequest) -> Json:
        def write(*work: Any) -> tuple[int, str]:
            return publishing.save_draft(*work), _("Saved a draft.")

        return self._store(request, write)

    def publish(self, request: HttpRequest) -> Json:
        def write(*work: Any) -> tuple[int, str]:
            version = publishing.publish(*work)
            return version.map.stamp, _("Published version %(n)s.") % {"n": version.number}

        return self._store(request, write)

    def playtest(self, request: HttpRequest) -> Json:
        self.need_to_edit(request)
        trial = read(request.body, Trial)
        blueprint, tester = Blueprint.read(trial.blueprint), cast(Player, request.user)
        return {"url": playtest.start(trial.slug, blueprint, tester, trial.level, trial.look)}

    def read_file(self, request: HttpRequest) -> Json:
        self.need_to_edit(request)
        return map_import.preview(request)

    def write_file(self, request: HttpRequest) -> Json:
        export = read(request.body, Export)
        blueprint, format = Blueprint.read(export.blueprint), export.format
        return {"text": write_map(blueprint, format), "notes": lost_by_export(blueprint, format)}

    def _store(self, request: HttpRequest, write: Callable[..., tuple[int, str]]) -> Json:
        self.need_to_edit(request)
        save = read(request.body, Save)
        # A new map's stamp can never write over a map that exists.
        new = save.stamp == stamps.NEW or not models.Map.objects.filter(pk=save.slug).exists()
        need((self.admin.has_add_permission if new else self.admin.has_change_permission)(request))
        try:
            stamp, done = write(save.slug, Blueprint.read(save.blueprint), request.user, save.stamp)
        except stamps.Conflict as conflict:
            theirs = editor_facts.current(models.Map.objects.get(pk=save.slug))
            message = _("The map has been saved since you opened it.")
            raise overtaken(conflict, message, theirs) from None
        row = models.Map.objects.get(pk=save.slug)
        (self.admin.log_addition if new else self.admin.log_change)(request, row, done)
        # The stamp of this save, for another may have followed it already.
        return {"message": done, "standing": editor_facts.standing(row) | {"stamp": stamp}}
