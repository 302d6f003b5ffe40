import itertools
from random import Random

import pytest

from game.dungeon.maps import checks
from game.dungeon.maps.blueprint import Blueprint
from tests.client import node

CATALOGUE = {
    "minions": [{"slug": "rat", "retired": False}, {"slug": "dodo", "retired": True}],
    "items": [
        {"slug": "club", "level": 2, "retired": False},
        {"slug": "axe", "level": 3, "retired": False},
        {"slug": "lance", "level": 9, "retired": False},
        {"slug": "relic", "level": 1, "retired": True},
    ],
    "maps": [
        {"slug": "den", "published": True, "portals": []},
        {"slug": "crypt", "published": True, "portals": []},
        {"slug": "plan", "published": False, "portals": []},
    ],
    "most_marks": 4000,
    "most_in_all": 16_384,
}


def run(*calls):
    return node.run("editor.js", calls)


def draw(text, **settings):
    return Blueprint("Den", tuple(text.split())).json | settings


def at(x, y, **fixture):
    return {"x": x, "y": y, **fixture}


def pairs(tiles):
    return sorted((tile["x"], tile["y"]) for tile in tiles)


@pytest.mark.parametrize("style", ["rooms", "caves"])
def test_a_generated_map_is_connected_stocked_and_fixed_by_its_seed(style):
    dice = Random(1)
    sizes = [*itertools.product([3, 4, 6, 7, 13], repeat=2), (3, 256), (256, 3), (256, 256)]
    sizes += [(dice.randint(3, 40), dice.randint(3, 40)) for _ in range(200)] + [(30, 30)] * 20
    base = draw(".", down_to="crypt", up_to="crypt")
    calls = [
        ["generate", base, {"style": style, "width": w, "height": h, "seed": f"с{n}", "stock": 2.5}]
        for n, (w, h) in enumerate(sizes)
    ]

    maps = run(*calls)

    for (width, height), made in zip(sizes, maps, strict=True):
        blueprint = Blueprint.read(made)
        assert (len(blueprint.rows[0]), len(blueprint.rows)) == (width, height)
        assert checks.problems(blueprint, ["crypt"]) == []
        assert set("".join(blueprint.rows)) >= set("@<>MT")
    assert run(*calls[:-21:-1]) == maps[:-21:-1]
    assert len({tuple(made["rows"]) for made in maps[-20:]}) == 20


def test_fill_stops_at_other_marks_and_at_corners():
    rows = ["..#.", "M#..", "..#."]
    found = run(*(["flood", rows, start] for start in (at(0, 0), at(3, 0), at(1, 1), at(4, 0))))
    assert [pairs(tiles) for tiles in found] == [
        [(0, 0), (1, 0)],
        [(2, 1), (3, 0), (3, 1), (3, 2)],
        [(1, 1)],
        [],
    ]


def test_a_painted_line_can_be_walked():
    ends = list(itertools.product(range(-4, 5), repeat=2))
    for (x, y), tiles in zip(ends, run(*(["line", at(0, 0), at(*it)] for it in ends)), strict=True):
        assert (tiles[0], tiles[-1], len(tiles)) == (at(0, 0), at(x, y), abs(x) + abs(y) + 1)
        for a, b in itertools.pairwise(tiles):
            assert abs(a["x"] - b["x"]) + abs(a["y"] - b["y"]) == 1


def test_tiles_are_joined_into_runs_within_a_row():
    [found] = run(["runs", [at(127, 0), at(0, 1), at(126, 0), at(2, 1), at(126, 0)]])
    assert found == [at(126, 0, length=2), at(0, 1, length=1), at(2, 1, length=1)]


def test_painting_replaces_what_was_fixed_and_stays_on_the_map():
    old = draw("TM ..", spots=[at(0, 0, item="axe"), at(1, 0, level=3)])
    rats, walls = run(
        ["paint", old, [at(0, 1), at(0, 0), at(2, 0)], {"mark": "M", "fixture": {"minion": "rat"}}],
        ["paint", old, [at(1, 0), at(-1, 0)], {"mark": "#", "fixture": None}],
    )
    spots = [at(0, 0, minion="rat"), at(1, 0, level=3), at(0, 1, minion="rat")]
    assert rats == draw("MM M.", spots=spots) == Blueprint.read(rats).json
    assert walls == draw("T# ..", spots=[at(0, 0, item="axe")])


def test_resizing_keeps_the_anchor_and_carries_spots_along():
    old = draw("M.. .@. ..T", spots=[at(0, 0, level=3), at(2, 2, item="axe")])
    grown, cropped = run(["resize", old, 5, 4, at(0.5, 1)], ["resize", old, 2, 2, at(1, 1)])
    spots = [at(1, 1, level=3), at(3, 3, item="axe")]
    assert grown == draw("##### #M..# #.@.# #..T#", spots=spots)
    assert cropped == draw("@. .T", spots=[at(1, 1, item="axe")])


