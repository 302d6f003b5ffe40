from contextlib import suppress
from functools import partial
from pathlib import Path, PureWindowsPath
from typing import Any

from django.core.management import CommandError, CommandParser
from django.db import DatabaseError

from dungeons_site.management.base import SiteCommand
from dungeons_site.management.console import speak_utf8
from game.dungeon.files.map_slugs import slug_for
from game.dungeon.files.maps import Choice, NeedsChoice, NoFloor, read_map, write_map
from game.dungeon.files.reading import excerpt
from game.dungeon.files.sketch import listed
from game.dungeon.maps import checks, publishing
from game.dungeon.maps.blueprint import BadMap, Blueprint
from game.dungeon.models import Draft, Map
from game.dungeon.rules.layout import Layout
from game.workshop.files import FILE_BYTES, BadFile

_TILED_SUFFIXES = (".tsx", ".tsj", ".tx", ".tj", ".json", ".xml")


class Command(SiteCommand):
    help = "Read a text or Tiled map and publish it."

    def add_arguments(self, parser: CommandParser) -> None:
        parser.add_argument("file", type=Path, metavar="FILE")
        parser.add_argument("--slug", metavar="S", help="by default, from the file's name")
        for flag, metavar, what in (
            ("--obstacles", "LAYER", "a Tiled layer or group"),
            ("--obstacle-tile", "TILESET:ID", "a Tiled tile"),
        ):
            about = f"{what} that is an obstacle; may be repeated"
            parser.add_argument(flag, action="append", default=[], metavar=metavar, help=about)
        parser.add_argument("--dry-run", action="store_true", help="only print the text grid")

    def handle(
        self, *args: Any, file: Path, slug: str | None, dry_run: bool, **options: Any
    ) -> None:
        speak_utf8()
        slug = slug_for(file.stem) if slug is None else slug
        choice = Choice(tuple(options["obstacles"]), tuple(options["obstacle_tile"]))
        try:
            data = _read(file)
        except OSError as error:
            raise CommandError(
                f"Cannot read {excerpt(str(file), 300)}: {error.strerror}."
            ) from None
        self.prepare_database()
        try:
            self._import(file, data, slug, choice, dry_run)
        except NeedsChoice as question:
            raise CommandError(f"{question} {_how_to_choose(question)}") from None
        except NoFloor as walls:
            # A dry run is how one sees what a choice of obstacles covers, even if that is all.
            if not dry_run or choice == Choice():
                raise CommandError(walls) from None
            self._remark(f"{walls} It cannot be published.")
            self.stdout.write(Layout(walls.rows).text)
        except (BadFile, BadMap) as error:
            raise CommandError(error) from None
        except DatabaseError as error:
            raise CommandError(f"Cannot use the database: {error}".splitlines()[0]) from None

    def _import(self, file: Path, data: bytes, slug: str, choice: Choice, dry_run: bool) -> None:
        publishing.check_slug(slug)
        base = None
        if row := Map.objects.filter(pk=slug).first():
            base = publishing.published(row) if row.published else publishing.latest(row)
        reading = read_map(data, choice, base, name=file.stem, beside=partial(_beside, file))
        blueprint = reading.blueprint
        others = set(
            Map.objects.filter(published=True).exclude(pk=slug).values_list("pk", flat=True)
        )
        remarks = [*reading.notes, *map(str, checks.problems(blueprint, others))]
        if unknown := _slugs(blueprint) - _slugs(publishing.without_the_missing(blueprint)):
            remarks.append(f"Not on this site, and left out: {listed(sorted(unknown), most=20)}.")
        if dry_run:
            try:
                blueprint.check_playable()
            except BadMap as crowded:
                remarks.append(f"{crowded} It cannot be published.")
            result = write_map(blueprint, "text")
        else:
            if Draft.objects.filter(map=slug).exists():
                remarks.append("The map's draft was set aside among its versions.")
            version = publishing.publish(slug, blueprint)
            size = f"{len(blueprint.rows[0])}×{len(blueprint.rows)}"
            result = f"Published {slug}, {size}, as version {version.number}."
        for remark in remarks:
            self._remark(remark)
        self.stdout.write(result)

    def _remark(self, text: str) -> None:
        self.stderr.write(text, style_func=str)


def _read(file: Path) -> bytes:
    with file.open("rb") as source:
        return source.read(FILE_BYTES + 1)


def _beside(map_file: Path, name: str) -> bytes | None:
    """A tileset or template by its path from the map, or else in the map's own folder."""
    path = PureWindowsPath(name)  # Which takes either kind of slash.
    if path.suffix.lower() not in _TILED_SUFFIXES:
        return None
    for parts in [(path.name,)] if path.anchor else [path.parts, (path.name,)]:
        file = map_file.parent.joinpath(*parts)
        with suppress(OSError, ValueError):
            if file.is_file() and file.stat().st_size <= FILE_BYTES:
                return _read(file)
    return None


def _how_to_choose(question: NeedsChoice) -> str:
    how = "Name one with --obstacles LAYER"
    if question.tiles:
        tiles = listed((tile.key for tile in question.tiles), most=5)
        how += f", or a tile with --obstacle-tile (the commonest: {tiles})"
    return how + "."


def _slugs(blueprint: Blueprint) -> set[str]:
    of_spots = (slug for spot in blueprint.spots for slug in (spot.minion, spot.item, spot.to))
    named = (blueprint.down_to, blueprint.up_to, *blueprint.minions, *blueprint.loot, *of_spots)
    return set(filter(None, named))
