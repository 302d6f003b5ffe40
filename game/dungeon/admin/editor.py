"""The map editor's requests. Each is answered in JSON, and a refusal has a `message`."""

from collections.abc import Callable
from pathlib import PureWindowsPath
from typing import Annotated, Any, Literal, TypeVar, cast

import msgspec
from django.contrib import admin
from django.http import Http404, HttpRequest, JsonResponse
from django.shortcuts import get_object_or_404
from django.urls import URLPattern, path
from django.utils.translation import gettext as _
from django.views.decorators.http import require_http_methods

from accounts.models import Player
from game.core.contract import Json
from game.dungeon import models, playtest
from game.dungeon.admin import editor_facts
from game.dungeon.files.maps import lost_by_export, lost_by_import, read_map, write_map
from game.dungeon.files.reading import ENCODINGS
from game.dungeon.files.sketch import Choice
from game.dungeon.looks import LOOKS
from game.dungeon.maps import publishing
from game.dungeon.maps.blueprint import BadMap, Blueprint, Level, Slug
from game.dungeon.rules.layout import MARKS
from game.workshop.files import FILE_BYTES, BadFile

T = TypeVar("T")


class Save(msgspec.Struct, forbid_unknown_fields=True):
    slug: Slug
    blueprint: Any
    stamp: Annotated[int, msgspec.Meta(ge=0)] | None
    """None overrules whatever has been saved since."""


class Trial(msgspec.Struct, forbid_unknown_fields=True):
    slug: Slug
    blueprint: Any
    level: Level
    look: str = ""

    def __post_init__(self) -> None:
        if self.look not in ("", *LOOKS):
            raise ValueError("unknown class")


class Import(msgspec.Struct, forbid_unknown_fields=True):
    base: dict[str, Any] | None = None
    """The map in the editor, whose settings stay. It may have no name yet."""
    choice: Choice = Choice()
    name: str = ""
    encoding: str = ""

    def __post_init__(self) -> None:
        marks = {*self.choice.layers.values(), *self.choice.tiles.values()}
        if marks - set(MARKS) or self.encoding not in ("", *ENCODINGS):
            raise ValueError("unknown mark or encoding")


class Export(msgspec.Struct, forbid_unknown_fields=True):
    blueprint: Any
    format: Literal["text", "tmj"]


class Refused(Exception):
    def __init__(self, status: int, message: str, **more: Any) -> None:
        self.response = JsonResponse({"message": message, **more}, status=status)