def test_undo_takes_back_a_step_or_a_typed_run_and_a_new_step_ends_redo():
    undo, redo = ["undo"], ["redo"]
    typed = [["push", 2, "name"], ["push", 3, "name"]]
    short, long = run(
        ["travel", [["push", 1], *typed, undo, undo, undo, redo, ["push", 4], redo, undo]],
        ["travel", [["push", n] for n in range(1, 601)] + [undo] * 600],
    )
    assert short == [1, 2, 3, 1, 0, 0, 1, 4, 4, 1]
    assert long[-1] == 100


def test_a_merge_keeps_both_admins_changes_and_mine_where_they_clash():
    base = draw("... ..M", minions=["bat"], loot={"axe": 1, "club": 1})
    mine = draw("#.T ..M", name="Mine", theme="frost", minions=["bat", "rat"], loot={"axe": 1})
    theirs = draw(".@# ..M", name="Theirs", spots=[at(2, 1, level=4)], loot={"axe": 5, "club": 1})

    [merged] = run(["merge", base, mine, theirs])

    kept = {"spots": theirs["spots"], "minions": ["rat"], "loot": {"axe": 5}}
    assert merged["blueprint"] == draw("#@T ..M", name="Mine", theme="frost", **kept)
    assert (merged["clashes"], merged["settings"]) == ([at(2, 0)], ["name"])


def test_a_merge_never_makes_a_map_that_neither_meant():
    base, wider = draw(".."), draw("...")
    resized, torn, levels = run(
        ["merge", base, draw("..", theme="frost"), wider],
        ["merge", base, draw(".#"), wider],
        ["merge", base, draw("..", min_level=4), draw("..", max_level=2)],
    )
    assert resized["blueprint"] == draw("...", theme="frost")
    assert torn is None
    assert (levels["blueprint"], levels["settings"]) == (draw("..", min_level=4), ["min_level"])


def test_checks_name_the_tiles():
    cases = [
        (draw("@.> <MT", down_to="crypt", up_to="crypt"), {}),
        (draw("##"), {"no_floor": []}),
        (draw("@.#..T"), {"cut_off": [(3, 0), (4, 0), (5, 0)]}),
        (draw(".#.."), {"cut_off": [(0, 0)]}),
        (draw("#@#"), {"no_room": [(1, 0)]}),
        (draw("MT"), {"no_room": [(0, 0), (1, 0)]}),
        (
            draw(".>><", spots=[at(1, 0, to="crypt")], up_to="den"),
            {"leads_nowhere": [(2, 0), (3, 0)]},
        ),
        (draw(".>", down_to="plan", descend=True), {"leads_to_draft": [(1, 0)], "no_descent": []}),
        (draw(".M", spots=[at(1, 0, minion="dodo")]), {"kind_gone": [(1, 0)]}),
        (draw(".T", max_level=1), {"no_loot": []}),
        (draw(f"@{'M' * 99} " * 41), {"too_many": []}),
        (draw(f"{'@' * 256} " * 65), {"too_full": []}),
    ]
    found = run(*(["check", blueprint, CATALOGUE, "den"] for blueprint, _ in cases))
    for (blueprint, wanted), problems in zip(cases, found, strict=True):
        assert {it["code"]: pairs(it["tiles"]) for it in problems} == wanted, blueprint["rows"]


def test_the_editor_and_the_server_agree_on_what_is_cut_off():
    dice = Random(2)
    texts = [
        " ".join("".join(dice.choices("#.M@", [8, 9, 2, 1], k=7)) for _ in range(6))
        for _ in range(200)
    ]
    maps = [draw(text) for text in texts]
    found = run(*(["check", blueprint, CATALOGUE, "den"] for blueprint in maps))
    for blueprint, problems in zip(maps, found, strict=True):
        tiles = [tile for it in problems if it["code"] == "cut_off" for tile in it["tiles"]]
        theirs = checks.problems(Blueprint.read(blueprint), other_maps=())
        assert pairs(tiles) == sorted(
            at for it in theirs if it.code == "cut_off" for at in it.tiles
        )


def test_loot_odds_leave_out_what_is_retired():
    assert run(
        ["lootOdds", draw(".", loot={"axe": 3, "lance": 1, "relic": 9}), CATALOGUE],
        ["lootOdds", draw(".", loot={"relic": 9}), CATALOGUE],
    ) == [{"axe": 0.75, "lance": 0.25}, {"club": 0.5, "axe": 0.5}]
