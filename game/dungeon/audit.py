"""Is every item in exactly one place, and did it get there the way that the ledger says?"""

from collections import Counter
from itertools import groupby

from django.db.models import Exists, OuterRef

from game.dungeon.models import Item, LedgerEntry, Stake
from game.dungeon.rules.fighters import BACKPACK_SIZE
from game.dungeon.rules.items import BACKPACK, ESCROW, NOWHERE, Place
from game.rooms.models import Letter


def audit() -> tuple[int, list[str]]:
    """The number of items, and a line for each fault."""
    # One query sees one moment, so a running server cannot cause a false alarm.
    rows = Item.objects.order_by("id", "ledger__id").values_list(
        "id", "place", "hero_id", "realm_id", "ledger__source", "ledger__target"
    )
    faults: list[str] = []
    backpacks: Counter[int] = Counter()
    count = 0
    for (item, place, hero, realm), lines in groupby(rows.iterator(), key=lambda row: row[:4]):
        count += 1
        if hero and realm:
            faults.append(f"Item {item} is both with hero {hero} and in realm {realm}.")
        elif fault := _follow([line[4:] for line in lines], str(Place(place, hero or realm))):
            faults.append(f"Item {item} {fault}.")
        if place == BACKPACK:
            backpacks[hero] += 1
    faults += [
        f"Hero {hero} has {held} items in a backpack for {BACKPACK_SIZE}."
        for hero, held in backpacks.items()
        if held > BACKPACK_SIZE
    ]
    staked = Stake.objects.filter(item=OuterRef("pk"), wager__settled_at=None)
    posted = Letter.objects.filter(player=OuterRef("hero"), applied_at=None)
    stuck = Item.objects.filter(~Exists(staked), ~Exists(posted), place=ESCROW).order_by("id")
    faults += [f"Item {item.pk} is in escrow, and nothing will take it out." for item in stuck]
    orphans = LedgerEntry.objects.filter(~Exists(Item.objects.filter(pk=OuterRef("item_id"))))
    lost = orphans.order_by("item_id").values_list("item_id", flat=True).distinct()
    return count, faults + [f"Item {item} is in the ledger, but has no row." for item in lost]


def _follow(ledger: list[tuple[str, str]], place: str) -> str | None:
    at = NOWHERE
    for number, (source, target) in enumerate(ledger):
        if source is None:
            return "is not in the ledger"
        if source != at or (number and source == NOWHERE):
            return f"was taken from {source} when the ledger had it at {at}"
        at = target
    return None if at == place else f"is at {place}, but the ledger has it at {at}"
