"""Text maps as people type and paste them."""

import pytest
from hypothesis import given
from hypothesis import strategies as st

from tests.files.map_files import grid, grids, look, reading, refusal, seeded

SPACED = "# M . T\n. @ . #\n> . # <\n"
TIGHT = SPACED.replace(" ", "")
GRID = "#M.T .@.# >.#<"
TITLES = [
    *("The Crypt", "# The Crypt", "### Map", "Tomb", "Map 1", "Level 2: the mines", "map.txt"),
    *("Карта на подземието", "Crypt\n=====", "Crypt\n----", "[Floor 1]", "// by Ann", "10x10"),
    *("#### The Crypt ####", "#############\n# The Crypt #\n#############\n", "1. Crypt", "#map"),
]
LEGENDS = [
    "Legend:\n# = wall\n. = floor\nM = minion\nT = treasure\n1-9 = heroes",
    "# wall\n. floor\nM minion\nT treasure\n> < stairs",
    "#=wall\n.=floor\nM-minion\nT:treasure",
    "M\tminion\n#    wall\n1..9   heroes",
    "Легенда: М - чудовище, Т - съкровище, # - препятствие",
    "# - стена\n. - пол\n1, 2, 3 - герои",
    "(# wall, . floor)",
    "| Mark | Means |\n|---|---|\n| # | wall |\n| M | minion |",
]


@pytest.mark.parametrize(
    "text",
    [
        SPACED.lower(),
        SPACED.replace(" ", "\N{NO-BREAK SPACE}"),
        SPACED.replace(" ", "\N{ZERO WIDTH SPACE}"),
        SPACED.replace(" ", ","),
        SPACED.replace(" ", ";").replace("\n", ";;\n") + ";;;;;\n",
        SPACED.replace("\n", "\n\n"),
        SPACED.replace("\n", "\r\r\n"),
        "".join(f'"{row}",\n' for row in SPACED.splitlines()),
        SPACED.replace("@", "7"),
        f"Here it is:\n\n```text\n{SPACED}```\nEnjoy.",
        f"~~~\n{TIGHT}~~~",
        f"4 3\n{TIGHT}",
        "| # | M | . | T |\n|---|---|---|---|\n| . | @ | . | # |\n| > | . | # | < |",
        "# M . T    M = minion\n. @ . #    # = wall\n> . # <\n           T = treasure",
        "#M.T // north\n.@.# <- start here\n>.#< (south)",
        "  0 1 2 3\n0 # M . T\n1 . @ . #\n2 > . # <",
        "  1234\n1 #M.T\n2 .@.#\n3 >.#<",
        f"0 1 2 3\n{SPACED}",
    ],
)
def test_ways_to_write_one_map(text):
    assert grid(text) == GRID


@pytest.mark.parametrize("rows", [SPACED, TIGHT])
@pytest.mark.parametrize("words", TITLES + LEGENDS)
def test_words_around_the_map_are_ignored(words, rows):
    assert grid(f"{words}\n{rows}") == grid(f"{rows}\n{words}") == GRID


@pytest.mark.parametrize("encoding", ["utf-8", "cp1251"])
@pytest.mark.parametrize("text", ["М . Т", "м.т", "М.T", "m . т"])
def test_cyrillic_letters_in_any_case_and_encoding(text, encoding):
    assert grid(text.encode(encoding)) == "M.T"


@pytest.mark.parametrize("encoding", ["koi8-r", "cp866", "mac-cyrillic"])
def test_a_rarer_encoding_can_be_named(encoding):
    assert grid("М . т".encode(encoding), encoding=encoding) == "M.T"


def test_the_report_counts_each_mark_by_how_it_was_typed():
    assert look("# 1 @\nм M .".encode("cp1251")).report == [
        *("Floor: 1", "Obstacle: 1 — “#”: 1", "Minion: 2 — “м”: 1; “M”: 1", "Treasure: 0"),
        *("Arrival: 2 — “1”: 1; “@”: 1", "Stairs down: 0", "Stairs up: 0"),
        "Encoding: Windows-1251",
    ]


def test_the_largest_map_with_wide_gaps():
    assert grid(("  ".join("#." * 128) + "\r\n") * 256).split() == ["#." * 128] * 256


def test_rows_that_look_like_something_else_are_rows():
    assert grid("<M>\n123\n###\n…") == "<M> @@@ ### ..."
    assert grid("1 2 3\n. . .") == "@@@ ..."


