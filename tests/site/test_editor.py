import json

import pytest
from django.contrib.admin.models import ADDITION, CHANGE, LogEntry
from django.contrib.auth.models import Permission
from django.core.files.uploadedfile import SimpleUploadedFile
from django.test import Client

from accounts.models import Player
from game.dungeon import loading, models
from game.dungeon.game_type import DungeonType
from game.dungeon.maps import publishing
from game.dungeon.maps.blueprint import Blueprint
from game.dungeon.realms import open_realm
from game.rooms.models import Seat
from game.workshop.files import FILE_BYTES
from tests.files.map_files import layer, tag, tileset, tmx

MAPS = "/admin/dungeon/map/"
DEN = Blueprint("Den", ("@.M", "..T", "#.."))


def post(browser, route, **body):
    return browser.post(f"{MAPS}editor/{route}/", body, content_type="application/json")


def store(browser, route="save", slug="den", stamp=0, **changes):
    return post(browser, route, slug=slug, stamp=stamp, blueprint=DEN.json | changes)


def upload(browser, data, **options):
    body = {"file": SimpleUploadedFile("map", data), "options": json.dumps(options)}
    return browser.post(f"{MAPS}editor/import/", body)


def opening(browser, slug):
    return browser.get(f"{MAPS}{slug}/change/").context["opening"]


def staff(name, *verbs):
    player = Player.objects.create_user(name, is_staff=True)
    codenames = [f"{verb}_map" for verb in verbs]
    player.user_permissions.set(Permission.objects.filter(codename__in=codenames))
    browser = Client()
    browser.force_login(player)
    return browser


def everything():
    tables = models.Map, models.Draft, models.MapVersion, models.Playtest, LogEntry
    return [list(table.objects.values()) for table in tables]


def test_a_draft_reaches_no_realm_until_it_is_published(keeper):
    revision = DungeonType().content_revision()
    stamp = opening(keeper, "default")["standing"]["stamp"]

    standing = store(keeper, "save", "default", stamp).json()["standing"]

    assert standing["draft"]
    assert opening(keeper, "default")["blueprint"] == DEN.json
    assert DungeonType().content_revision() == revision
    assert "newer draft" in keeper.get(MAPS).text

    assert not store(keeper, "publish", "default", standing["stamp"]).json()["standing"]["draft"]
    assert loading.content("default").map.layout.rows == DEN.rows
    assert DungeonType().content_revision() > revision


def test_every_version_can_be_fetched_and_every_save_is_logged(keeper):
    store(keeper, "publish", slug="the_den")
    urls = store(keeper, "publish", "the_den", 1, name="Lair").json()["standing"]["urls"]

    versions = keeper.get(f"{MAPS}editor/versions/the_den/list/").json()["versions"]

    assert [(it["number"], it["by"]) for it in versions] == [(2, "keeper"), (1, "keeper")]
    first = versions[1]["id"]
    assert keeper.get(f"{MAPS}editor/versions/the_den/{first}/").json()["blueprint"] == DEN.json
    assert keeper.get(f"{MAPS}editor/versions/default/{first}/").status_code == 404
    assert [it.action_flag for it in LogEntry.objects.order_by("id")] == [ADDITION, CHANGE]
    assert "Published version 2." in keeper.get(urls["history"]).text


def test_the_second_of_two_admins_is_told_and_neither_loses_work(keeper):
    other = staff("other", "change")
    store(keeper)
    store(keeper, stamp=1, name="First")

    refusal = store(other, "publish", stamp=1, name="Second")

    theirs = refusal.json()["theirs"]
    assert refusal.status_code == 409
    assert (theirs["by"], theirs["blueprint"]["name"]) == ("keeper", "First")
    assert theirs["standing"]["stamp"] == 2
    assert store(other, stamp=None, name="Second").status_code == 200
    assert opening(keeper, "den")["blueprint"]["name"] == "Second"
    assert "First" in [it.blueprint["name"] for it in models.MapVersion.objects.filter(map="den")]


