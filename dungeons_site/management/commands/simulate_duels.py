import re
from argparse import ArgumentTypeError
from collections import Counter
from collections.abc import Sequence
from textwrap import shorten
from typing import Any, get_args

from django.core.management import CommandError, CommandParser

from dungeons_site.management import balance_table
from dungeons_site.management.console import speak_utf8
from dungeons_site.management.simulating import SimulationCommand, progress, whole
from game.duel import loading
from game.duel.balance import tally
from game.duel.models import Simulation
from game.duel.rules.cards import Card
from game.duel.rules.commands import Level
from game.duel.simulation import Series, deck_with

MOST_MATCHES = 200_000


class Command(SimulationCommand):
    help = "Play the computer against itself with the site's duel cards, and show their win rates."

    def add_arguments(self, parser: CommandParser) -> None:
        super().add_arguments(parser)
        add = parser.add_argument
        add("--matches", type=whole(1, MOST_MATCHES), default=5000, help="by default 5000")
        for side in "first", "second":
            said = f"the level of the player who goes {side}, by default hard"
            add(f"--{side}", choices=get_args(Level), default="hard", help=said)
        add(
            "--with",
            dest="trials",
            type=_trial,
            action="append",
            default=[],
            metavar="SLUG=COPIES",
            help="try the deck with this many of a saved card; the cards with the most copies "
            "make room. May be repeated",
        )

    def handle(
        self, *args: Any, matches: int, seed: int, first: Level, second: Level, **options: Any
    ) -> None:
        speak_utf8()
        trials: list[tuple[str, int]] = options["trials"]
        title = f"{first} against {second}, {matches:,} matches, seed {seed}"
        if trials:
            title += ", with " + ", ".join(f"{slug}={copies}" for slug, copies in trials)
        self.prepare_database()
        try:
            series = Series(self._deck(trials), loading.settings(), (first, second), str(seed))
            running = series.run(matches, min(options["jobs"], matches))
            results = progress(running, matches, "match")
            balance = tally(result.outcome for result in results)
            self.stdout.write("\n".join([title, *balance_table.lines(series, results, balance)]))
            Simulation.objects.create(title=shorten(title, 200), balance=balance.json)
        except KeyboardInterrupt:
            raise CommandError("Stopped. Nothing was saved.") from None
        self.stdout.write("Saved for the admin's balance page.")

    def _deck(self, trials: Sequence[tuple[str, int]]) -> list[Card]:
        cards, standard = loading.cards(), loading.deck()
        wanted: dict[Card, int] = {}
        for slug, copies in trials:
            if slug not in cards:
                raise CommandError(
                    f"There is no card {slug}. There are: {', '.join(sorted(cards))}."
                )
            if cards[slug] in wanted:
                raise CommandError(f"--with names {slug} twice.")
            wanted[cards[slug]] = copies
        if not standard:
            raise CommandError("The standard deck is empty.")
        try:
            deck = deck_with(standard, wanted)
        except ValueError as error:
            raise CommandError(error) from None
        before, after = Counter(standard), Counter(deck)
        for card in after:
            if card.fault:
                raise CommandError(f"The card {card.slug} cannot be played. {card.fault}")
        changed = (card for card in before | after if before[card] != after[card])
        if changes := [f"{card.slug} {before[card]} -> {after[card]}" for card in changed]:
            self.stdout.write(f"Copies, for this run only: {', '.join(changes)}")
        return deck


def _trial(text: str) -> tuple[str, int]:
    if not (found := re.fullmatch(r"([-\w]+)=(\d{1,9})", text)):
        raise ArgumentTypeError(f"{text!r} is not SLUG=COPIES, such as dragon=3")
    return found[1], int(found[2])
