from collections.abc import Iterator, Sequence
from itertools import combinations
from statistics import fmean
from typing import Any

from django.core.management import CommandError, CommandParser

from dungeons_site.management import deck_tables
from dungeons_site.management.console import speak_utf8
from dungeons_site.management.simulating import SimulationCommand, progress, whole
from game.core.dice import Dice
from game.duel import deck_search, loading, models
from game.duel.balance import Balance, tally
from game.duel.deck_simulation import Deck, Drafts, Gauntlet
from game.duel.rules import decks
from game.duel.simulation import Played

MOST_MATCHES = 200_000
_A_TRY = 5
"""The search tries a deck in a fifth as many matches as a pair of ready decks plays."""


class Command(SimulationCommand):
    help = "Measure the ready decks and the cards in drafts, and search for the strongest deck."

    def add_arguments(self, parser: CommandParser) -> None:
        super().add_arguments(parser)
        add, said = parser.add_argument, "by default %(default)s; 0 leaves"
        matches = whole(0, MOST_MATCHES)
        add("--matches", type=matches, default=1000, help=f"for each pair, {said} the pairs out")
        add("--drafts", type=matches, default=10_000, help=f"matches, {said} them out")
        add("--steps", type=whole(0, 1000), default=30, help=f"of the search, {said} it out")

    def handle(self, *args: Any, matches: int, drafts: int, steps: int, **options: Any) -> None:
        speak_utf8()
        if steps and not (matches and drafts):
            raise CommandError("The search needs --matches and --drafts. Add --steps 0.")
        self.prepare_database()
        self._seed, self._jobs = str(options["seed"]), options["jobs"]
        self._pool, self._settings = loading.published(), loading.settings()
        self._ready = {
            row.slug: decks.mend(row.cards, self._pool) for row in models.ReadyDeck.objects.all()
        }
        if not self._pool or (matches and len(self._ready) < 2):
            raise CommandError("This needs published cards, and at least two ready decks.")
        try:
            if matches:
                self._print(self._pairs(matches))
            if drafts:
                balance = self._drafts(drafts)
            if steps:
                self._print(self._search(balance, matches, steps))
        except KeyboardInterrupt:
            raise CommandError("Stopped.") from None

    def _pairs(self, matches: int) -> Iterator[str]:
        shares, everything = {}, list[Played]()
        for one, other in combinations(self._ready, 2):
            seed = f"{self._seed}:{one}:{other}"
            gauntlet, results = self._play(self._ready[one], [self._ready[other]], matches, seed)
            [shares[one, other]] = gauntlet.shares(results)
            shares[other, one] = 1 - shares[one, other]
            everything += results
        yield f"Ready decks, {matches:,} matches for each pair, seed {self._seed}"
        yield from deck_tables.first_player(everything)
        yield from deck_tables.pairs(list(self._ready), shares, matches)

    def _drafts(self, matches: int) -> Balance:
        series = Drafts(list(self._pool.values()), self._settings, self._seed)
        results = progress(series.run(matches, min(self._jobs, matches)), matches, "match")
        balance = tally(it.outcome for it in results)
        title = f"Drafts, {matches:,} matches, seed {self._seed}"
        lines = *deck_tables.first_player(results), *deck_tables.cards(self._pool, results, balance)
        self._print(iter([title, *lines]))
        models.Simulation.objects.create(title=title, balance=balance.json)
        return balance

    def _search(self, drafts: Balance, matches: int, steps: int) -> Iterator[str]:
        pool, rivals = list(self._pool.values()), list(self._ready.values())
        merit = {slug: it.win_rate for slug, it in drafts.cards.items()}
        least = 2 * len(rivals)
        best = deck_search.climb(
            *(deck_search.starts(pool, rivals, merit), pool, merit, steps),
            lambda deck: self._play(deck, rivals, max(least, matches // _A_TRY), self._seed),
            Dice(self._seed),
        )
        # On new seeds: the winner of many tries has been lucky in its own.
        gauntlet, results = self._play(best, rivals, max(least, 2 * matches), f"{self._seed}:last")
        shares = dict(zip(self._ready, gauntlet.shares(results), strict=True))
        yield f"The strongest deck after {steps} steps wins {fmean(shares.values()):.1%}"
        yield from deck_tables.strongest(best, shares, len(results) // len(rivals))

    def _play(
        self, deck: Deck, rivals: Sequence[Deck], matches: int, seed: str
    ) -> tuple[Gauntlet, list[Played]]:
        gauntlet = Gauntlet(deck, rivals, self._settings, seed)
        return gauntlet, progress(gauntlet.run(matches, min(self._jobs, matches)), matches, "match")

    def _print(self, lines: Iterator[str]) -> None:
        self.stdout.write("\n".join(lines) + "\n\n")
        self.stdout.flush()
