from collections import Counter
from importlib.resources import files

import pytest

from game.dungeon.rules.layout import BadLayout, Layout
from tests.dungeon.stage import Stage, content, draw, tile_of

DEFAULT = (files("game.dungeon") / "content" / "default.txt").read_text(encoding="utf-8")


def default_realm(seed=0):
    return Stage(content(DEFAULT, levels=(1, 5), easy_minions=4), seed)


def test_d16_the_default_map_is_10_by_10_with_10_minions_10_treasures_and_30_obstacles():
    view = default_realm().view()
    rows = view["map"]["rows"]
    assert [len(row) for row in rows] == [10] * 10
    assert Counter("".join(rows)) == {"#": 30, ".": 70}
    assert (len(view["minions"]), len(view["treasures"])) == (10, 10)


def test_the_default_map_keeps_four_easy_minions_however_many_are_killed():
    levels = set()
    for seed in range(5):
        realm = default_realm(seed)
        realm.join(1)
        for _ in range(20):
            assert sum(minion["level"] <= 2 for minion in realm.minions) >= 4
            levels.update(minion["level"] for minion in realm.minions)
            weakest = min(realm.minions, key=lambda minion: minion["level"])
            realm.hero(1, level=30, tile=tile_of(weakest)).fight()
    assert levels == {1, 2, 3, 4, 5}


def test_minions_and_treasure_start_on_their_marks():
    realm = draw(". M #", "T . M")
    assert sorted(map(tile_of, realm.minions)) == [(1, 0), (2, 1)]
    assert list(map(tile_of, realm.treasures)) == [(0, 1)]
    assert realm.view()["map"]["rows"] == ["..#", "..."]


@pytest.mark.parametrize(
    "text",
    [
        "M . #\n@ T .\n",
        "M.#\n@T.",
        "m . #\n@ t .",
        "\n  M\t. #  \n\n@ T .\n\n",
        "\ufeffM . #\r\n@ T .\r\n",
        "М . #\n@ т .",
    ],
    ids=["plain", "no spaces", "lower case", "loose", "from Notepad", "Cyrillic lookalikes"],
)
def test_a_layout_is_read_however_it_was_typed(text):
    layout = Layout.read(text)
    assert layout.rows == ("M.#", "@T.")
    assert layout.text == "M . #\n@ T .\n"


@pytest.mark.parametrize(
    ("text", "complaint"),
    [
        ("", "no floor"),
        (" \n\n", "no floor"),
        ("# #\n# #", "no floor"),
        (". .\n\n. X", "Line 3, tile 2: “X”"),
        (". %", "Line 1, tile 2: “%”"),
        (". . .\n. .", "Line 2 has 2 tiles, but the first row has 3"),
        (".\n. .", "Line 2 has 2 tiles, but the first row has 1"),
        ("." * 257, "at most 256"),
        (".\n" * 257, "at most 256"),
    ],
    ids=lambda value: value[:20],
)
def test_a_bad_layout_says_what_is_wrong_and_where(text, complaint):
    with pytest.raises(BadLayout, match=complaint) as caught:
        Layout.read(text)
    assert caught.value.template % caught.value.params == str(caught.value)


def test_the_largest_layout_is_128_by_128():
    assert len(Layout.read(("." * 256 + "\n") * 256).floor) == 256 * 256
