from dataclasses import replace
from typing import Any

from django.core.management import CommandError, CommandParser

from dungeons_site.management.console import speak_utf8
from dungeons_site.management.simulating import SimulationCommand, progress, whole
from game.dungeon import simulation
from game.dungeon.campaigns import stories
from game.dungeon.rules.adventure.bots import measures
from game.dungeon.rules.adventure.bots.pacing import Pacing

MOST_RUNS = 1000


class Command(SimulationCommand):
    help = "Let bots play a campaign from start to end, and show its pace and its bosses' bounds."

    def add_arguments(self, parser: CommandParser) -> None:
        super().add_arguments(parser)
        parser.add_argument("slug", help="a published campaign")
        parser.add_argument(
            "--runs",
            type=whole(1, MOST_RUNS),
            default=simulation.BOSS_RUNS,
            help=f"fights with each boss for each size of party, by default {simulation.BOSS_RUNS}",
        )
        parser.add_argument(
            "--chapters", type=whole(1, 1000), default=1000, help="stop after so many bosses"
        )
        parser.add_argument("--only", choices=["pace", "bosses"], help="one of the two parts")

    def handle(self, *args: Any, slug: str, seed: int, jobs: int, **options: Any) -> None:
        speak_utf8()
        self.prepare_database()
        if not (story := stories.story(slug)):
            known = ", ".join(it.slug for it in stories.every()) or "none"
            raise CommandError(f"No published campaign has the slug {slug}. There are: {known}.")
        journey, study = simulation.of_campaign(story, str(seed), options["runs"])
        self.stdout.write(f"{story.campaign.name}, seed {seed}")
        try:
            if options["only"] != "bosses":
                pacing = Pacing.of(replace(journey, most_chapters=options["chapters"]))
                logs = progress(pacing.run(jobs), len(pacing.journeys), "journey")
                self.stdout.write("\n".join(pacing.lines(logs)))
            if options["only"] != "pace" and study.trials:
                rows = study.table(progress(study.run(jobs), len(study.trials), "fight"))
                self.stdout.write("\n".join(measures.lines(rows)))
        except KeyboardInterrupt:
            raise CommandError("Stopped.") from None
