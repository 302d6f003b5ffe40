"""The shipped campaign's own content. A start trusts its file, so these have to vouch for it."""

import io
import re
import zipfile
from collections import Counter
from dataclasses import replace
from functools import cache
from pathlib import Path

import pytest

from game.core.dice import Dice
from game.dungeon import loading, simulation
from game.dungeon.campaigns import stories, wording
from game.dungeon.content import shipped_campaign
from game.dungeon.files.campaigns import importing
from game.dungeon.rules.adventure import things
from game.dungeon.rules.adventure.bots.study import mixed_party
from game.dungeon.rules.campaigns.checker import report
from game.dungeon.rules.campaigns.story import Story

pytestmark = pytest.mark.django_db
POSES = Path(__file__).parents[2] / "static" / "art" / "poses" / "minions"


@cache
def imported():
    packed, folder = io.BytesIO(), shipped_campaign.FOLDER
    with zipfile.ZipFile(packed, "w") as archive:
        for path in folder.rglob("*.toml"):
            archive.write(path, path.relative_to(folder))
    return importing.read_file(packed.getvalue())


@pytest.fixture
def campaign():
    return imported().campaign


def placed(campaign, kind):
    return [it for _map, it in campaign.placed() if isinstance(it, kind)]


def test_it_imports_as_an_admins_zip_would_and_is_proved_without_a_note(campaign):
    assert imported().notes == []
    assert campaign == stories.story(shipped_campaign.SLUG).campaign
    found = report.check(Story(campaign), stories.site())
    assert (found.verdict, [*map(wording.line, found.findings)]) == ("proved", [])


@pytest.mark.parametrize("heroes", [1, 3])
def test_bots_finish_the_first_chapter_and_find_gear_on_the_way(heroes):
    journey, _bosses = simulation.of_campaign(stories.story(shipped_campaign.SLUG), runs=1)
    party = mixed_party(journey.base, heroes, 0, Dice("party"))
    log = replace(journey, party=party, most_chapters=1).play()
    [chapter] = log.chapters
    assert (log.stuck, chapter.boss, chapter.levels_short) == ("", "The Rat King", 0)
    assert chapter.upgrades >= 3


def test_it_is_as_large_as_the_manual_says(campaign):
    assert len(campaign.maps) >= 30
    assert len({it.theme for it in campaign.maps.values()}) == 10
    assert len({it.name for it in placed(campaign, things.Person)}) >= 40
    assert len(campaign.quests) >= 30
    assert len(campaign.items) >= 120


def test_every_monster_has_its_own_picture_poses_and_moves(campaign):
    site = loading.catalog()
    packs, kinds = site.packs | campaign.packs, site.monsters | campaign.monsters
    slugs = {it.kind for it in placed(campaign, things.PlacedMonster)}
    slugs |= {slug for it in placed(campaign, things.PlacedPack) for slug in packs[it.kind].members}
    met = [kinds[slug] for slug in slugs]
    assert [it.slug for it in met if not (POSES / f"{it.picture}.svg").exists()] == []
    assert len({it.picture for it in met if it.role == "boss"}) == 10
    others = [it for it in met if it.role != "boss"]
    assert len({it.picture for it in others}) >= 55
    assert len({(it.moves, it.on_death) for it in others}) >= 55


def test_every_item_has_its_own_picture_and_each_legendary_changes_a_class(campaign):
    items, classes = campaign.items.values(), loading.catalog().classes.values()
    assert len({it.picture for it in items}) == len(items)
    owners = {move: it.slug for it in classes for move in (it.basic, *it.first, *it.second)}
    legendary = (campaign.affixes[it.affix] for it in items if it.rarity == "legendary")
    assert Counter(owners[it.replaces] for it in legendary) == {it.slug: 3 for it in classes}


def test_a_speech_is_at_most_three_sentences(campaign):
    parts = (part for trigger in campaign.triggers for _path, part in trigger.parts())
    speeches = [getattr(it, word, None) for it in parts for word in ("say", "ask")]
    speeches += (it.says for it in placed(campaign, things.Person | things.Sign))
    ends = re.compile(r"[.!?]+[”’]?(?:\s|$)")
    assert [it for it in speeches if it and len(ends.findall(it)) > 3] == []


@pytest.mark.parametrize("language", ["bg", "ru"])
def test_every_text_is_translated(campaign, language):
    book = campaign.translations[language]
    worded = [it for it in campaign.texts() if re.search("[A-Za-z]", it)]
    assert [it for it in worded if not re.search("[\u0400-\u04ff]", book.get(it, ""))] == []
    assert [it for it in worded if it.count("{amount}") != book[it].count("{amount}")] == []
