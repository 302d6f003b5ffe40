"""One run, from an empty database to the verdict."""

import asyncio
import random
from collections import Counter
from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from datetime import UTC, datetime
from itertools import islice
from pathlib import Path
from time import monotonic

from benchmarks.faults import pilgrimage, raider
from benchmarks.faults.cluster import Cluster, cluster
from benchmarks.faults.gambler import Gambler
from benchmarks.faults.havoc import KINDS, PATIENCE, Fault, Havoc, schedule
from benchmarks.faults.pilgrim import Pilgrim
from benchmarks.faults.verdict import Verdict
from dungeons_site.loadtest.bots import Bot, Delver, Duellist, Runner
from dungeons_site.loadtest.bots.base import Venue
from dungeons_site.loadtest.bots.notes import Account
from dungeons_site.loadtest.crowd import Crowd, Stuck, until
from dungeons_site.loadtest.site import MANAGE, Scene

GAMBLERS, RAIDERS, PILGRIMS, FIGHTERS, DUELLISTS, RUNNERS = 2, 2, 2, 5, 4, 1
_REPUBLISH_DURING = "kill", "freeze"
"""Their pauses are spent waiting, so a publisher beside them does not skew their times."""
_A_CHEST = 10
# Small, so that heroes meet, and quick to restock.
SCENE = Scene(
    players=GAMBLERS + RAIDERS + PILGRIMS + FIGHTERS + DUELLISTS + RUNNERS,
    numbers={
        "blow_seconds": 0.2,
        "calm_seconds": 0.5,
        "return_seconds": 1,
        "rest_percent": 20,
        "treasure_seconds": 0.5,
        "dropped_seconds": 8,
        "treasure_experience": _A_CHEST,
        **raider.NUMBERS,
    },
    maps={
        "upper": {"name": "Upper", "rows": ["T.M.T", ".@#>.", "M.T.M"], "down_to": "lower"},
        "lower": {"name": "Lower", "rows": ["M.T.M", ".<#@.", "T.M.T"], "up_to": "upper"},
        raider.MAP: raider.BLUEPRINT,
    },
    campaigns=[pilgrimage.version(0)],
    party=[GAMBLERS + RAIDERS + number for number in range(PILGRIMS)],
)


@dataclass
class Report:
    faults: list[Fault] = field(default_factory=list)
    flaws: dict[str, list[str]] = field(default_factory=dict)
    """By check."""
    answers: Counter[str] = field(default_factory=Counter)
    """To the commands that could change something, steps included."""
    confirmed: Counter[str] = field(default_factory=Counter)
    """By command."""
    totals: dict[str, int] = field(default_factory=dict)


def run(
    faults: int,
    seed: int,
    logs: Path,
    kinds: Sequence[str] = KINDS,
    server: str = "daphne",
    sabotage: str | None = None,
    minutes: float = 30,
    tell: Callable[[str], None] = print,
) -> Report:
    """No fault is begun after `minutes`."""
    launcher = ("-m", "benchmarks.faults.sabotage", sabotage) if sabotage else MANAGE
    logs.mkdir(parents=True, exist_ok=True)
    with cluster(server, launcher, logs) as servers:
        chance = random.Random(seed)
        plan = list(islice(schedule(kinds, chance), faults))
        trial = _Trial(servers, servers.site.stage(SCENE), seed, tell)
        asyncio.run(trial.play(plan, chance, monotonic() + 60 * minutes))
        return trial.judge()


