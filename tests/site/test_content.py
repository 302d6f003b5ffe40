from django.contrib.staticfiles import finders

from game.dungeon import loading, models, stamps
from game.dungeon.content.install import install
from game.dungeon.game_type import edit_hero
from game.dungeon.looks import LOOKS
from game.dungeon.maps import publishing, removal
from game.dungeon.realms import open_realm
from game.rooms.models import Seat


def test_d15_the_shipped_potions_restore_30_health_and_20_mana():
    items = loading.content("default").items
    assert (items["health-potion"].points, items["mana-potion"].points) == (30, 20)


def test_d16_the_shipped_map_is_the_default_one():
    the_map = loading.content("default").map
    tiles = "".join(the_map.layout.rows)
    assert [len(row) for row in the_map.layout.rows] == [10] * 10
    assert [tiles.count(mark) for mark in "MT#."] == [10, 10, 30, 50]
    assert (the_map.min_level, the_map.max_level) == (1, 5)
    assert (the_map.easy_minions, the_map.easy_level) == (4, 2)


def test_weapons_and_spells_span_levels_1_to_15():
    for kind, least in ("weapon", 10), ("spell", 6):
        levels = list(models.ItemKind.objects.filter(kind=kind).values_list("level", flat=True))
        assert len(levels) >= least
        assert (min(levels), max(levels)) == (1, 15)


def test_everything_has_a_picture_of_its_own():
    paths = [f"items/{kind.picture}" for kind in models.ItemKind.objects.all()]
    paths += [f"minions/{kind.picture}" for kind in models.MinionKind.objects.all()]
    paths += [f"heroes/{look}" for look in LOOKS]
    assert len(set(paths)) == len(paths) > 40
    assert [path for path in paths if not finders.find(f"art/{path}.svg")] == []


def test_a_restart_undoes_no_edit_and_no_deletion():
    models.ItemKind.objects.filter(pk="oak-club").update(attack=99)
    models.ItemKind.objects.filter(pk="spark").delete()

    install()

    assert models.ItemKind.objects.get(pk="oak-club").attack == 99
    assert not models.ItemKind.objects.filter(pk="spark").exists()


def test_a_map_with_no_loot_table_draws_from_every_item_of_its_levels():
    models.Map.objects.create(slug="cave", name="Cave", text="T .", max_level=1)
    loot = {slug for slug, _ in loading.content("cave").map.loot}
    assert loot == {"rusty-sword", "oak-club", "spark", "health-potion", "mana-potion"}


def test_four_floors_lead_down_from_the_default_map_and_up_again():
    above, seen = loading.content("default").map, []
    assert above.layout.stairs == []
    way = above.descent
    while way:
        floor = loading.content(way.slug).map
        ways = {floor.layout.mark_at(tile): it.to for tile, it in floor.stairs.items()}
        assert ways["<"].slug == above.slug
        assert above.min_level < floor.min_level <= above.max_level + 1
        assert floor.respawn_seconds
        seen.append(floor)
        above, way = floor, ways.get(">")
    assert len({floor.theme for floor in seen} - {"cellars"}) == 4
    rosters = [kind for floor in seen for kind in floor.minions]
    assert len(set(rosters)) == len(rosters) >= 12
    assert seen[-1].max_level == 15


def test_a_restart_brings_back_no_floor_and_undoes_no_publishing():
    default = models.Map.objects.get(pk="default")
    publishing.publish("default", publishing.published(default).but(descend=False, down_to=None))
    models.Map.objects.filter(pk="crypt").delete()

    install()

    assert not models.Map.objects.filter(pk="crypt").exists()
    assert loading.content("default").map.descent is None


def test_a_link_to_a_map_leads_to_one_of_its_realms_but_not_to_a_draft(client, ann):
    client.force_login(ann)
    draft = publishing.published(models.Map.objects.get(pk="crypt"))
    publishing.save_draft("secret", draft, ann, stamps.NEW)
    realms = {client.get("/dungeon/?map=crypt").url for _ in range(2)}
    assert realms == {f"/dungeon/{models.Realm.objects.get(map='crypt').pk}/"}
    assert client.get("/dungeon/?map=secret").status_code == 404


def test_a_map_to_which_a_playing_hero_is_being_sent_cannot_be_deleted(ann):
    crypt = models.Map.objects.get(pk="crypt")
    Seat.objects.create(game="dungeon", room_id=open_realm("default").pk, slot=1, player=ann)
    assert removal.hindrance(crypt) is None
    edit_hero(ann.pk, {"map": "crypt"})
    assert "Heroes are on this map" in removal.hindrance(crypt)
