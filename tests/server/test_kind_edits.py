"""What a game master saves in the admin reaches a hero who is playing."""

import re
from urllib.parse import urlencode

import pytest

ITEMS = "/admin/dungeon/itemkind/"


class Master:
    def __init__(self, stage):
        self.stage = stage
        account = stage.hero("Master")
        code = """
            Player.objects.filter(pk=player).update(is_staff=True)
            Group.objects.get(name="Game master").user_set.add(player)
        """
        stage.site.shell(code, player=account.id)
        token = "a" * 32
        self.headers = {
            "Cookie": f"{stage.log_in(account)}; csrftoken={token}",
            "X-CSRFToken": token,
            "Content-Type": "application/x-www-form-urlencoded",
        }

    def open(self, path):
        page = self.stage.http(path, headers=self.headers)
        assert page.status == 200
        return page.text

    def save(self, path, **fields):
        assert self.stage.http(path, "POST", self.headers, urlencode(fields)).status == 302


@pytest.fixture
def master(stage):
    return Master(stage)


def restated(client, condition):
    client.until(lambda: condition(client.state["you"]))


def test_an_edit_and_its_undoing_reach_the_weapon_in_a_heros_hand(stage, master):
    pike = {"name": "Pike", "level": 1, "attack": 10, "picture": "guards-spear"}
    master.save(f"{ITEMS}add/", slug="pike", kind="weapon", **pike)
    ann = stage.join(stage.hero("Ann", backpack=["pike"]))
    ann.do("use", item=ann.state["you"]["backpack"][0]["id"])

    master.save(f"{ITEMS}pike/change/", **pike | {"name": "Long Pike", "attack": 40})
    restated(ann, lambda you: you["attack"] == 90)
    assert ann.state["you"]["weapon"]["name"] == "Long Pike"

    first = re.findall(rf"{ITEMS}pike/history/\d+/", master.open(f"{ITEMS}pike/history/"))[-1]
    assert 'name="attack" value="10"' in master.open(first)
    assert ann.look()["you"]["attack"] == 90

    master.save(first, **pike)
    restated(ann, lambda you: you["attack"] == 60)


def test_a_retired_kind_stays_with_its_hero_and_no_more_appear(stage, master):
    flail = {"name": "Flail", "level": 1, "attack": 7, "picture": "iron-mace"}
    master.save(f"{ITEMS}add/", slug="flail", kind="weapon", **flail)
    stage.draw("@ T .", loot="flail")
    stage.site.tune(treasure_seconds=0)
    ann = stage.join(stage.hero("Ann"))
    ann.walk("east")
    before = ann.state

    master.save(f"{ITEMS}flail/delete/", post="yes")
    ann.until(lambda: ann.state is not before)

    ann.do("pick_up")
    ann.do("use", item=ann.event("picked_up")["item"]["id"])
    new = ann.event("treasure_appeared")["treasure"]["id"]
    assert ann.look()["you"]["attack"] == 57
    assert stage.site.query("Item.objects.get(pk=new).kind_id", new=new) != "flail"
    stage.audit()


def test_an_edit_to_a_playing_hero_takes_effect_and_outlasts_the_next_saves(stage, master):
    stage.draw("@ T .")
    account = stage.hero("Ann")
    ann = stage.join(account)
    page = f"/admin/dungeon/hero/{account.id}/change/"
    assert f"/dungeon/{ann.realm}/?watch=1" in master.open(page)
    shown = {"look": "knight", "map": stage.map, "level": 1, "experience": 0}
    shown |= {"health": 100, "mana": 100, "gold": 0}

    master.save(page, **shown | {"level": 5})

    ann.until(lambda: any(it.get("changes", {}).get("level") == 5 for it in ann.events))
    ann.walk("east")
    ann.do("pick_up")
    ann.do("leave")
    assert (stage.me(account)["level"], stage.me(account)["experience"]) == (5, 2010)
