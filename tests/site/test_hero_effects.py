"""An effect leaves the same rows whether its hero is seated in a realm or absent."""

import pytest
from django.db import transaction

from accounts.models import Player
from game.dungeon import loading
from game.dungeon.game_type import DungeonType
from game.dungeon.models import Hero, Item, LedgerEntry
from game.dungeon.realms import open_realm
from game.dungeon.rules import hero_changes
from game.dungeon.rules.effects import EDITABLE, Dealt, Edit, EscrowedItem, Reward, Settled
from game.dungeon.store import RealmStore

STAKES = [EscrowedItem("mine", "oak-club", "returned"), EscrowedItem("hers", "spark", "won")]
CHANGING = {
    "look": Edit({"look": "bard"}),
    "map": Edit({"map": "crypt"}),
    "health and mana": Edit({"health": 9999, "mana": 1}),
    "level below the weapon's": Edit({"level": 2}),
    "experience below the weapon's": Edit({"experience": 150}),
    "reward with a level": Reward("duel", 50_000),
    "reward of an item": Reward("forest", 0, [EscrowedItem("mine", "oak-club", "prize")]),
    "dealt": Dealt("match"),
    "settled": Settled("match", "won", STAKES),
    "another match settled": Settled("other", "won", STAKES),
}
IDLE = {"empty edit": Edit({}), "another match dealt": Dealt("other")}
EFFECTS = CHANGING | IDLE


@pytest.fixture(params=[9, 10], ids=["room for one", "full backpack"])
def ann(request):
    """Hurt, armed and waiting for a duel, with two items in escrow."""
    hero = loading.hero_row(Player.objects.create_user("ann").pk)
    clocks = {"version": 1, "clocks": {"duel": {"match": "match", "rival": "bob"}}}
    experience = loading.tuning().experience_for(15)
    Hero.objects.update(level=15, experience=experience, health=50, x=0, y=0, clocks=clocks)
    held = [("blade", "dragonfang", "hand"), *((it.id, it.kind, "escrow") for it in STAKES)]
    held += [(f"potion-{n}", "health-potion", "backpack") for n in range(request.param)]
    for rank, (key, kind, place) in enumerate(held):
        Item.objects.create(id=key, kind_id=kind, place=place, hero=hero, rank=rank)
    return hero.pk


def rows(player):
    """But for the hero's tile and realm, which only a seated hero has."""
    hero = loading.hero(player)
    items = Item.objects.filter(hero=player).order_by("pk")
    ledger = LedgerEntry.objects.filter(item__hero=player)
    return (
        {name: getattr(hero, name) for name in [*EDITABLE, "clocks"]},
        list(items.values_list("pk", "place", "rank")),
        list(ledger.values_list("item", "source", "target", "reason")),
    )


@pytest.mark.parametrize("name", EFFECTS)
def test_a_seated_hero_and_an_absent_one_end_up_alike(ann, name):
    before, body = rows(ann), EFFECTS[name].json
    with transaction.atomic():
        DungeonType().deliver(ann, body)
        absent = rows(ann)
        transaction.set_rollback(True)
    assert rows(ann) == before

    store = RealmStore(open_realm("default").pk)
    store.load({1: ann}, now=1000).receive(1, body)
    store.changes()()

    assert rows(ann) == absent
    assert (absent != before) == (name in CHANGING)


def test_applying_an_effect_leaves_the_given_hero_as_it_was(ann):
    hero, content = loading.hero(ann), loading.content("default")
    before = repr(hero)
    for effect in CHANGING.values():
        result = hero_changes.apply(hero, effect, content.items, content.tuning)
        assert repr(hero) == before != repr(result.hero)
