"""Mistakes in the shape of a campaign."""

import datetime
import tomllib
from copy import deepcopy
from functools import reduce
from operator import getitem

import pytest
from hypothesis import given
from hypothesis import strategies as st

from game.dungeon.campaigns.reading import BadCampaign, read
from game.dungeon.rules.campaigns.document import Campaign
from tests.files.map_files import seeded
from tests.harness.site import ROOT

FERRY = tomllib.loads((ROOT / "examples/the-ferry.toml").read_text("utf-8"))
LANDING = "maps", "landing"
COOK = *LANDING, "things", 2


def ferry(*changes):
    data = deepcopy(FERRY)
    for *path, last, value in changes:
        reduce(getitem, path, data)[last] = value
    return data


def refusal(data):
    with pytest.raises(BadCampaign) as caught:
        read(data)
    return caught.value


def questions(depth):
    inner = questions(depth - 1) if depth > 1 else [{"set": "deep"}]
    return [{"ask": "More?", "answers": [{"text": "Yes.", "then": inner}]}]


def test_a_sound_campaign_is_read_as_it_is():
    assert read(FERRY) == Campaign.of(FERRY) == read(read(FERRY).data)
    assert read(ferry(("triggers", 0, "then", questions(6))))


@pytest.mark.parametrize(
    ("change", "said"),
    [
        (("triggers", 2, "then", 0, {"sya": "Hi"}), "action “sya”. Did you mean “say”?"),
        (("triggers", 0, "if", 0, {"flg": "a"}), "no condition “flg”. Did you mean “flag”?"),
        (("triggers", 0, "when", {"zzz": "a"}), "“zzz”. There are: talk, use, kill, enter."),
        (("triggers", 0, "if", {"flag": "a"}), "triggers[0].if: This needs a list"),
        (("triggers", 0, "then", 0, "gold", 5), "then[0].gold: Give exactly one"),
        (("triggers", 0, "then", questions(7)), "triggers[0].then: Questions nest at most 6"),
        (("triggers", 0, "then", questions(100)), "nest at most 40 deep"),
        (("triggers", [{}] * 3001), "triggers: Too many entries: 3001, of at most 3000."),
        (("triggers", [[0] * 1000] * 1000), "at most 500,000 values"),
        ((*COOK, "type", "persn"), "no type of thing “persn”. Did you mean “person”?"),
        ((*COOK, "x", "7"), "things[2].x: Write 7 without quotes."),
        ((*COOK, "x", 256), "from 0 to 255, not “256”"),
        ((*COOK, "x", 16**5000), "from 0 to 255"),
        ((*COOK, "name", " "), "things[2].name: This cannot be empty."),
        ((*COOK, "says", "a\0"), "control character U+0000"),
        ((*COOK, "says", "a\ud800"), "control character U+D800"),
        ((*COOK, "says", "a" * 301), "Characters: 301, of at most 300."),
        ((*COOK, "picture", "cook.png"), "“cook.png” is no picture’s name"),
        ((*LANDING, "theme", "vilage"), "no theme “vilage”. Did you mean “village”?"),
        ((*LANDING, "levels", [3, 1]), "maps.landing.levels: Give the lowest level first."),
        ((*LANDING, "rows", ["@..", ".M."]), "“landing” has “M” in row 1, column 1"),
        ((*LANDING, "rows", ["# #", "#@#", "###"]), "“landing”, counting from 0, is 2 wide"),
        (("moves", "tongue", "shape", "lime"), "choices here. Did you mean “line”?"),
        (("moves", "tongue", "warning", float("nan")), "from 0 to 10, not “nan”"),
        (("moves", "tongue", "slug", "lick"), "The slug is the table’s name, “tongue”."),
        (("name", datetime.date(2020, 1, 2)), "a text in quotes, not “2020-01-02”."),
        (("keys", "old key", "Old"), "keys: “old key” is no slug."),
        (("format", 2), "has format 2, and this site reads only format 1"),
        (("format", True), "Write format = 1"),
        (("translations", {"xx": {}}), "no language “xx”. There are: en, bg, ru."),
        (("translations", {"bg": {"Old Toad": "ж" * 801}}), 'translations.bg."Old Toad": '),
    ],
    ids=lambda it: it if isinstance(it, str) else "",
)  # fmt: skip
def test_a_mistake_gets_one_line_with_its_place_and_its_cause(change, said):
    [line] = str(refusal(ferry(change))).splitlines()
    assert said in line


def test_several_mistakes_come_at_once_with_places_that_the_maker_can_open():
    data = ferry(
        (*COOK, "y", -1),
        ("quests", "bell", "steps", []),
        ("triggers", 4, {"wen": {"talk": "cook"}, "then": []}),
    )
    assert [(it.map, it.thing, it.quest, it.trigger) for it in refusal(data).findings] == [
        ("landing", "cook", "", None),
        ("", "", "bell", None),
        ("", "", "", 4),
    ]


@pytest.mark.parametrize(
    "rows", [["@ . . .", " . . . # "], ["@…", "…#"], ["@,.,.,.", ".\t.\t.\t#"], "\n @...\n ...#\n"]
)
def test_rows_as_people_type_them_read_like_clean_ones(rows):
    assert read(ferry((*LANDING, "rows", rows))).maps["landing"].rows == ("@...", "...#")


def test_a_blank_translation_is_none():
    books = {"bg": {"Supper": "Вечеря", "Tongue": " "}, "ru": {"Supper": ""}}
    assert read(ferry(("translations", books))).translations == {"bg": {"Supper": "Вечеря"}}


def paths(value, path=()):
    inner = value.items() if isinstance(value, dict) else enumerate(value)
    for key, it in inner:
        yield (*path, key)
        if isinstance(it, dict | list):
            yield from paths(it, (*path, key))


ANYTHING = st.recursive(
    st.none() | st.booleans() | st.integers() | st.floats() | st.dates() | st.text(max_size=3),
    lambda it: st.lists(it, max_size=2) | st.dictionaries(st.sampled_from(["type", "a", ""]), it),
    max_leaves=3,
)


@seeded
@given(st.sampled_from([*paths(FERRY), ("translations",)]), ANYTHING)
def test_any_value_in_any_place_is_read_or_explained(path, value):
    try:
        campaign = read(ferry((*path, value)))
    except BadCampaign as bad:
        lines, findings = str(bad).splitlines(), bad.findings
    else:
        assert read(campaign.data) == campaign
        return
    assert len(lines) == len(findings) > 0
