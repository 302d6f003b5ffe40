"""Holding a pilgrim's stored progress to what it was told, and to its own ledgers."""

from collections import Counter
from collections.abc import Iterator

from benchmarks.faults import pilgrimage
from benchmarks.faults.cluster import Cluster
from benchmarks.faults.pilgrim import Pilgrim

_TOKEN = f"{pilgrimage.SLUG}.token"


class Progress:
    """As stored. Flags and chests are stored under their first names."""

    def __init__(self, cluster: Cluster, bot: Pilgrim, a_chest: int) -> None:
        self.bot, self._a_chest, key = bot, a_chest, bot.account.id
        query = """
            SELECT gold, experience, progress #> %s FROM dungeon_hero WHERE player_id = %s
        """
        path = ["progress", "campaigns", pilgrimage.SLUG, "variables"]
        [(self._gold, self._experience, variables)] = cluster.rows(query, path, key)
        self._variables = Counter[str](variables)
        query = """
            SELECT amount FROM dungeon_goldentry WHERE reason = 'quest' AND hero_id = %s ORDER BY id
        """
        counter_of = {gold: counter for counter, gold in pilgrimage.GOLD.items()}
        self.runs = [counter_of[amount] for (amount,) in cluster.rows(query, key)]
        """The triggers that paid it, in order."""
        query = """
            SELECT reason FROM dungeon_ledgerentry JOIN dungeon_item item ON item_id = item.id
            WHERE kind_id = %s AND %s IN (split_part(source, ':', 2), split_part(target, ':', 2))
        """
        self._tokens = Counter(reason for (reason,) in cluster.rows(query, _TOKEN, str(key)))

    def lost(self) -> Iterator[str]:
        """All that it was shown is stored."""
        bot, you, has = self.bot, self.bot.sheet, self._variables
        if missing := bot.paid - Counter(self.runs):
            yield f"{bot} was told of payments that are not stored: {dict(missing)}"
        if missing_chests := bot.chests - self._chests("opened"):
            yield f"{bot} opened {sorted(missing_chests)}, which is not stored"
        teeth = sum(it["count"] for it in you["quest_items"])
        shown = you["gold"], you["experience"], len(you["keys"]), teeth
        stored = self._gold, self._experience, has["key:seal"], has["quest_item:tooth"]
        if shown != stored:
            yield f"{bot} was last shown {shown} as gold, experience, keys and teeth, not {stored}"

    def torn(self) -> Iterator[str]:
        """Each run of a trigger has left all of its marks, and each chest has paid once."""
        runs, has = Counter(self.runs), self._variables
        experience = pilgrimage.EXPERIENCE * runs["laps"] + self._a_chest * runs["chests"]
        found_and_due = {
            **{f"the flag {it}": (has[f"flag:{it}"], runs[it]) for it in pilgrimage.GOLD},
            "the flag sworn": (has["flag:sworn"], runs["vows"] - runs["laps"]),
            "the key": (has["key:seal"], min(1, runs["vows"])),
            "teeth": (has["quest_item:tooth"], runs["kills"] - runs["laps"]),
            "tokens given": (self._tokens["looted"], runs["laps"]),
            "tokens taken": (self._tokens["handed_in"], runs["pawned"]),
            "chests opened": (len(self._chests("opened")), runs["chests"]),
            "chests marked as paid": (len(self._chests("paid")), runs["chests"]),
            "experience": (self._experience, experience),
        }
        for what, (found, due) in found_and_due.items():
            if found != due:
                yield f"{self.bot} has {found} for {what}, and by its gold ledger is due {due}"

    def _chests(self, kind: str) -> set[str]:
        return {it.partition(":")[2] for it in self._variables if it.startswith(f"{kind}:")}
