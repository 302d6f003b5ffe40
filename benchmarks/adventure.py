"""An Adventure realm's tick on one core, by CPU time, with the starting content.

Nine bots fight twelve packs of five in a hall with pillars. The monsters barely hurt and are too
tough to die, so all stay in the fight. A tick is all that the realm does in a twentieth of a
second: its timers, the players' commands, and encoding the events. The bots' thinking is left out.
"""

import argparse
import gc
import sys
from collections import defaultdict
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import replace
from math import inf
from statistics import fmean, median, quantiles
from time import thread_time

import msgspec

from game.core.contract import Command
from game.core.dice import Dice
from game.dungeon.content.tables import catalog
from game.dungeon.rules.adventure.bots.trials import Member, Trial, Visit
from game.dungeon.rules.adventure.catalog import Pack
from game.dungeon.rules.adventure.ruleset import TICKS_A_SECOND, Adventure
from game.dungeon.rules.adventure.things import PlacedPack
from game.dungeon.rules.game import Dungeon
from game.dungeon.rules.kinds import Content, Map
from game.dungeon.rules.layout import Layout, Tile
from game.dungeon.rules.realm import Realm
from game.dungeon.rules.things import Arrival
from game.dungeon.rules.tuning import Tuning

TARGET_MS, MONSTERS = 2, 60
WARM_UP_SECONDS, LEVEL = 5, 8
WIDTH, HEIGHT, MIDDLE, FAR_AWAY = 48, 23, (12, 11), (46, 11)
PACKS = (
    ("skeleton", "orc", "bat", "bone-archer", "grave-priest"),
    ("goblin", "troll", "tomb-warden", "goblin-slinger", "mould-shaman"),
    ("rat", "mummy", "crystal-beetle", "cave-toad", "bone-archer"),
)


def hall(arrival: Tile) -> Content:
    shipped = catalog()
    monsters = {
        slug: msgspec.structs.replace(it, health=20_000, attack=1, notice=8, leash=30)
        if it.loot
        else it
        for slug, it in shipped.monsters.items()
    }
    packs = {str(n): Pack(slug=str(n), name="Pack", members=it) for n, it in enumerate(PACKS)}
    ring = [(dx, dy) for dx in (-6, -2, 2, 6) for dy in (-6, -2, 2, 6) if 6 in (abs(dx), abs(dy))]
    placed = tuple(
        PlacedPack(id=f"pack-{n}", x=MIDDLE[0] + dx, y=MIDDLE[1] + dy, kind=str(n % len(PACKS)))
        for n, (dx, dy) in enumerate(ring)
    )
    rows = tuple(
        "".join("#" if (x % 7, y % 7) == (1, 2) else "." for x in range(WIDTH))
        for y in range(HEIGHT)
    )
    the_map = Map("hall", "Hall", Layout(rows), {arrival: Arrival()}, LEVEL, LEVEL, 0, 0, ())
    the_map = replace(the_map, rules="adventure", adventure_things=placed)
    tables = replace(shipped, monsters=monsters, packs=packs)
    return Content(the_map, {}, {}, Tuning(), catalog=tables)


def nine_in(content: Content, seconds: float) -> Trial:
    classes = enumerate(content.catalog.classes)
    party = tuple(Member(slug, (n % 2, n // 2 % 2)) for n, slug in classes)
    return Trial(content, "1", party, LEVEL, most_seconds=seconds)


def fight(seconds: int) -> tuple[list[float], list[int]]:
    """For each tick after the warm-up: its milliseconds, and the monsters that are awake."""
    spent: dict[int, float] = defaultdict(float)
    awake: dict[int, int] = {}

    class Timed(Dungeon):
        timing = False

        @contextmanager
        def timed(self) -> Iterator[None]:
            if self.timing:  # A command ends by advancing.
                yield
                return
            self.timing, start = True, thread_time()
            try:
                yield
            finally:
                msgspec.json.encode([it.data for it in self.news.events])
                tick = int(self.realm.now * TICKS_A_SECOND + 0.01)
                spent[tick] += (thread_time() - start) * 1000
                assert isinstance(self.realm.rules, Adventure)
                awake[tick] = sum(
                    len(it.members) for it in self.realm.rules.world.active if it.awake
                )
                self.timing = False

        def advance(self, now: float) -> None:
            while not self.timing and self.next_due() <= now:
                with self.timed():
                    super().advance(self.next_due())
            super().advance(now)

        def apply(self, slot: int, command: Command) -> None:
            with self.timed():
                super().apply(slot, command)

    trial = nine_in(hall(MIDDLE), WARM_UP_SECONDS + seconds)
    visit = Visit(trial, trial.heroes(), Timed)
    gc.collect()
    visit.play()
    ticks = [tick for tick in spent if tick >= WARM_UP_SECONDS * TICKS_A_SECOND]
    return [spent[tick] for tick in ticks], [awake[tick] for tick in ticks]


def timer_of_a_quiet_realm() -> float:
    """When the realm next has work, with nine heroes far from all sixty monsters."""
    trial = nine_in(hall(FAR_AWAY), 0)
    game = Dungeon(Realm("quiet", trial.content, Dice("1"), now=0))
    for slot, hero in enumerate(trial.heroes(), start=1):
        hero.clocks.arrives_at = FAR_AWAY
        game.join(slot, hero)
    return game.next_due()


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--seconds", type=int, default=180, help="of the fight")
    seconds = parser.parse_args().seconds
    if seconds < 1:
        parser.error("--seconds must be at least 1")

    times, awake = fight(seconds)
    p99, due = quantiles(times, n=100)[98], timer_of_a_quiet_realm()
    print(f"{len(times):,} ticks with 9 heroes and {fmean(awake):.1f} monsters awake on average")
    print(f"a tick: median {median(times):.2f} ms, p99 {p99:.2f} ms, slowest {max(times):.2f} ms")
    print(f"with no hero near a monster: {'no timer is' if due == inf else 'a timer is'} due")
    missed = [
        said
        for is_missed, said in [
            (median(awake) < MONSTERS, f"Fewer than {MONSTERS} monsters stayed in the fight."),
            (p99 > TARGET_MS, f"The target of {TARGET_MS} ms at p99 is missed."),
            (due != inf, "A realm with no hero near a monster does not sleep."),
        ]
        if is_missed
    ]
    if missed:
        sys.exit("\n".join(missed))


if __name__ == "__main__":
    main()
