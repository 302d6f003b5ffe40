"""What `simulate_runs` prints."""

from collections.abc import Iterator, Sequence
from statistics import fmean, median

from game.duel.balance import margin
from game.forest.rules.names import ABILITIES, LEVELS
from game.forest.simulation import MOST_SECONDS, Played, Series


def lines(series: Series, results: Sequence[Played]) -> Iterator[str]:
    bots = "standing" if series.standing else "dodging"
    yield (
        f"Runs: {len(results):,}, by {bots} bots in a party of {series.party}, "
        f"from level {series.level}, seed {series.seed}"
    )
    wins = [it for it in results if it.ending == "won"]
    rate = len(wins) / len(results)
    yield f"Won: {len(wins):,}, {rate:.0%} ±{100 * margin(rate, len(results)):.0f}"
    if given_up := sum(it.ending == "gave_up" for it in results):
        yield f"Given up after {MOST_SECONDS} s on one level: {given_up:,}"
    if wins:
        yield f"Seconds to fell the boss: {_spread([it.stages[-1].boss_seconds for it in wins])}"
    yield ""
    yield from _levels(series, results)
    yield ""
    yield from _abilities(results)
    yield ""
    yield "Seconds, kills and crowd are medians, with the least and the most in brackets."
    yield "Crowd: the most enemies on one screen. ± is a 95% interval."
    yield "Picks: the bots that ended with it. Long runs pick more, so compare these rates only"
    yield "with each other. Damage: its mean share of all that those bots dealt."


def _levels(series: Series, results: Sequence[Played]) -> Iterator[str]:
    row = "{:>5}  {:>7}  {:>6}  {:>17}  {:>16}  {:>18}  {:>14}".format
    yield row(
        "Level", "Reached", "Deaths", "Seconds to finish", "Seconds to death", "Kills", "Crowd"
    )
    last = [it.stages[-1] for it in results if it.ending in ("fallen", "hunter")]
    for level in range(series.level, LEVELS + 1):
        stages = [stage for it in results for stage in it.stages if stage.level == level]
        deaths = [stage.seconds for stage in last if stage.level == level]
        done = [stage for stage in stages if stage.finished]
        yield row(
            *(level, len(stages), len(deaths)),
            *(_spread([it.seconds for it in done]), _spread(deaths)),
            *(_spread([it.kills for it in done]), _spread([it.crowd for it in done])),
        )


def _abilities(results: Sequence[Played]) -> Iterator[str]:
    row = "{:<13}  {:>5}  {:>5}  {:>8}  {:>6}".format
    yield row("Ability", "Picks", "Wins", "Win rate", "Damage")
    for ability in ABILITIES:
        owners = [
            (build, it.ending == "won")
            for it in results
            for build in it.builds
            if ability in ("stone", *build.actives, *build.passives)
        ]
        if not owners:
            yield row(ability, 0, 0, "-", "-")
            continue
        wins = sum(won for _, won in owners)
        share = fmean(
            it.damage.get(ability, 0) / (sum(it.damage.values()) or 1) for it, _ in owners
        )
        yield row(ability, len(owners), wins, f"{wins / len(owners):.0%}", f"{share:.0%}")


def _spread(numbers: Sequence[float]) -> str:
    return f"{median(numbers):.0f} ({min(numbers):.0f}-{max(numbers):.0f})" if numbers else "-"
