"""Is every item in exactly one place, and did it get there the way that the ledger says?

And is every hero's gold what its own ledger adds up to?

Each check is one query, which sees one moment, so a running server cannot cause a false alarm.
Each is also short, since a long read keeps SQLite from emptying its write-ahead log.
"""

from collections.abc import Iterator
from itertools import groupby

from django.db.models import BigIntegerField, Count, Exists, OuterRef, QuerySet, Subquery, Sum
from django.db.models.functions import Coalesce

from game.dungeon.models import GoldEntry, Hero, Item, LedgerEntry, Stake
from game.dungeon.rules.items import BACKPACK, CAPACITY, ESCROW, NOWHERE, STASH, Place
from game.rooms.models import PendingEffect

BATCH = 5000
"""Items in one query."""
HEROES = 20
"""Heroes whose gold is added up in one query."""
MOST_FAULTS = 1000


def audit() -> tuple[int, list[str]]:
    """The number of items checked, and a line for each fault. It stops at `MOST_FAULTS`."""
    count = 0
    faults: list[str] = []
    for items, entries in _batches():
        checked, found = _check_ledgers(items)
        count += checked
        faults += [*found, *_orphans(entries)]
        if len(faults) >= MOST_FAULTS:
            break
    return count, [*faults, *_overfull(BACKPACK), *_overfull(STASH), *_stuck(), *_unbalanced()][
        :MOST_FAULTS
    ]


def _batches() -> Iterator[tuple[QuerySet[Item], QuerySet[LedgerEntry]]]:
    """Ranges of ids that leave no gap, each as its items and its ledger entries."""
    items, entries = Item.objects.all(), LedgerEntry.objects.all()
    while ends := list(items.order_by("pk").values_list("pk", flat=True)[BATCH - 1 : BATCH]):
        yield items.filter(pk__lte=ends[0]), entries.filter(item__lte=ends[0])
        items = Item.objects.filter(pk__gt=ends[0])
        entries = LedgerEntry.objects.filter(item__gt=ends[0])
    yield items, entries


def _check_ledgers(items: QuerySet[Item]) -> tuple[int, list[str]]:
    rows = items.order_by("id", "ledger__id").values_list(
        "id", "place", "hero_id", "realm_id", "ledger__source", "ledger__target"
    )
    count, faults = 0, []
    for (item, place, hero, realm), lines in groupby(rows, key=lambda row: row[:4]):
        count += 1
        if hero and realm:
            faults.append(f"Item {item} is both with hero {hero} and in realm {realm}.")
        elif fault := _follow([line[4:] for line in lines], str(Place(place, hero or realm))):
            faults.append(f"Item {item} {fault}.")
    return count, faults


def _follow(ledger: list[tuple[str, str]], place: str) -> str | None:
    at = NOWHERE
    for number, (source, target) in enumerate(ledger):
        if source is None:
            return "is not in the ledger"
        if source != at or (number and source == NOWHERE):
            return f"was taken from {source} when the ledger had it at {at}"
        at = target
    return None if at == place else f"is at {place}, but the ledger has it at {at}"


def _orphans(entries: QuerySet[LedgerEntry]) -> list[str]:
    orphans = entries.filter(~Exists(Item.objects.filter(pk=OuterRef("item_id"))))
    lost = orphans.order_by("item_id").values_list("item_id", flat=True).distinct()
    return [f"Item {item} is in the ledger, but has no row." for item in lost[:MOST_FAULTS]]


def _overfull(place: str) -> list[str]:
    counted = _at(place).values("hero").annotate(held=Count("pk")).order_by("hero")
    return [
        f"Hero {it['hero']} has {it['held']} items in a {place} for {CAPACITY[place]}."
        for it in counted.filter(held__gt=CAPACITY[place])[:MOST_FAULTS]
    ]


def _unbalanced() -> Iterator[str]:
    """The database itself refuses gold below 0, in a hero and in a balance."""
    entries = GoldEntry.objects.filter(hero=OuterRef("pk"))
    total = entries.order_by().values("hero").annotate(total=Sum("amount")).values("total")
    last = entries.order_by("-pk").values("balance")[:1]
    heroes = Hero.objects.annotate(
        total=Coalesce(Subquery(total), 0, output_field=BigIntegerField()),
        last=Coalesce(Subquery(last), 0, output_field=BigIntegerField()),
    ).order_by("pk")
    after = 0
    while batch := list(
        heroes.filter(pk__gt=after).values_list("pk", "gold", "total", "last")[:HEROES]
    ):
        for hero, gold, added_up, balance in batch:
            if not gold == added_up == balance:
                ledger = f"adds up to {added_up} and ends at {balance}"
                yield f"Hero {hero} has {gold} gold, but its ledger {ledger}."
        after = batch[-1][0]


def _stuck() -> list[str]:
    staked = Stake.objects.filter(item=OuterRef("pk"), wager__settled_at=None)
    pending = PendingEffect.objects.filter(player=OuterRef("hero"), applied_at=None)
    stuck = _at(ESCROW).filter(~Exists(staked), ~Exists(pending)).order_by("id")[:MOST_FAULTS]
    return [f"Item {item.pk} is in escrow, and nothing will take it out." for item in stuck]


def _at(place: str) -> QuerySet[Item]:
    """The condition on `hero` lets its index pass over the items that are gone."""
    return Item.objects.filter(place=place, hero__gt=0)
