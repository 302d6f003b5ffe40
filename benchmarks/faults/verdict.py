"""Holding the database to what the bots were told. It reads the rows by SQL of its own."""

import json
import zlib
from collections import Counter, defaultdict
from collections.abc import Hashable, Iterator, Sequence
from itertools import pairwise

from benchmarks.faults.cluster import Cluster
from benchmarks.faults.pilgrim import Pilgrim
from benchmarks.faults.progress import Progress
from benchmarks.faults.raider import MAP, Raider
from dungeons_site.loadtest.bots import Bot, Delver
from dungeons_site.loadtest.bots.notes import IN_DOUBT, Deed
from game.core.contract import Json
from game.duel.rules import ratings

Claim = tuple[Hashable, str]
"""What a command would leave in the records, and its answer."""
_ITEM_COMMANDS = {
    "picked_up": "pick_up",
    "dropped": "drop",
    "given": "give",
    "equipped": "use",
    "learned": "use",
    "drunk": "use",
}
_SHOP_COMMANDS = {
    "bought": "buy",
    "bought_back": "buy_back",
    "unstashed": "unstash",
    "sold": "sell",
    "salvaged": "salvage",
    "stashed": "stash",
}


def disagreement(claims: Sequence[Claim], stored: Sequence[Hashable]) -> str | None:
    """`stored` has to be the confirmed claims in their order, with any of those in doubt."""
    reached = {0}
    """Each number of stored entries that the claims so far could account for."""
    for what, answer in claims:
        onward = {n + 1 for n in reached if n < len(stored) and stored[n] == what}
        if answer in IN_DOUBT:
            reached |= onward
        elif answer == "ok":
            if not onward:
                instead = list(stored[max(reached) :][:3])
                return f"had {what} confirmed, but in its place is stored: {instead}"
            reached = onward
    if len(stored) not in reached:
        return f"has {stored[max(reached)]} stored, which was refused, repeated or never asked for"
    return None


