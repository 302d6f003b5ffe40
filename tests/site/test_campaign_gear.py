"""A campaign's legendary, away from its campaign."""

import msgspec
import pytest

from accounts.models import Player
from game.core.dice import Dice
from game.dungeon import loading, models
from game.dungeon.campaigns import checking, phrases, publishing, stories
from game.dungeon.files.campaigns import exporting, importing
from game.dungeon.rules.adventure import loot
from game.dungeon.rules.campaigns.document import Campaign
from tests.dungeon.adventure.field import Field
from tests.dungeon.campaigns.table import data, on

pytestmark = pytest.mark.django_db
TEXT = "Your blow calls a calf."
GEAR = f"""
monsters.calf = {{ name = "Calf", picture = "rat" }}
translations.ru = {{ "{TEXT}" = "Удар зовёт телёнка.", Gore = "Бодание" }}

[items.horn]
name = "Horn"
kind = "weapon"
picture = "ash-bow"
rarity = "legendary"
affix = "horned"

[moves.gore]
name = "Gore"
reach = 16
aim = "self"
effects = [{{ kind = "summon", monster = "calf", amount = 1 }}]

[affixes.horned]
name = "Horned"
text = "{TEXT}"
gives = "swap"
move = "gore"
"""


@pytest.fixture
def tale():
    power = loading.catalog().classes["knight"].first[0]
    ending = on('talk = "ann"', '{ give_item = "horn" }, { end = "Done." }')
    campaign = Campaign.of(data(f'{GEAR}replaces = "{power}"\n{ending}', yard="A @"))
    publishing.publish(checking.check(campaign))
    return campaign


@pytest.fixture
def owner(tale):
    """A knight with the horn in its hand, as the campaign made it."""
    player = Player.objects.create(username="Ann")
    hero = loading.hero_row(player.pk)
    models.Hero.objects.filter(pk=hero.pk).update(look="knight")
    horn = loot.make(Dice("1"), loading.content("tale.yard").items["tale.horn"], 1, "common")
    roll = msgspec.to_builtins(horn.roll)
    models.Item.objects.create(id=horn.id, kind_id="tale.horn", place="hand", hero=hero, roll=roll)
    return player


def on_map(slug, player):
    hero = loading.hero(player.pk)
    hero.map = slug
    return Field(loading.content(slug)).join(1, hero)


def works_in_the_camp(player):
    hero = on_map("camp", player)
    hero.power()
    return [it["name"] for it in hero.stage.minions] == ["Calf"]


def test_it_works_and_is_shown_whole_on_the_sites_maps(owner):
    assert works_in_the_camp(owner)
    for slug in "camp", models.DEFAULT_MAP:
        horn = on_map(slug, owner).weapon
        assert (horn["rarity"], len(horn["affixes"])) == ("legendary", 3)
        assert horn["affixes"][0]["text"] == TEXT


def test_its_words_are_translated_on_the_profile_and_for_any_maps_page(client, owner):
    client.force_login(owner)
    assert TEXT in client.get("/players/Ann/").text
    assert (
        "Удар зовёт телёнка." in client.get("/players/Ann/", headers={"Accept-Language": "ru"}).text
    )
    assert phrases.names("ru")["tale.gore", "Gore"] == "Бодание"


def test_it_is_the_same_after_an_export_and_an_import(tale, owner):
    imported = importing.read_file(exporting.as_zip(stories.story("tale").campaign)[0]).campaign
    assert imported == tale
    publishing.remove(models.Campaign.objects.get(pk="tale"))
    assert len(on_map("camp", owner).weapon["affixes"]) == 2
    publishing.publish(checking.check(imported))
    assert works_in_the_camp(owner)
