from argparse import ArgumentTypeError
from contextlib import suppress
from functools import partial
from pathlib import Path, PureWindowsPath
from typing import Any, get_args

from django.core.management import CommandError, CommandParser

from dungeons_site.management.base import SiteCommand
from dungeons_site.management.console import speak_utf8
from game.dungeon.files.map_slugs import slug_for
from game.dungeon.files.maps import Reading, lost_by_import, read_map
from game.dungeon.files.reading import excerpt
from game.dungeon.files.sketch import Choice, Sketch, listed
from game.dungeon.maps import checks, publishing
from game.dungeon.maps.blueprint import BadMap, Blueprint
from game.dungeon.maps.surroundings import Surroundings
from game.dungeon.maps.thing_checks import thing_problems
from game.dungeon.models import Draft, Map
from game.dungeon.rules.layout import MARKS, OBSTACLE, Layout
from game.dungeon.rules.shapes import Rules
from game.workshop.files import FILE_BYTES, BadFile

_TILED_SUFFIXES = (".tsx", ".tsj", ".tx", ".tj", ".json", ".xml")
_MEANINGS = dict(
    zip(("floor", "obstacle", "minion", "treasure", "arrival", "down", "up"), MARKS, strict=True)
)


class Command(SiteCommand):
    help = "Read a text or Tiled map, draw it, and publish it."

    def add_arguments(self, parser: CommandParser) -> None:
        parser.add_argument("file", type=Path, metavar="FILE")
        parser.add_argument("--slug", metavar="S", help="by default, from the file's name")
        parser.add_argument(
            "--rules",
            choices=get_args(Rules),
            help="by default the file's, or else the replaced map's, or else classic",
        )
        for flag, metavar, what in (
            ("--obstacles", "LAYER", "a Tiled layer or group"),
            ("--obstacle-tile", "TILESET:ID", "a Tiled tile"),
        ):
            about = f"{what} that is an obstacle; may be repeated"
            parser.add_argument(flag, action="append", default=[], metavar=metavar, help=about)
        for flag, metavar in ("--layer", "LAYER=MEANING"), ("--tile", "TILESET:ID=MEANING"):
            about = f"what it is, whatever the file says: {', '.join(_MEANINGS)}; may be repeated"
            parser.add_argument(
                flag, action="append", default=[], type=_meaning, metavar=metavar, help=about
            )
        parser.add_argument("--encoding", default="", help="such as cp1251; by default, detected")
        parser.add_argument("--dry-run", action="store_true", help="only draw the map and report")

    def handle(
        self, *args: Any, file: Path, slug: str | None, dry_run: bool, **options: Any
    ) -> None:
        speak_utf8()
        slug = slug_for(file.stem) if slug is None else slug
        choice = Choice(
            dict(options["layer"]) | dict.fromkeys(options["obstacles"], OBSTACLE),
            dict(options["tile"]) | dict.fromkeys(options["obstacle_tile"], OBSTACLE),
        )
        try:
            data = _read(file)
        except OSError as error:
            raise CommandError(
                f"Cannot read {excerpt(str(file), 300)}: {error.strerror}."
            ) from None
        self.prepare_database()
        try:
            publishing.check_slug(slug)
            reading = read_map(data, choice, options["encoding"], partial(_beside, file))
            if options["rules"]:
                reading = reading.under(options["rules"])
            if question := reading.sketch.question:
                raise CommandError(f"{question} {_how_to_choose(reading.sketch)}")
            # A dry run is how one sees what a choice of obstacles covers, even if that is all.
            if dry_run and choice != Choice() and not Layout(reading.sketch.rows).floor:
                self._show(reading, ["The map has no floor. It cannot be published."], dry_run)
            else:
                self._import(reading, slug, file.stem, dry_run)
        except (BadFile, BadMap) as error:
            raise CommandError(error) from None

    def _import(self, reading: Reading, slug: str, name: str, dry_run: bool) -> None:
        base = None
        if row := Map.objects.filter(pk=slug).first():
            base = publishing.published(row) if row.published else publishing.latest(row)
        blueprint = reading.blueprint(base, name)
        site = Surroundings.of(slug)
        found = [*checks.problems(blueprint, site.maps), *thing_problems(blueprint, slug, site)]
        remarks = [*lost_by_import(base, blueprint), *map(str, found)]
        if unknown := _slugs(blueprint) - _slugs(publishing.without_the_missing(blueprint)):
            remarks.append(f"Not on this site, and left out: {listed(sorted(unknown), most=20)}.")
        try:
            blueprint.check_playable()
        except BadMap as crowded:
            if not dry_run:
                raise
            remarks.append(f"{crowded} It cannot be published.")
        self._show(reading, remarks, dry_run)
        if not dry_run:
            had_draft = Draft.objects.filter(map=slug).exists()
            version = publishing.publish(slug, blueprint)
            if had_draft:
                self._remark("The map's draft was set aside among its versions.")
            size = f"{len(blueprint.rows[0])}×{len(blueprint.rows)}"
            rules = ", with Adventure's rules" * (blueprint.rules == "adventure")
            self.stdout.write(f"Published {slug}, {size}, as version {version.number}{rules}.")

    def _show(self, reading: Reading, remarks: list[str], dry_run: bool) -> None:
        """Standard output holds only the result, which for a dry run is the grid."""
        (self.stdout.write if dry_run else self._remark)(Layout(reading.sketch.rows).text)
        for line in (*reading.report, *reading.sketch.notes, *remarks):
            self._remark(line)

    def _remark(self, text: str) -> None:
        self.stderr.write(text, style_func=str)


def _meaning(argument: str) -> tuple[str, str]:
    name, _sign, word = argument.rpartition("=")
    if not name or word.lower() not in _MEANINGS:
        raise ArgumentTypeError(f"write NAME=MEANING, with one of {', '.join(_MEANINGS)}")
    return name, _MEANINGS[word.lower()]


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


def _how_to_choose(sketch: Sketch) -> str:
    return (
        "Name an obstacle with --obstacles LAYER or --obstacle-tile (the commonest: "
        f"{listed(sketch.options['tiles'], most=5)}), or what is none with --layer LAYER=floor or "
        "--tile TILE=floor. Add --dry-run to look first."
    )


def _slugs(blueprint: Blueprint) -> set[str]:
    of_spots = (slug for spot in blueprint.spots for slug in (spot.minion, spot.item, spot.to))
    named = (blueprint.down_to, blueprint.up_to, *blueprint.minions, *blueprint.loot, *of_spots)
    return set(filter(None, named))