class Endpoints:
    def __init__(self, maps: admin.ModelAdmin[models.Map]) -> None:
        self._maps = maps

    def urls(self) -> list[URLPattern]:
        routes: list[tuple[str, str, Callable[..., Json]]] = [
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
        guard = self._maps.admin_site.admin_view
        return [
            path(f"editor/{route}", guard(require_http_methods([method])(self._view(answer))))
            for method, route, answer in routes
        ]

    def catalogue(self, request: HttpRequest) -> Json:
        return editor_facts.catalogue()

    def played(self, request: HttpRequest, slug: str) -> Json:
        """Another map, on which a portal's arrival tile is chosen."""
        row = get_object_or_404(models.Map, pk=slug)
        if not row.published:
            _need(self._maps.has_view_or_change_permission(request))
        blueprint = publishing.published(row) if row.published else publishing.latest(row)
        return {"blueprint": blueprint.json}

    def versions(self, request: HttpRequest, slug: str) -> Json:
        _need(self._maps.has_view_or_change_permission(request))
        return {"versions": editor_facts.versions(get_object_or_404(models.Map, pk=slug))}

    def version(self, request: HttpRequest, slug: str, key: int) -> Json:
        _need(self._maps.has_view_or_change_permission(request))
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
        self._need_to_edit(request)
        trial = _read(request.body, Trial)
        blueprint, tester = Blueprint.read(trial.blueprint), cast(Player, request.user)
        return {"url": playtest.start(trial.slug, blueprint, tester, trial.level, trial.look)}

    def read_file(self, request: HttpRequest) -> Json:
        """Saves nothing: the admin sees the result first."""
        self._need_to_edit(request)
        asked = _read(request.POST.get("options", "{}"), Import)
        if not (file := request.FILES.get("file")):
            raise BadFile(_("Choose a file, or paste a map."))
        others = {it.name: it.read(FILE_BYTES) for it in request.FILES.getlist("others")}
        data, choice = file.read(FILE_BYTES + 1), asked.choice
        reading = read_map(
            data, choice, asked.encoding, lambda it: others.get(PureWindowsPath(it).name)
        )
        sketch = reading.sketch
        answer: Json = {"rows": sketch.rows, "report": reading.report, "notes": sketch.notes}
        # They are large, and the page keeps them while the admin chooses.
        answer |= {"options": sketch.options} if choice == Choice() else {}
        base = _base(asked.base)
        try:
            blueprint = reading.blueprint(base, asked.name)
        except BadFile as unusable:
            return answer | {"problem": str(unusable)}
        notes = [*lost_by_import(base, blueprint), *sketch.notes]
        return answer | {"blueprint": blueprint.json, "notes": notes}

    def write_file(self, request: HttpRequest) -> Json:
        export = _read(request.body, Export)
        blueprint, format = Blueprint.read(export.blueprint), export.format
        return {"text": write_map(blueprint, format), "notes": lost_by_export(blueprint, format)}

    def _store(self, request: HttpRequest, write: Callable[..., tuple[int, str]]) -> Json:
        self._need_to_edit(request)
        save = _read(request.body, Save)
        # A new map's stamp can never write over a map that exists.
        new = save.stamp == publishing.NEW or not models.Map.objects.filter(pk=save.slug).exists()
        _need((self._maps.has_add_permission if new else self._maps.has_change_permission)(request))
        try:
            stamp, done = write(save.slug, Blueprint.read(save.blueprint), request.user, save.stamp)
        except publishing.Conflict as conflict:
            theirs = editor_facts.current(models.Map.objects.get(pk=save.slug))
            theirs |= {"by": conflict.by and conflict.by.username, "at": conflict.at}
            message = _("The map has been saved since you opened it.")
            raise Refused(409, message, theirs=theirs) from None
        row = models.Map.objects.get(pk=save.slug)
        (self._maps.log_addition if new else self._maps.log_change)(request, row, done)
        # The stamp of this save, for another may have followed it already.
        return {"message": done, "standing": editor_facts.standing(row) | {"stamp": stamp}}

    def _need_to_edit(self, request: HttpRequest) -> None:
        _need(self._maps.has_add_permission(request) or self._maps.has_change_permission(request))

    def _view(self, answer: Callable[..., Json]) -> Callable[..., JsonResponse]:
        def view(request: HttpRequest, **parts: Any) -> JsonResponse:
            maps = self._maps
            try:
                may_look = maps.has_view_or_change_permission(request)
                _need(may_look or maps.has_add_permission(request))
                return JsonResponse(answer(request, **parts))
            except (BadMap, BadFile) as bad:
                return JsonResponse({"message": str(bad)}, status=400)
            except Http404:
                return JsonResponse({"message": _("That map or version is gone.")}, status=404)
            except Refused as refused:
                return refused.response

        return view


def _base(given: dict[str, Any] | None) -> Blueprint | None:
    if given is None or str(given.get("name", "")).strip():
        return None if given is None else Blueprint.read(given)
    return msgspec.structs.replace(Blueprint.read(given | {"name": "?"}), name="")


def _need(permitted: bool) -> None:
    if not permitted:
        raise Refused(403, _("You do not have the permission to do that."))


def _read(body: bytes | str, shape: type[T]) -> T:
    try:
        return msgspec.json.decode(body, type=shape)
    except (msgspec.DecodeError, UnicodeError, RecursionError) as error:
        raise Refused(400, _("This request is malformed: %(why)s.") % {"why": error}) from None
