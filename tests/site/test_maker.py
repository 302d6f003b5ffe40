"""The campaign maker's requests, and the list of campaigns."""

import json
import tomllib
from base64 import b64decode
from copy import deepcopy
from io import BytesIO
from pathlib import Path

import msgspec
import pytest
from django.contrib.auth.models import Permission
from django.core.files.uploadedfile import SimpleUploadedFile
from django.test import Client
from PIL import Image

from accounts.models import Player
from game.dungeon import loading, models, saved
from game.dungeon.campaigns import publishing, stories
from game.dungeon.rules.fighters import CampaignProgress, Progress

LIST = "/admin/dungeon/campaign/"
FERRY = tomllib.loads(Path("examples/the-ferry.toml").read_text(encoding="utf-8"))
ENDLESS = FERRY | {"triggers": FERRY["triggers"][2:]}


def post(browser, route, **body):
    return browser.post(f"{LIST}editor/{route}/", body, content_type="application/json")


def store(browser, route="save", campaign=FERRY, stamp=0):
    return post(browser, route, slug="the-ferry", stamp=stamp, campaign=campaign)


def send(browser, route, data):
    return browser.post(f"{LIST}editor/{route}/", {"file": SimpleUploadedFile("file", data)})


def staff(name, *verbs):
    player = Player.objects.create_user(name, is_staff=True)
    codenames = [f"{verb}_campaign" for verb in verbs]
    player.user_permissions.set(Permission.objects.filter(codename__in=codenames))
    browser = Client()
    browser.force_login(player)
    return browser


def latest(slug="the-ferry"):
    return publishing.latest(models.Campaign.objects.get(pk=slug))


def test_a_faulty_campaign_is_kept_as_a_draft_and_never_published(keeper):
    assert store(keeper, campaign=ENDLESS).json()["standing"]["draft"]
    refused = store(keeper, "publish", ENDLESS, stamp=1)
    assert refused.status_code == 400
    assert refused.json()["report"] == post(keeper, "check", campaign=ENDLESS).json()
    assert "no_ending" in [it["code"] for it in refused.json()["report"]["findings"]]
    assert (stories.story("the-ferry"), latest()) == (None, ENDLESS)

    standing = store(keeper, "publish", stamp=1).json()["standing"]
    assert standing.items() >= {"published": True, "draft": False, "stamp": 2}.items()
    assert standing["urls"]["play"] == "/dungeon/?campaign=the-ferry"
    assert stories.story("the-ferry").campaign.name == FERRY["name"]


def test_a_half_made_trigger_is_found_with_its_place(keeper):
    half = FERRY | {"triggers": [{"when": {"talk": "cook"}, "then": [{"say": ""}]}]}
    [finding] = post(keeper, "check", campaign=half).json()["findings"]
    assert (finding["trigger"], finding["path"]) == (0, "triggers[0].then[0].say")
    assert post(keeper, "playtest", campaign=half).json()["report"]["findings"] == [finding]


@pytest.mark.parametrize("route", ["save", "publish"])
def test_the_later_of_two_admins_is_told_and_loses_nothing(keeper, route):
    store(keeper)
    store(staff("Ann", "change"), campaign=FERRY | {"name": "Ann’s"}, stamp=1)
    late = store(keeper, route, FERRY | {"name": "Mine"}, stamp=1)
    assert late.status_code == 409
    theirs = late.json()["theirs"]
    assert (theirs["by"], theirs["campaign"]["name"], latest()["name"]) == ("Ann", "Ann’s", "Ann’s")
    newest = keeper.get(f"{LIST}editor/versions/the-ferry/list/").json()["versions"][0]
    kept = keeper.get(f"{LIST}editor/versions/the-ferry/{newest['id']}/").json()
    assert kept["campaign"]["name"] == "Mine"


def test_a_draft_is_bounded_but_may_hold_anything(keeper):
    deep = []
    for _ in range(45):
        deep = [deep]
    for bad, cause in (deep, "40 deep"), ({"a\0": 1}, "NUL"), ("x" * 2**22, "4 MB"):
        assert cause in store(keeper, campaign={"maps": bad}).json()["message"]
    assert not models.Campaign.objects.filter(pk="the-ferry")

    assert store(keeper, campaign={"name": 5, "maps": 7, "quests": None}).status_code == 200
    assert keeper.get(f"{LIST}the-ferry/change/").context["opening"]["campaign"]["maps"] == 7
    assert "maps: 0" in keeper.get(LIST).text


def test_each_request_needs_its_permission(keeper):
    store(keeper)
    viewer, adder, nobody = staff("Vi", "view"), staff("Ad", "add"), staff("No")
    assert not viewer.get(f"{LIST}the-ferry/change/").context["opening"]["editable"]
    assert post(viewer, "check", campaign=FERRY).json()["verdict"] == "proved"
    refused = [store(who, it, stamp=1) for who in (viewer, adder) for it in ("save", "publish")]
    refused += (send(viewer, it, b"x") for it in ("upload", "import", "import-campaign"))
    refused += [
        post(adder, "set-aside", slug="the-ferry", campaign=FERRY),
        post(viewer, "playtest", campaign=FERRY),
        post(viewer, "create", slug="new", campaign=FERRY),
        adder.get(f"{LIST}editor/versions/the-ferry/list/"),
        nobody.get(f"{LIST}editor/catalogue/"),
        nobody.get(f"{LIST}the-ferry/change/"),
    ]
    assert {it.status_code for it in refused} == {403}