@pytest.mark.parametrize(
    ("verbs", "allowed"),
    [
        ((), ""),
        (("view",), "open list catalogue export played"),
        (("add",), "blank catalogue export played import playtest create"),
        (("change",), "open list catalogue export played import playtest save publish"),
    ],
)
def test_each_request_needs_its_permission(verbs, allowed):
    browser = staff("helper", *verbs)
    requests = {
        "open": lambda: browser.get(f"{MAPS}default/change/"),
        "blank": lambda: browser.get(f"{MAPS}add/"),
        "list": lambda: browser.get(f"{MAPS}editor/versions/default/list/"),
        "catalogue": lambda: browser.get(f"{MAPS}editor/catalogue/"),
        "played": lambda: browser.get(f"{MAPS}editor/played/default/"),
        "export": lambda: post(browser, "export", blueprint=DEN.json, format="text"),
        "import": lambda: upload(browser, b"@.M"),
        "playtest": lambda: post(browser, "playtest", slug="den", blueprint=DEN.json, level=3),
        "create": lambda: store(browser, "publish", stamp=None),
        "save": lambda: store(browser, "save", "default", None),
        "publish": lambda: store(browser, "publish", "default", None),
    }
    for name, request in requests.items():
        before = everything()
        assert request().status_code == (200 if name in allowed.split() else 403), name
        assert name in allowed.split() or everything() == before


def test_a_player_and_a_request_without_its_token_change_nothing(client, ann):
    before = everything()
    client.force_login(ann)
    careless = Client(enforce_csrf_checks=True)
    careless.force_login(Player.objects.create_superuser("boss"))

    assert store(client, "publish").url.startswith("/admin/login/")
    assert store(careless, "publish").status_code == 403
    assert careless.get(f"{MAPS}editor/publish/").status_code == 405
    assert everything() == before


@pytest.mark.parametrize(
    ("changes", "reason"),
    [
        ({"rows": ["..", "..."]}, "Line 2 has 3 tiles"),
        ({"rows": [".%"]}, "Line 1, tile 2"),
        ({"rows": ["##"]}, "no floor"),
        ({"rows": ["." * 257]}, "at most 256"),
        ({"rows": [">" * 256] * 65}, "at most 16384 minions, treasures, arrivals and stairs"),
        ({"rows": ["M" * 100] * 41}, "at most 4000 minions"),
        ({"name": " "}, "needs a name"),
        ({"min_level": 9}, "below the lowest"),
        ({"theme": "lava"}, "$.theme"),
        ({"things": [{"type": "trap", "id": "pit", "x": 1, "y": 0}]}, "“move” is missing"),
        ({"slug": "a/b"}, "$.slug"),
        ({"slug": "default"}, "Another map has the slug"),
        ({"stamp": "1"}, "$.stamp"),
    ],
)
def test_a_bad_map_is_refused_with_the_reason_and_nothing_changes(keeper, changes, reason):
    before = everything()
    refusal = store(keeper, "publish", **changes)
    assert (refusal.status_code, everything()) == (400, before)
    assert reason in refusal.json()["message"]


@pytest.mark.parametrize("route", ["save", "publish", "playtest", "import", "export"])
def test_a_malformed_request_gets_a_message(keeper, route):
    for body in b"", b"[]", b"{}", b'{"slug": "\xff"}', b'{"blueprint":' + b"[" * 100_000:
        refusal = keeper.post(f"{MAPS}editor/{route}/", body, content_type="application/json")
        assert refusal.status_code == 400
        assert refusal.json()["message"]


def test_an_import_keeps_the_settings_and_saves_nothing(keeper):
    before = everything()
    base = DEN.json | {"theme": "frost", "name": ""}

    read = upload(keeper, "м . т\r\n# 1 .\r\n".encode(), base=base, name="Яма").json()["blueprint"]

    assert (read["rows"], read["theme"], read["name"]) == (["M.T", "#@."], "frost", "Яма")
    assert everything() == before
    assert "4 MB" in upload(keeper, b"." * (FILE_BYTES + 1)).json()["message"]


def test_an_import_that_asks_shows_its_picture_and_takes_the_answer(keeper):
    file = tmx(tag("tileset", firstgid=1, source="sets/a.tsx"), layer("a", "12. ...")).encode()
    asked = upload(keeper, file).json()
    assert ("blueprint" in asked, asked["rows"]) == (False, ["...", "..."])
    assert "may be in “sets/a.tsx”" in asked["problem"]
    assert asked["options"]["tiles"] == {"a:0": [[0, 0]], "a:1": [[1, 0]]}

    chosen = upload(keeper, file, choice={"tiles": {"a:0": "#", "a:1": "T"}}).json()
    assert chosen["blueprint"]["rows"] == ["#T.", "..."]
    assert "Treasure: 1 — “a”, your choice: 1" in chosen["report"]
    assert upload(keeper, file, choice={"tiles": {"a:0": "x"}}).status_code == 400
    assert upload(keeper, "М .".encode("koi8-r"), encoding="koi8-r").json()["rows"] == ["M."]

    files = {"file": SimpleUploadedFile("m.tmx", file)}
    files["others"] = SimpleUploadedFile("a.tsx", tileset("wall").encode())
    assert keeper.post(f"{MAPS}editor/import/", files).json()["blueprint"]["rows"] == ["#..", "..."]