class _Trial:
    def __init__(
        self, servers: Cluster, accounts: list[Account], seed: int, tell: Callable[[str], None]
    ) -> None:
        self._cluster, self._tell, self._report = servers, tell, Report()
        venue = Venue([it.port for it in servers.servers], seed, strict=True)
        one, other, *accounts = accounts
        self._gamblers = [Gambler(one, venue, other.name), Gambler(other, venue, one.name)]
        self._raiders = [raider.Raider(account, venue) for account in accounts[:RAIDERS]]
        leader, follower, *accounts = accounts[RAIDERS:]
        self._pilgrims = [Pilgrim(leader, venue, True), Pilgrim(follower, venue, False)]
        # Everyone has a hero in a realm, so that rewards have to reach one that is seated.
        delvers = [Delver(account, venue) for account in accounts]
        for delver in delvers[FIGHTERS:]:
            delver.fights = False
        duellists = [Duellist(account, venue) for account in accounts[FIGHTERS:-RUNNERS]]
        for duellist in duellists:
            duellist.beat = 0.2
        runners = [Runner(account, venue) for account in accounts[-RUNNERS:]]
        heroes = *self._gamblers, *self._raiders, *self._pilgrims, *delvers
        self._bots: list[Bot] = [*heroes, *duellists, *runners]

    async def play(self, plan: list[str], chance: random.Random, deadline: float) -> None:
        await self._cluster.start()
        async with Crowd() as crowd:
            await crowd.admit(self._bots[:GAMBLERS])  # First, so that they share a realm.
            await crowd.admit(self._bots[GAMBLERS:])
            havoc = Havoc(self._cluster, self._bots, chance)
            try:
                for number, kind in enumerate(plan, start=1):
                    if monotonic() > deadline:
                        break
                    # In the servers' own time, to find the place in their logs.
                    line = f"{datetime.now(UTC):%H:%M:%S} {number} {kind}"
                    meanwhile = self._republish() if kind in _REPUBLISH_DURING else asyncio.sleep(0)
                    fault, _ = await asyncio.gather(havoc.wreak(kind), meanwhile)
                    self._report.faults.append(fault)
                    self._tell(f"{line}: paused {fault.pause:.1f} s, {fault.sockets_lost} lost")
                if not any(it.kind in _REPUBLISH_DURING for it in self._report.faults):
                    await self._republish()
                await self._see_all_done()
                await self._come_to_rest()
            except Stuck as error:
                self._report.flaws["stuck"] = [str(error)]
            # With no chance to save: all that the bots were told has to be stored already.
            for server in self._cluster.servers:
                server.kill()

    def judge(self) -> Report:
        report, rows = self._report, self._cluster.rows
        bots = [*self._bots, *(it.at_cards for it in self._gamblers)]
        report.flaws |= Verdict(self._cluster, bots, _A_CHEST).flaws()
        report.answers.update(deed.answer for bot in bots for deed in bot.record.deeds)
        report.confirmed = self._confirmed()
        report.totals = {
            "ledger entries": rows("SELECT count(*) FROM dungeon_ledgerentry")[0][0],
            "minions slain": len({it for bot in bots for it in bot.record.slain}),
            "bosses beaten": max(it.bosses_seen for it in self._raiders),
            "campaign laps": sum(it.paid["laps"] for it in self._pilgrims),
            "campaign chests": sum(len(it.chests) for it in self._pilgrims),
            "campaign versions": rows("SELECT count(*) FROM dungeon_campaignversion")[0][0],
            "gold entries": rows("SELECT count(*) FROM dungeon_goldentry")[0][0],
            "matches finished": rows("SELECT count(finished_at) FROM duel_match")[0][0],
            "wagers settled": rows("SELECT count(settled_at) FROM dungeon_wager")[0][0],
            "runs ended": rows("SELECT count(finished_at) FROM forest_run")[0][0],
            "rewards paid": rows("SELECT count(*) FROM dungeon_reward WHERE experience > 0")[0][0],
            "views compared": sum(bot.record.views_compared for bot in bots),
        }
        return report

    async def _republish(self) -> None:
        code = "from benchmarks.faults.pilgrimage import publish_next; publish_next()"
        command = "shell", "--no-imports", "--command", code
        if (done := await asyncio.to_thread(self._cluster.site.manage, *command)).returncode:
            raise Stuck(f"The campaign was not published: {done.stderr[-500:]}")

    def _confirmed(self) -> Counter[str]:
        deeds = (deed for bot in self._bots for deed in bot.record.deeds)
        return Counter(deed.command["type"] for deed in deeds if deed.answer == "ok")

    async def _see_all_done(self) -> None:
        """Or the checks would pass for lack of anything to check."""
        try:
            await until(lambda: not self._not_done(), 2 * PATIENCE, "some of everything")
        except Stuck:
            raise Stuck(f"The bots never got to: {', '.join(self._not_done())}.") from None

    def _not_done(self) -> list[str]:
        records, confirmed = [bot.record for bot in self._bots], self._confirmed()
        endings = {end.get("reason") for it in records for end in it.results.values()}
        pilgrims = self._pilgrims
        commands = "pick_up", "give", "drop", "take_stairs", "buy", "sell", "stash"
        done = {it: confirmed[it] > 0 for it in commands} | {
            "beat a boss": any(it.bosses_seen for it in self._raiders),
            "trade": any(it.trades_seen for it in self._raiders),
            "run each trigger": all(it.paid.keys() == pilgrimage.GOLD.keys() for it in pilgrims),
            "play a new version": all(len(it.editions) > 1 for it in pilgrims),
            "slay a minion": any(it.slain for it in records),
            "win a match": "slain" in endings,
            "finish a wager": any(it.at_cards.record.results for it in self._gamblers),
        }
        return [what for what, is_done in done.items() if not is_done]

    async def _come_to_rest(self) -> None:
        """Until no fight and no reward is under way. Then every view is put to the test."""
        resting = asyncio.gather(*(bot.rest() for bot in self._bots))
        await until(resting.done, PATIENCE, "bots to come to rest")
        await resting
        waiting = "SELECT 1 FROM rooms_pendingeffect WHERE applied_at IS NULL"
        await until(lambda: not self._cluster.rows(waiting), PATIENCE, "effects to be applied")
        for bot in self._bots:
            deadline = monotonic() + PATIENCE
            while not await bot.compare_view():
                if monotonic() > deadline:
                    raise Stuck(f"{bot} got no state to compare its view with.")
                await asyncio.sleep(0.2)