def test_a_new_campaign_takes_no_others_slug_not_even_a_deleted_ones(keeper):
    store(keeper, "publish")
    refused = post(keeper, "create", slug="the-ferry", exact=True, campaign=FERRY)
    assert "already" in refused.json()["message"]
    keeper.post(f"{LIST}the-ferry/delete/", {"post": "yes"})
    assert stories.story("the-ferry") is None
    made = post(keeper, "create", slug="the-ferry", campaign=FERRY).json()
    assert made["standing"]["slug"] == latest("the-ferry-2")["slug"] == "the-ferry-2"


def test_a_play_test_starts_at_a_step(keeper):
    trial = {"campaign": FERRY, "quest": "bell", "look": "mage"}
    assert post(keeper, "playtest", **trial, step=3).status_code == 400
    url = post(keeper, "playtest", **trial, step=1).json()["url"]
    row = models.Playtest.objects.get()
    assert (row.slug, row.look, row.pk in url) == ("boathouse", "mage", True)


def test_an_export_imports_back_with_its_picture(keeper):
    Image.new("RGB", (8, 8), "red").save(png := BytesIO(), "PNG")
    uploaded, campaign = send(keeper, "upload", png.getvalue()).json(), deepcopy(FERRY)
    assert uploaded["name"] in [it["slug"] for it in uploaded["catalogue"]["pictures"]["people"]]
    campaign["maps"]["landing"]["things"][1]["picture"] = uploaded["name"]
    file = b64decode(post(keeper, "export", campaign=campaign, format="zip").json()["base64"])
    back = send(keeper, "import-campaign", file).json()["campaign"]
    assert back["maps"]["landing"]["things"] == campaign["maps"]["landing"]["things"]
    assert send(keeper, "import-campaign", b"format = ").status_code == 400


def test_a_map_for_a_campaign_keeps_only_its_ground(keeper):
    answer = send(keeper, "import", b"@ M T\n# . .").json()
    assert answer["blueprint"]["rows"] == ["@..", "#.."]
    assert "become floor" in answer["notes"][0]


def test_tileds_objects_join_a_campaigns_map_by_their_class(keeper):
    def placed(x, y, kind, name="", **values):
        properties = [{"name": key, "value": it} for key, it in values.items()]
        return {
            "x": x * 10 + 5,
            "y": y * 10 + 5,
            "type": kind,
            "name": name,
            "properties": properties,
        }

    objects = [
        placed(0, 0, "Person", "Old Tom", says="Hello", mood="glum"),
        placed(1, 0, "door", key="Gold key", after="Big Rat"),
        placed(2, 0, "door", key="brass"),
        placed(3, 0, "sign"),
        placed(0, 1, "monster"),
        placed(9, 9, "lever"),
    ]
    walls = {"type": "tilelayer", "name": "Walls", "width": 4, "height": 2}
    layers = [
        walls | {"data": [0, 1, 0, 0, 0, 1, 0, 0]},
        {"type": "objectgroup", "objects": objects},
    ]
    tiled = {"orientation": "orthogonal", "width": 4, "height": 2, "layers": layers}
    tiled |= {"type": "map", "tilewidth": 10, "tileheight": 10}
    own = [
        {"id": "bell", "type": "lever", "x": 3, "y": 1},
        {"id": "x", "type": "sign", "x": 3, "y": 0},
    ]
    base = {"name": "Den", "rows": ["...."] * 2, "things": own, "keys": {"brass": "The brass key"}}
    file = SimpleUploadedFile("den.tmj", json.dumps(tiled).encode())
    asked = {"file": file, "options": json.dumps({"base": base})}
    answer = keeper.post(f"{LIST}editor/import/", asked).json()

    things = {it["id"]: it for it in answer["blueprint"]["things"]}
    assert things.keys() == {"old-tom", "door", "door-2", "sign", "bell"}
    assert things["old-tom"].items() >= {"name": "Old Tom", "says": "Hello"}.items()
    assert things["door"].items() >= {"key": "gold-key", "after": "big-rat"}.items()
    assert answer["blueprint"]["rows"] == ["....", ".#.."]
    assert answer["blueprint"]["keys"] == {"gold-key": "Gold key"}
    notes = " ".join(answer["notes"])
    assert all(it in notes for it in ("“x”", "“kind” is missing", "“lever” is outside", "“mood”"))


def test_work_is_set_aside_in_the_history_and_the_draft_stays(keeper):
    store(keeper)
    for _ in range(2):
        post(keeper, "set-aside", slug="the-ferry", campaign=ENDLESS)
    assert [it.data for it in models.CampaignVersion.objects.filter(campaign="the-ferry")] == [
        ENDLESS
    ]
    assert latest() == FERRY


def test_the_list_counts_heroes_and_hides_and_copies(keeper, ann, bob):
    store(keeper, "publish")
    for player, variables in (ann, {}), (bob, {"ended:": 1}):
        progress = Progress(campaigns={"the-ferry": CampaignProgress(variables)})
        blob = msgspec.to_builtins(saved.HeroProgress(progress))
        models.Hero.objects.filter(pk=loading.hero_row(player.pk).pk).update(progress=blob)
    assert "playing: 1</div><div>finished: 1" in keeper.get(LIST).text
    assert "in the middle of it: 1" in keeper.get(f"{LIST}the-ferry/delete/").text

    for action, listed in ("hide", False), ("unhide", True), ("copy", True):
        keeper.post(LIST, {"action": action, "_selected_action": "the-ferry"})
        assert ("the-ferry" in [it.slug for it in stories.listed()]) == listed
    assert latest("the-ferry-2") == latest() | {
        "slug": "the-ferry-2",
        "name": "Copy of The Last Ferry",
    }