def test_the_first_map_says_whom_its_level_to_enter_does_not_stop(keeper):
    hint = "New heroes start here at any level."
    assert hint in keeper.get(f"{MAPS}default/change/").text
    assert hint not in keeper.get(f"{MAPS}crypt/change/").text


def test_an_exported_tiled_map_imports_the_same(keeper):
    grotto = opening(keeper, "grotto")["blueprint"]
    text = post(keeper, "export", blueprint=grotto, format="tmj").json()["text"]
    assert upload(keeper, text.encode(), base=DEN.json).json()["blueprint"] == grotto


def test_only_stairs_and_descend_count_as_ways_to_a_map(keeper):
    publishing.publish("linked", DEN.but(down_to="crypt", up_to="frost"))
    publishing.publish("open", DEN.but(down_to="crypt", descend=True))
    spot = {"x": 1, "y": 0, "to": "forge"}
    publishing.publish("stairs", DEN.but(rows=["<>"], spots=[spot], down_to="crypt", up_to="frost"))

    maps = keeper.get(f"{MAPS}editor/catalogue/").json()["maps"]

    ways = {it["slug"]: it["leads_to"] for it in maps}
    assert [ways["linked"], ways["open"], ways["stairs"]] == [[], ["crypt"], ["forge", "frost"]]


def test_the_editor_is_told_what_things_can_name_and_where_portals_lead(keeper):
    chest = {"type": "chest", "id": "box", "x": 1, "y": 0, "key": "iron"}
    portal = {"type": "portal", "id": "gate", "x": 1, "y": 1, "to": "crypt", "at": [2, 3]}
    den = DEN.but(rules="adventure", shared=False, things=[chest, portal], keys={"iron": "Iron"})
    publishing.publish("den", den)
    publishing.publish("plain", den.but(rules="classic"))

    catalogue = keeper.get(f"{MAPS}editor/catalogue/").json()

    maps = {it["slug"]: it for it in catalogue["maps"]}
    told = [[maps[slug][it] for it in ("ground", "keys", "leads_to")] for slug in ("den", "plain")]
    assert told == [
        [[".#.", "...", "#.."], {"iron": "Iron"}, ["crypt"]],
        [["...", "...", "#.."], {}, []],
    ]
    shops = models.TABLES["shops"].objects.values_list("pk", flat=True)
    assert {it["slug"] for it in catalogue["tables"]["shops"]} == set(shops) != set()
    gear = models.ItemKind.objects.filter(adventure=True).values_list("pk", flat=True)
    assert gear
    assert {it["slug"] for it in catalogue["items"]}.isdisjoint(gear)
    assert keeper.get(f"{MAPS}editor/played/den/").json()["blueprint"] == den.json
    assert "Adventure, private" in keeper.get(MAPS).text
    page = keeper.get(f"{MAPS}crypt/delete/").text
    assert "Portals that will lead nowhere: gate (Den)." in page


def test_saving_a_shipped_map_unchanged_changes_nothing(keeper):
    for row in models.Map.objects.all():
        opened, before = opening(keeper, row.pk), publishing.published(row)
        work = {"stamp": opened["standing"]["stamp"], "blueprint": opened["blueprint"]}
        assert post(keeper, "publish", slug=row.pk, **work).status_code == 200
        assert publishing.published(models.Map.objects.get(pk=row.pk)) == before


def test_a_name_stays_text(keeper):
    store(keeper, name="</script><b>")
    for page in MAPS, f"{MAPS}den/change/", f"{MAPS}den/delete/":
        assert "</script><b>" not in keeper.get(page).text
    assert opening(keeper, "den")["blueprint"]["name"] == "</script><b>"


@pytest.mark.parametrize("in_bulk", [False, True])
def test_a_map_is_deleted_unless_it_is_the_default_or_in_play(keeper, ann, in_bulk):
    def delete(slug):
        if in_bulk:
            keeper.post(MAPS, {"action": "delete_selected", "_selected_action": slug, "post": "y"})
        else:
            keeper.post(f"{MAPS}{slug}/delete/", {"post": "yes"})
        return not models.Map.objects.filter(pk=slug).exists()

    seat = Seat.objects.create(room=open_realm("crypt").room, game="dungeon", slot=1, player=ann)
    assert not delete("default")
    assert not delete("crypt")
    assert "Heroes are on this map" in keeper.get(f"{MAPS}crypt/delete/").text
    seat.delete()
    assert delete("crypt")
