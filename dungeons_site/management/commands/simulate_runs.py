from typing import Any

from django.core.management import CommandError, CommandParser
from msgspec import ValidationError

from dungeons_site.management import runs_table
from dungeons_site.management.console import speak_utf8
from dungeons_site.management.simulating import SimulationCommand, progress, whole
from game.forest import loading
from game.forest.rules.names import LEVELS, PARTY
from game.forest.simulation import Series

MOST_RUNS = 10_000


class Command(SimulationCommand):
    help = "Let bots play The Forest with the site's numbers, and show how they fare."

    def add_arguments(self, parser: CommandParser) -> None:
        super().add_arguments(parser)
        add = parser.add_argument
        add("--runs", type=whole(1, MOST_RUNS), default=20, help="by default 20")
        add("--party", type=whole(1, PARTY), default=1, help="bots in each run, by default 1")
        add(
            "--level",
            type=whole(1, LEVELS),
            default=1,
            help="where they start, with a pick by lot for each totem before it",
        )
        add("--standing", action="store_true", help="the bots stand still")

    def handle(
        self, *args: Any, runs: int, seed: int, party: int, level: int, **options: Any
    ) -> None:
        speak_utf8()
        self.prepare_database()
        try:
            series = Series(loading.content(), str(seed), party, level, options["standing"])
            results = progress(series.run(runs, min(options["jobs"], runs)), runs, "run")
        except KeyboardInterrupt:
            raise CommandError("Stopped.") from None
        except ValidationError as error:
            raise CommandError(f"The site's numbers cannot be played: {error}") from None
        self.stdout.write("\n".join(runs_table.lines(series, results)))