class Verdict:
    """Once play has come to rest."""

    def __init__(self, cluster: Cluster, bots: list[Bot], a_chest: int) -> None:
        self._rows, self._site, self._bots = cluster.rows, cluster.site, bots
        self._a_chest = a_chest
        self._raiders = [bot for bot in bots if isinstance(bot, Raider)]
        self._progress = [Progress(cluster, it, a_chest) for it in bots if isinstance(it, Pilgrim)]
        heroes = (it for it in bots if isinstance(it, Delver))
        self._delvers = [it for it in heroes if not isinstance(it, Raider | Pilgrim)]

    def flaws(self) -> dict[str, list[str]]:
        """By check, of those that failed."""
        checks = {
            "seen by bots": (flaw for bot in self._bots for flaw in bot.record.flaws),
            "audit": self._audit(),
            "ledger": self._ledger(),
            "heroes": self._heroes(),
            "stairs": self._stairs(),
            "shops": self._shops(),
            "loot": self._loot(),
            "trades": self._trades(),
            "progress": (flaw for it in self._progress for flaw in it.lost()),
            "quest rewards": self._quest_rewards(),
            "triggers": (flaw for it in self._progress for flaw in it.torn()),
            "matches": self._matches(),
            "results": self._results(),
            "ratings": self._ratings(),
            "rewards": self._rewards(),
            "wagers": self._wagers(),
        }
        return {name: found for name, check in checks.items() if (found := list(check))}

    def _audit(self) -> Iterator[str]:
        if (done := self._site.manage("audit")).returncode:
            yield from (done.stdout + done.stderr).splitlines()

    def _ledger(self) -> Iterator[str]:
        stored = defaultdict[str, list[Hashable]](list)
        query = "SELECT item_id, source, target, reason FROM dungeon_ledgerentry ORDER BY id"
        for item, source, target, reason in self._rows(query):
            if command := _ITEM_COMMANDS.get(reason):
                stored[target if command == "pick_up" else source].append((command, item))
        for bot in self._delvers:
            deeds = [it for it in bot.record.deeds if it.command["type"] in _ITEM_COMMANDS.values()]
            claims = [((it.command["type"], it.command["item"]), it.answer) for it in deeds]
            if flaw := disagreement(claims, stored[f"backpack:{bot.account.id}"]):
                yield f"{bot} {flaw}"

    def _heroes(self) -> Iterator[str]:
        """What each was last shown is what is stored."""
        alive = {key for (key,) in self._rows("SELECT id FROM dungeon_minion")}
        experience = dict(self._rows("SELECT player_id, experience FROM dungeon_hero"))
        held = self._rows("SELECT hero_id, id FROM dungeon_item WHERE place = 'backpack'")
        for bot in self._delvers:
            for minion in bot.record.slain & alive:
                yield f"{bot} saw minion {minion} die, which is stored alive"
            key, you = bot.account.id, bot.sheet
            shown = you["experience"], sorted(it["id"] for it in you["backpack"])
            stored = experience[key], sorted(item for hero, item in held if hero == key)
            if shown != stored:
                yield f"{bot} was last shown {shown}, but {stored} is stored"

    def _stairs(self) -> Iterator[str]:
        """There are two maps, and the only way to the other is by the stairs."""
        for bot in self._delvers:
            for deed, following in pairwise(bot.record.deeds):
                stairs, moved = deed.command["type"] == "take_stairs", deed.place != following.place
                if moved != (stairs and deed.answer == "ok") and not (
                    stairs and deed.answer in IN_DOUBT
                ):
                    yield f"{bot} was on {following.place} after {deed}"

    def _shops(self) -> Iterator[str]:
        stored = defaultdict[str, list[Hashable]](list)
        query = "SELECT item_id, source, target, reason FROM dungeon_ledgerentry ORDER BY id"
        for item, source, target, reason in self._rows(query):
            if command := _SHOP_COMMANDS.get(reason):
                hero = (target if command == "buy" else source).partition(":")[2]
                stored[hero].append((command, None if command == "buy" else item))
        for bot in self._raiders:
            deeds = [it for it in bot.record.deeds if it.command["type"] in _SHOP_COMMANDS.values()]
            claims = [((it.command["type"], it.command.get("item")), it.answer) for it in deeds]
            if flaw := disagreement(claims, stored[str(bot.account.id)]):
                yield f"{bot} {flaw}"

    def _loot(self) -> Iterator[str]:
        """What each was last shown is stored, and a beaten pack paid each hero at most once."""
        states = self._rows(f"SELECT state FROM dungeon_realm WHERE map_id = '{MAP}'")
        records = [state["adventure"] for (state,) in states]
        beaten = sum(sum(it["lives"].values()) + len(it["beaten"]) for it in records)
        query = "SELECT hero_id FROM dungeon_goldentry WHERE reason = 'monsters'"
        paid = Counter(hero for (hero,) in self._rows(query))
        heroes = self._rows("SELECT player_id, gold, experience FROM dungeon_hero")
        items = self._rows("SELECT hero_id, place, id FROM dungeon_item WHERE hero_id IS NOT NULL")
        for bot in self._raiders:
            key, you = bot.account.id, bot.sheet
            if not bot.payments_seen <= paid[key] <= beaten:
                yield f"{bot} saw {bot.payments_seen} payments, has {paid[key]}, beat {beaten}"
            places = "backpack", "waiting", "stash", "sold"
            held = {(place, it["id"]) for place in places for it in you[place]}
            stored = {(place, item) for hero, place, item in items if hero == key}
            if held != stored or (key, you["gold"], you["experience"]) not in heroes:
                yield f"{bot} was last shown other gold, experience or items: {held ^ stored}"

    def _trades(self) -> Iterator[str]:
        """In every swap each gave one item, so the two directions have to be equal."""
        query = "SELECT source FROM dungeon_ledgerentry WHERE reason = 'traded'"
        given = Counter(source for (source,) in self._rows(query))
        counts = {given[f"backpack:{bot.account.id}"] for bot in self._raiders}
        if len(counts) > 1 or min(counts) < max(bot.trades_seen for bot in self._raiders):
            yield f"The items that were traded are not those of whole swaps: {dict(given)}"
        query = "SELECT coalesce(sum(amount), 0) FROM dungeon_goldentry WHERE reason = 'traded'"
        if made := self._rows(query)[0][0]:
            yield f"Trades made {made} gold"

    def _quest_rewards(self) -> Iterator[str]:
        """Of the triggers that run for one hero alone. A friend may have set off the others."""
        for progress in self._progress:
            stored = [it for it in progress.runs if it not in ("kills", "chests")]
            if flaw := disagreement(progress.bot.claims, stored):
                yield f"{progress.bot} {flaw}"

    def _matches(self) -> Iterator[str]:
        steps = defaultdict[str, list[Json]](list)
        for match, body in self._rows("SELECT match_id, body FROM duel_step ORDER BY id"):
            steps[match].append(body)
        for match, replay in self._rows("SELECT room_id, replay FROM duel_match"):
            if replay:
                steps[match] += json.loads(zlib.decompress(replay))["steps"]
        sides = self._rows("SELECT player_id, match_id, side FROM duel_participant")
        for bot in (it for it in self._bots if it.game == "duel"):
            claims = defaultdict[str, list[Claim]](list)
            for deed in bot.record.deeds:
                if move := _move_asked(deed):
                    claims[deed.place].append((move, deed.answer))
            own = {match: side for player, match, side in sides if player == bot.account.id}
            for match in claims.keys() | own.keys():
                stored = list(_moves_made(steps[match], own.get(match)))
                if flaw := disagreement(claims[match], stored):
                    yield f"{bot} in match {match} {flaw}"

    def _results(self) -> Iterator[str]:
        stored: dict[str, Json] = {}
        for room, winner, reason in self._rows("SELECT room_id, winner, reason FROM duel_match"):
            stored[room] = {"winner": winner, "reason": reason}
        for room, ending, score in self._rows("SELECT room_id, ending, score FROM forest_run"):
            stored[room] = {"ending": ending, "score": score}
        for bot in self._bots:
            for room, seen in bot.record.results.items():
                if room not in stored or not stored[room].items() <= seen.items():
                    yield f"{bot} saw {room} end as {seen}, but {stored.get(room)} is stored"

    def _ratings(self) -> Iterator[str]:
        """Each is what rating every result once, in order, comes to."""
        query = """
            SELECT winner, array_agg(player_id ORDER BY side)
            FROM duel_match JOIN duel_participant ON match_id = room_id
            WHERE rated AND finished_at IS NOT NULL AND reason != 'abandoned'
            GROUP BY room_id ORDER BY finished_at
        """
        due: dict[int, ratings.Skill] = {}
        for winner, players in self._rows(query):
            before = [due.get(player, ratings.Skill()) for player in players]
            due.update(zip(players, ratings.after(before, winner), strict=True))
        rows = self._rows("SELECT player_id, mu, sigma FROM duel_rating")
        stored = {player: ratings.Skill(mu, sigma) for player, mu, sigma in rows}
        for player in due.keys() | stored.keys():
            if due.get(player) != stored.get(player):
                yield f"Player {player} has {stored.get(player)}, and is due {due.get(player)}"

    def _rewards(self) -> Iterator[str]:
        """Those who duel and run do not fight, so each point of their experience has a row."""
        results = """
            SELECT player_id, room_id FROM duel_participant JOIN duel_match ON match_id = room_id
            WHERE finished_at IS NOT NULL AND player_id IS NOT NULL
            UNION ALL
            SELECT player_id, room_id FROM forest_runner JOIN forest_run ON run_id = room_id
            WHERE finished_at IS NOT NULL
        """
        rewards = self._rows("SELECT hero_id, room, experience FROM dungeon_reward")
        counts = Counter((hero, room) for hero, room, _ in rewards)
        counts.subtract(self._rows(results))
        for (hero, room), more in counts.items():
            if more:
                yield f"Hero {hero} has {more + 1} rewards for the result of {room}"
        chests = """
            SELECT DISTINCT ON (item_id) target FROM dungeon_ledgerentry
            WHERE reason = 'picked_up' ORDER BY item_id, id
        """
        opened = Counter(target for (target,) in self._rows(chests))
        stored = dict(self._rows("SELECT player_id, experience FROM dungeon_hero"))
        for key in (bot.account.id for bot in self._delvers if not bot.fights):
            due = self._a_chest * opened[f"backpack:{key}"]
            due += sum(points for hero, _, points in rewards if hero == key)
            if stored[key] != due:
                yield f"Hero {key} has {stored[key]} experience, and is due {due}"

    def _wagers(self) -> Iterator[str]:
        """Each stake reached the winner of its match once, or else went back."""
        stakes = """
            SELECT item_id, coalesce(player_id, hero_id) FROM dungeon_stake
            JOIN dungeon_wager wager ON wager_id = wager.match
            LEFT JOIN duel_match ON room_id = wager_id
            LEFT JOIN duel_participant ON match_id = wager_id AND side = winner
            WHERE item_id IS NOT NULL
        """
        deliveries = """
            SELECT item_id, split_part(target, ':', 2)::int FROM dungeon_ledgerentry
            WHERE reason = 'delivered' AND item_id IN (SELECT item_id FROM dungeon_stake)
        """
        counts = Counter(self._rows(deliveries))
        counts.subtract(self._rows(stakes))
        for (item, hero), more in counts.items():
            if more:
                yield f"Stake {item} reached hero {hero} {more:+} times more than was due"


def _move_asked(deed: Deed) -> Hashable:
    command = deed.command
    if command["type"] in ("play_card", "attack", "end_turn"):
        return command["type"], command.get("card") or command.get("attacker")
    return None


def _moves_made(steps: list[Json], side: int | None) -> Iterator[Hashable]:
    active = None
    for event in (event for step in steps for event in step["events"]):
        match event:
            case {"kind": "turn_started", "player": player}:
                active = player
            case {"kind": "played", "card": card} if active == side:
                yield "play_card", card["id"]
            case {"kind": "attacked", "attacker": attacker} if active == side:
                yield "attack", attacker
            case {"kind": "turn_ended", "timed_out": False} if active == side:
                yield "end_turn", None
