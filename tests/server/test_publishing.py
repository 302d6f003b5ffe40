"""Drafts, play-tests, publishing and deleting, as running realms meet them."""

from tests.harness.client import Client
from tests.harness.stage import carried, tiles

_START = """
    from game.dungeon import playtest
    from game.dungeon.maps.blueprint import Blueprint
    tester = Player.objects.get(pk=player)
    print(playtest.start("trial", Blueprint.read(fields), tester, level, look))
"""


def start_playtest(stage, account, level=1, look="", **fields):
    fields = {"name": "Trial", "rows": ["@TM>"], "max_level": 1, "down_to": "crypt"} | fields
    page = stage.site.shell(_START, player=account.id, level=level, look=look, fields=fields)
    return f"/ws{page.strip()}"


def test_publishing_moves_heroes_and_dropped_items_off_tiles_that_are_gone(stage):
    stage.map = stage.publish("hall", "@ . . T M")
    client = stage.join(stage.hero("ann", ["oak-club"]))
    [club], old = carried(client.state), client.state
    client.do("drop", item=club)

    stage.publish("hall", "# # . M T T", theme="frost")
    client.until(lambda: client.state["map"]["theme"] == "frost")
    state = client.state
    assert (state["realm"], tiles(state)) == (old["realm"], {1: (2, 0)})
    assert sorted((it["x"], it["id"] == club) for it in state["treasures"]) == [
        (2, True),
        (4, False),
        (5, False),
    ]
    assert [minion["x"] for minion in state["minions"]] == [3]
    client.do("pick_up", item=club)
    stage.audit()


def test_a_fixed_minions_delay_outlasts_the_closing_of_its_room(stage):
    spot = {"x": 1, "y": 0, "minion": "troll", "level": 1, "seconds": 600}
    stage.map = stage.publish("lair", "@ M . .", spots=[spot])
    stage.site.tune(calm_seconds=0)
    client = stage.join(ann := stage.hero("ann", level=9))
    [troll] = client.state["minions"]
    client.walk("east")
    client.do("attack", minion=troll["id"])
    client.event("minion_died")
    client.until(lambda: client.tries("leave") == "ok")
    client.closed()
    assert stage.join(ann, client.realm).state["minions"] == []
    due = stage.site.query("Realm.objects.get(pk=realm).state['posts_due']", realm=client.realm)
    assert [tile for tile, _ in due] == [[1, 0]]


def test_a_playtest_earns_nothing_and_leaves_the_real_hero_in_its_realm(stage):
    real = stage.join(ann := stage.hero("ann", ["oak-club"]))
    before, items = stage.me(ann), stage.site.query("Item.objects.count()")
    with Client(stage.site, ann.token, start_playtest(stage, ann, level=5)) as tester:
        state = tester.joined().state
        assert (state["playtest"], state["you"]["level"]) == (True, 5)
        assert state["you"]["weapon"]["slug"] == "guards-spear"
        tester.walk("east")
        tester.do("pick_up")
        tester.walk("east", "east")
        assert tester.tries("take_stairs") == "playtest"
        assert tester.look()["you"]["experience"] > state["you"]["experience"]
    assert (stage.me(ann), stage.site.query("Item.objects.count()")) == (before, items)
    real.walk("east")


def test_a_playtest_of_an_adventure_map_lends_a_class_gear_and_keys_from_elsewhere(stage):
    def thing(kind, x, **fields):
        return {"type": kind, "id": kind, "x": x, "y": 0, **fields}

    chest = thing("chest", 1, key="far")
    other = stage.publish("other", "@ .", rules="adventure", things=[chest])
    things = [thing("door", 1, key="far"), thing("portal", 2, to=other)]
    ann = stage.hero("ann")
    before = stage.me(ann)
    path = start_playtest(stage, ann, 7, "witch", rows=["@.."], rules="adventure", things=things)
    with Client(stage.site, ann.token, path) as tester:
        state = tester.joined().state
        you = state["you"]
        assert (you["level"], state["heroes"][0]["look"], you["keys"]) == (7, "witch", ["far"])
        assert [you[slot]["level"] for slot in ("weapon", "armour", "charm")] == [7] * 3
        assert you["weapon"]["picture"] == "crooked-wand"
        tester.do("interact", thing="door")
        tester.walk("east")
        assert tester.tries("interact", thing="portal") == "playtest"
    assert stage.me(ann) == before
    stage.audit()


def test_a_playtest_is_private_and_the_next_one_takes_its_place(stage):
    ann, bob = stage.hero("ann"), stage.hero("bob")
    path = start_playtest(stage, ann)
    for query in "", "?watch=1":
        with Client(stage.site, bob.token, path + query) as stranger:
            stranger.frame("error", code="no_such_realm")
    with Client(stage.site, ann.token, path) as first:
        first.joined()
        with Client(stage.site, ann.token, start_playtest(stage, ann, name="Again")) as second:
            assert second.joined().state["map"]["name"] == "Again"
        first.frame("error", code="replaced")


def test_a_map_is_deleted_only_once_it_is_empty_and_its_heroes_keep_their_things(stage):
    stage.map = stage.publish("doomed", "@ T")
    client = stage.join(ann := stage.hero("ann", ["oak-club", "spark"]))
    kept, dropped = carried(client.state)
    client.do("drop", item=dropped)
    watcher = stage.join(stage.hero("bob"), client.realm, watch=True)
    remove = """
        from game.dungeon.maps import removal
        row = Map.objects.get(pk=slug)
        print(removal.hindrance(row) or removal.remove(row))
    """
    assert "Heroes are on this map" in stage.site.shell(remove, slug=stage.map)
    client.do("leave")
    assert stage.site.shell(remove, slug=stage.map) == "None\n"
    watcher.frame("error", code="no_such_realm")
    state = stage.join(ann).state
    assert (state["map"]["slug"], carried(state)) == ("default", [kept])
    stage.audit()
