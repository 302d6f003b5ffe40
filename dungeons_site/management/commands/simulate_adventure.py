from typing import Any

from django.core.management import CommandError, CommandParser

from dungeons_site.management.console import speak_utf8
from dungeons_site.management.simulating import SimulationCommand, progress, whole
from game.dungeon import models, simulation
from game.dungeon.maps import publishing
from game.dungeon.rules.adventure.bots import measures
from game.dungeon.rules.adventure.bots.study import Study

MOST_RUNS = 1000


class Command(SimulationCommand):
    help = "Let bots play the site's Adventure maps and bosses, and show whether balance holds."

    def add_arguments(self, parser: CommandParser) -> None:
        super().add_arguments(parser)
        parser.add_argument(
            "--runs",
            type=whole(1, MOST_RUNS),
            default=simulation.BOSS_RUNS,
            help=f"fights with each boss for each size of party, by default {simulation.BOSS_RUNS}."
            " Each class clears each map a fifth as often",
        )
        only = parser.add_mutually_exclusive_group()
        only.add_argument("--map", metavar="SLUG", help="only this map and its bosses")
        only.add_argument("--boss", metavar="SLUG", help="only this boss")
        parser.add_argument("--draft", action="store_true", help="play the map's draft")

    def handle(self, *args: Any, seed: int, runs: int, jobs: int, **options: Any) -> None:
        speak_utf8()
        if options["draft"] and options["map"] is None:
            raise CommandError("--draft needs --map.")
        self.prepare_database()
        try:
            study = _study(options["map"], options["draft"], options["boss"], str(seed), runs)
            total = len(study.trials)
            rows = study.table(progress(study.run(min(jobs, total)), total, "run"))
        except simulation.CannotSimulate as error:
            raise CommandError(error) from None
        except KeyboardInterrupt:
            raise CommandError("Stopped.") from None
        self.stdout.write("\n".join([f"{total:,} runs, seed {seed}", *measures.lines(rows)]))


def _study(slug: str | None, draft: bool, boss: str | None, seed: str, runs: int) -> Study:
    if boss is not None:
        return simulation.of_boss(boss, seed, runs)
    if slug is None:
        return simulation.of_site(seed, runs)
    maps = {row.slug: row for row in models.Map.objects.order_by("pk")}
    if not (row := maps.get(slug)):
        raise CommandError(f"There is no map {slug}. There are: {', '.join(maps)}.")
    if draft and not models.Draft.objects.filter(map=row).exists():
        raise CommandError(f"The map {slug} has no draft.")
    if not (draft or row.published):
        raise CommandError(f"The map {slug} is not published. Add --draft to play its draft.")
    blueprint = publishing.latest(row) if draft else publishing.published(row)
    return simulation.of_map(slug, blueprint, seed, runs)
