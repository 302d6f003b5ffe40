"""What the Dungeon asks of the database, and what the database refuses."""

import pytest
from django.db import IntegrityError
from django.db.backends.utils import CursorWrapper

from accounts.models import Player
from game.dungeon import loading
from game.dungeon.models import Hero, Item, Map
from game.dungeon.realms import open_realm
from game.dungeon.store import RealmStore
from game.rooms.storage.rows import update_each


async def test_a_step_causes_no_query(world, monkeypatch):
    await world.db(lambda: Map.objects.filter(pk="default").update(text="@ T . ."))
    ann = await world.join("ann", game="dungeon")
    queries, execute = [], CursorWrapper.execute
    monkeypatch.setattr(
        CursorWrapper, "execute", lambda *args: queries.append(args[1]) or execute(*args)
    )
    for way in "east", "east", "west":
        assert await ann.tries("move", direction=way) == "ok"
    assert queries == []
    assert await ann.tries("pick_up") == "ok"
    assert any("ledger" in query for query in queries)


def test_one_statement_gives_each_hero_its_own_values(db, django_assert_num_queries):
    ann, bob, _ = (loading.hero_row(Player.objects.create_user(it).pk).pk for it in "abc")
    Hero.objects.update(level=1, x=7, y=7, clocks={"version": 1})
    clocks = {"version": 1, "note": "100%s'"}

    with django_assert_num_queries(1):
        update_each(Hero, {ann: {"x": None, "y": None}, bob: {"level": 2, "clocks": clocks}})

    assert list(Hero.objects.order_by("pk").values_list("level", "x", "clocks")) == [
        (1, None, {"version": 1}),
        (2, 7, clocks),
        (1, 7, {"version": 1}),
    ]


@pytest.fixture
def make_item(db):
    hero, realm = loading.hero_row(Player.objects.create_user("ann").pk), open_realm("default")
    columns = {"hero": hero, "realm": realm, "x": 0, "y": 0}

    def make(place, filled):
        chosen = {name: columns[name] for name in filled.split()}
        key = str(Item.objects.count())
        return Item.objects.create(id=key, kind_id="oak-club", place=place, **chosen)

    return make


@pytest.mark.parametrize(
    ("place", "filled"),
    [
        ("backpack", "hero realm x y"),
        ("backpack", ""),
        ("hand", "hero x y"),
        ("ground", "hero realm x y"),
        ("ground", "realm x"),
        ("ground", "x y"),
        ("nowhere", "hero"),
        ("nowhere", "realm x y"),
        ("pocket", "hero"),
    ],
)
def test_the_database_keeps_an_item_in_exactly_one_place(make_item, place, filled):
    with pytest.raises(IntegrityError, match="item_in_exactly_one_place"):
        make_item(place, filled)


def test_the_database_keeps_one_weapon_in_a_hand(make_item):
    make_item("hand", "hero")
    make_item("backpack", "hero")
    with pytest.raises(IntegrityError, match=r"(?i)unique"):
        make_item("hand", "hero")


@pytest.mark.parametrize("interrupted", [True, False])
def test_a_dropped_item_outlasts_downtime_but_not_an_empty_realm(make_item, interrupted):
    item, hero = make_item("ground", "realm x y"), Hero.objects.get()
    Item.objects.update(expires_at=1600)
    clocks = {"safe": True, "safe_until": 1005, "killer": 7, "safe_from_killer_until": 1100}
    Hero.objects.update(x=0, y=0, clocks={"version": 1, "clocks": clocks})
    store, hours_later = RealmStore(item.realm_id), 9000

    game = store.load({1: hero.pk} if interrupted else {}, hours_later)
    game.advance(hours_later + 100)
    store.changes()()

    item.refresh_from_db()
    assert (item.place, item.expires_at) == (("ground", 9600) if interrupted else ("nowhere", None))
    if interrupted:
        assert (game.realm.heroes[1].clocks.safe, game.realm.heroes[1].clocks.killer) == (True, 7)