def test_the_title_names_a_new_map_and_the_notes_say_what_was_ignored():
    read = reading(f"# The Crypt\n\n{SPACED}M = minion", name="file")
    assert read.blueprint.name == "The Crypt"
    assert read.notes == [
        "The map is on lines 3 to 5. The rest was ignored: “# The Crypt”, “M = minion”."
    ]
    assert reading(f"Legend:\nM minion\n{SPACED}", name="file").blueprint.name == "file"
    assert reading(SPACED).notes == []


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("Title\n\n# . #\n. X .\n# . #", "Row 2, column 2 (line 4): “X”"),
        ("X . #\n. . .\n# . #", "Row 1, column 1"),
        ("#.#\n...\n#.0", "Row 3, column 3"),
        ("#.#.#\n.....\n#abc#", "Row 3, column 2"),
        ("#.#\n...\nXXX", "Row 3, column 1"),
        ("# . #\n. . .\nX Y Z", "Row 3, column 1"),
        ("# . #\n. . .\n- . #", "Row 3, column 1"),
        ("# . # .\n. . . .\n# boss . #", "Row 3, column 2"),
        ("# . #\n. . .\n# . # door", "Row 3, column 4"),
        ("#.#\n...\nTM-", "Row 3, column 3"),
        (".-TTM\n.....\n#####", "Row 1, column 2"),
        ("#x#\n.x.", "Row 1, column 2"),
        ("# . #\n. .\n# . #", "Row 2, column 3 (line 2): this row is 2 wide, but the map is 3"),
        ("# .\n. . .\n# . #", "Row 1, column 3"),
        ("#.#\n...\n#.#.", "Row 3, column 4"),
        ("#.#\n...\n#", "Row 3, column 2"),
        ("#.#.\n....\n\n#.#", "Row 3, column 4"),
        ("#######\n#  M  #\n#  T  #\n#######", "Row 1, column 4"),
        ("#.#\n...\nSecond floor\n#.#\n...", "Row 3, column 1"),
        ("#.#\n...\nSecond floor\n#.#.#\n.....", "Row"),
        ("", "No map was found"),
        ("Dear Ann,\nthe map is attached.", "No map was found"),
        ("##\n##", "no floor"),
        ("." * 257, "257 by 1 tiles, but the most is 256 by 256"),
        (".\n" * 257, "1 by 257"),
        ("1111\n1@.1\n1111", "“1” is on 10 of the tiles, and may be meant as a wall"),
        ("TTT\nT@.\nT = wall, . = floor", "“T” is on 4 of the tiles"),
        ("M M M    M - стена\nM @ .", "“M” is on 4 of the tiles"),
        ("@.1\n1 obstacle", "“1” is on 1 of the tiles"),
        pytest.param(".\n" * 100_000, "too long", id="many lines"),
        pytest.param("." * (4 * 1024 * 1024 + 1), "larger than 4 MB", id="huge"),
    ],
)
def test_a_fault_is_named(text, message):
    assert message in refusal(text)


@seeded
@given(
    rows=grids(),
    gap=st.sampled_from(["", " ", "  ", "\t"]),
    indent=st.sampled_from(["", "    ", "\t"]),
    end=st.sampled_from(["\n", "\r\n", "\r", "  \n"]),
    letters=st.sampled_from(["MT", "mt", "МТ", "мт"]),
    encoding=st.sampled_from(["utf-8", "utf-8-sig", "utf-16", "utf-16-be", "utf-32", "cp1251"]),
    title=st.sampled_from(["", "The Crypt", "# Подземие"]),
    legend=st.sampled_from(["", *LEGENDS]),
)
def test_any_map_however_typed(rows, gap, indent, end, letters, encoding, title, legend):
    typed = [indent + gap.join(row).translate(str.maketrans("MT", letters)) for row in rows]
    text = end.join([title, *typed, *legend.splitlines()])
    assert reading(text.encode(encoding)).blueprint.rows == rows


@seeded
@given(grids().filter(lambda rows: len(rows) > 2 < len(rows[0])), st.data())
def test_no_slip_of_one_key_loses_a_row(rows, data):
    y, x = data.draw(st.integers(0, len(rows) - 1)), data.draw(st.integers(0, len(rows[0]) - 1))
    slip = data.draw(st.sampled_from(["", "..", "X", "o", "0", "-", "?", "ж"]))
    typed = [*rows[:y], rows[y][:x] + slip + rows[y][x + 1 :], *rows[y + 1 :]]
    gap = data.draw(st.sampled_from(["", " "]))
    assert f"Row {y + 1}, column" in refusal("\n".join(map(gap.join, typed)))
