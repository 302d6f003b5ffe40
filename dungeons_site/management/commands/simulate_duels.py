import re
import sys
from argparse import ArgumentTypeError
from collections import Counter
from collections.abc import Callable, Sequence
from textwrap import shorten
from typing import Any, get_args

from django.core.management import CommandError, CommandParser
from django.db import DatabaseError
from tqdm import tqdm

from dungeons_site.management import balance_table
from dungeons_site.management.base import SiteCommand
from dungeons_site.management.console import speak_utf8
from game.duel import loading
from game.duel.balance import tally
from game.duel.models import Simulation
from game.duel.rules.cards import Card
from game.duel.rules.commands import Level
from game.duel.simulation import Series, deck_with

MOST_MATCHES = 200_000
MOST_JOBS = 60


class Command(SiteCommand):
    help = "Play the computer against itself with the site's duel cards, and show their win rates."

    def add_arguments(self, parser: CommandParser) -> None:
        add = parser.add_argument
        add("--matches", type=_whole(1, MOST_MATCHES), default=5000, help="by default 5000")
        add("--seed", type=_whole(0, 10**18), default=1, help="the same seed deals the same cards")
        for side in "first", "second":
            said = f"the level of the player who goes {side}, by default hard"
            add(f"--{side}", choices=get_args(Level), default="hard", help=said)
        add("--jobs", type=_whole(1, MOST_JOBS), default=1, help="processes, by default 1")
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
            results = list(tqdm(running, total=matches, unit="match", file=sys.stderr))
            balance = tally(result.outcome for result in results)
            self.stdout.write("\n".join([title, *balance_table.lines(series, results, balance)]))
            Simulation.objects.create(title=shorten(title, 200), balance=balance.json)
        except KeyboardInterrupt:
            raise CommandError("Stopped. Nothing was saved.") from None
        except DatabaseError as error:
            raise CommandError(f"Cannot use the database: {error}".splitlines()[0]) from None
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


def _whole(low: int, high: int) -> Callable[[str], int]:
    def read(text: str) -> int:
        if not (re.fullmatch(r"\d{1,19}", text) and low <= int(text) <= high):
            raise ArgumentTypeError(f"{text!r} is not a whole number from {low} to {high}")
        return int(text)

    return read


def _trial(text: str) -> tuple[str, int]:
    if not (found := re.fullmatch(r"([-\w]+)=(\d{1,9})", text)):
        raise ArgumentTypeError(f"{text!r} is not SLUG=COPIES, such as dragon=3")
    return found[1], int(found[2])
