"""Things in the map editor's logic, and its checks beside the server's."""

from random import Random

from game.dungeon.admin.editor_things import describe
from game.dungeon.maps.blueprint import Blueprint
from game.dungeon.maps.placing import TYPES
from game.dungeon.maps.surroundings import Neighbour, Surroundings
from game.dungeon.maps.thing_checks import thing_problems
from tests.client import test_editor
from tests.client.test_editor import at, pairs, run

LEGEND = {
    "d": {"type": "door"},
    "L": {"type": "door", "key": "iron"},
    "F": {"type": "door", "key": "far"},
    "S": {"type": "door", "after": "B"},
    "k": {"type": "chest", "key": "iron"},
    "K": {"type": "chest", "key": "iron", "after": "B"},
    "B": {"type": "monster", "kind": "rat"},
    "W": {"type": "monster", "kind": "rat", "after": "B"},
    "V": {"type": "door", "after": "W"},
    "n": {"type": "sign", "once": "spring"},
    "u": {"type": "pack", "kind": "nobody"},
    "o": {"type": "prop", "picture": "barrel"},
    "g": {"type": "prop", "picture": "grass", "solid": False},
    "w": {"type": "waystone"},
    "p": {"type": "portal", "to": "camp", "at": [0, 0]},
    "q": {"type": "portal", "to": "camp", "at": [1, 0]},
    "r": {"type": "portal", "to": "den"},
}


def draw(text, **settings):
    """A letter of the legend is a thing, and the first one's id."""
    things = []
    for y, row in enumerate(rows := text.split()):
        for x, letter in enumerate(row):
            if letter in LEGEND:
                taken = any(it["id"] == letter for it in things)
                things.append(at(x, y, id=letter + f"{x}-{y}" * taken, **LEGEND[letter]))
    floor = tuple("".join("." if it in LEGEND else it for it in row) for row in rows)
    return Blueprint("Den", floor, rules="adventure").but(things=things).json | settings


def changed(blueprint, id, **fields):
    things = [it | fields if it["id"] == id else it for it in blueprint["things"]]
    return Blueprint.read(blueprint | {"things": things}).json


_CAMP = Blueprint("camp", ("...",), rules="adventure").but(
    things=[
        at(1, 0, id="box", type="chest", key="far"),
        at(2, 0, id="back", type="portal", to="yard", at=[2, 0]),
    ]
)
CAMP = Neighbour(_CAMP.layout, _CAMP.things, {})
TABLES = {"monsters": ["rat"], "packs": [], "loot": [], "shops": [], "moves": ["spikes"]}
PICTURES = {"scenery": ["barrel"], "people": ["pedlar"]}
SITE = Surroundings(TABLES, PICTURES, {"camp": CAMP})
CATALOGUE = test_editor.CATALOGUE | {
    "types": [describe(struct, []) for struct in TYPES.values()],
    "tables": {name: [{"slug": it} for it in slugs] for name, slugs in TABLES.items()},
    "pictures": {name: [{"slug": it} for it in slugs] for name, slugs in PICTURES.items()},
    "maps": [
        {"slug": "den", "published": True, "keys": {"iron": ""}, "portals": []},
        {
            **{"slug": "camp", "name": "camp", "published": True, "keys": CAMP.keys},
            **{"ground": CAMP.ground.rows, "portals": [{"id": "back", "to": "yard", "at": [2, 0]}]},
        },
    ],
    "most_keys": 2,
}
_OF_TILES = ("cut_off", "no_room", "no_floor")


def problems(blueprints, slug="den"):
    """Each map's tiles by code, after seeing that the editor and the server say the same."""
    catalogue = CATALOGUE if slug == "den" else CATALOGUE | {"maps": CATALOGUE["maps"][1:]}
    found = run(*(["check", it, catalogue, slug] for it in blueprints))
    for blueprint, listed in zip(blueprints, found, strict=True):
        ours = {it["code"]: (it["text"], pairs(it["tiles"])) for it in listed}
        ours = {code: it for code, it in ours.items() if code not in _OF_TILES}
        theirs = thing_problems(Blueprint.read(blueprint), slug, SITE)
        assert ours == {it.code: (it.message, sorted(it.tiles)) for it in theirs}, blueprint
        yield {code: tiles for code, (_, tiles) in ours.items()}


def test_checks_name_the_things():
    cases = [
        (draw("@dLpFSw .k##### B######"), {}),
        (draw("@ug"), {"thing_unknown": [(1, 0), (2, 0)]}),
        (draw("@qr"), {"portal_at": [(1, 0)], "portal_nowhere": [(2, 0)]}),
        (draw("@Lw"), {"no_key": [(1, 0)]}),
        (draw("@Sw"), {"no_guardian": [(1, 0)]}),
        (changed(draw("@Sw"), "S", after="w"), {"no_guardian": [(1, 0)]}),
        (draw("@o.wo"), {"thing_cut_off": [(3, 0)]}),
        (draw("@# #w"), {"thing_cut_off": [(1, 1)]}),
        (draw("@o #w"), {}),
        (draw("@L.k"), {"thing_cut_off": [(3, 0)]}),
        (draw("@S.B"), {"thing_cut_off": [(3, 0)]}),
        (draw("K@L.B"), {"thing_cut_off": [(4, 0)]}),
        (draw("K.S@B.L.w"), {}),
        (draw("W@B.V.w"), {}),
        (draw("W@V.B"), {"thing_cut_off": [(0, 0), (4, 0)]}),
        (changed(draw("W@B"), "B", after="W"), {"thing_cut_off": [(0, 0), (2, 0)]}),
        (draw("@W"), {"no_guardian": [(1, 0)]}),
        (draw("@n.w"), {"thing_unknown": [(1, 0)]}),
        (draw("@.", arena=True), {"arena_arrivals": [(0, 0)]}),
        (draw("@@", arena=True), {}),
        (draw(".w"), {"no_arrival": []}),
        (draw("@#uS", rules="classic", arena=True), {}),
    ]
    assert list(problems([it for it, _ in cases])) == [wanted for _, wanted in cases]


def test_a_portal_from_another_map_is_a_way_in_that_needs_free_floor():
    maps = [draw("@#.w"), draw("@.o"), draw("@.#", rules="classic"), draw("@.")]
    assert list(problems(maps, "yard")) == [{}, *[{"entrance_blocked": [(2, 0)]}] * 3]


def test_the_editor_and_the_server_agree_on_any_map():
    dice, signs = Random(4), "#.@" + "".join(LEGEND)
    weights = [12, 10, 1] + [0.7] * len(LEGEND)
    texts = [[dice.choices(signs, weights, k=7) for _ in range(4)] for _ in range(200)]
    found = list(problems([draw(" ".join(map("".join, rows))) for rows in texts]))
    assert 20 < sum("thing_cut_off" in it for it in found) < 180


def test_a_wall_a_mark_or_the_eraser_removes_a_thing_and_floor_does_not():
    tiles = [at(0, 0), at(1, 0)]
    for rules, after_marks in ("adventure", ["o"]), ("classic", ["w", "o"]):
        old = draw("#wo", rules=rules)
        inks = ({"mark": mark, "fixture": None} for mark in "#.M")
        made = run(*(["paint", old, tiles, ink] for ink in inks), ["erase", old, tiles])
        left = [[it["id"] for it in Blueprint.read(one).json["things"]] for one in made]
        assert left == [["o"], ["w", "o"], after_marks, after_marks]


def test_a_thing_is_put_in_a_wall_and_moved_only_to_free_floor():
    old = draw(".#w M..")
    [stone] = old["things"]
    door, *moved = run(
        ["put", old, at(1, 0, id="d", type="door")],
        *(["move", old, stone, to] for to in (at(1, 1), at(1, 0), at(0, 1), at(3, 0))),
    )
    assert door == draw(".dw M..")
    assert moved == [draw(".#. Mw."), old, old, old]


def test_every_type_starts_as_a_thing_that_the_server_keeps_as_it_is():
    made = run(*(["starter", it, CATALOGUE, "den"] for it in CATALOGUE["types"]))
    stamps = dict(zip(TYPES, made, strict=True))
    assert (stamps.pop("pack"), stamps["portal"]["to"]) == (None, "camp")
    things = [at(x, 0, id=name, **it) for x, (name, it) in enumerate(stamps.items())]
    blueprint = draw("." * len(things), things=things)
    assert Blueprint.read(blueprint).json == blueprint


def test_a_new_id_is_above_all_others_and_a_changed_one_is_followed():
    old = draw("BSK")
    boss = old["things"][0]
    ids = [{"id": it} for it in ("chest-7", "chest-3-9", "door-20", "chest-2")]
    new_id, renamed = run(
        ["newId", "chest", ids],
        ["replace", old["things"], boss, boss | {"id": "king", "level": 0}, CATALOGUE],
    )
    assert new_id == "chest-8"
    assert renamed[0] == boss | {"id": "king"}
    assert [it["after"] for it in renamed[1:]] == ["king", "king"]


def test_unused_keys_make_room_for_a_new_one():
    roomy, full = run(
        ["withKey", draw("L", keys={"old": "Old"}), CATALOGUE, "new", "New"],
        ["withKey", draw("L", keys={"iron": "Iron", "old": "Old"}), CATALOGUE, "new", "New"],
    )
    assert (list(roomy), list(full)) == (["old", "new"], ["iron", "new"])


def test_resizing_carries_things_along_and_generating_finds_them_floor():
    old = draw("w.. .d. ..k")
    crowded = draw("o" * 30 + " " + "w" * 30)
    recipe = {"style": "caves", "seed": "1", "stock": 1}
    cropped, cave, tiny = run(
        ["resize", old, 2, 3, at(1, 0)],
        ["generate", crowded, recipe | {"width": 20, "height": 20}],
        ["generate", crowded, recipe | {"width": 3, "height": 3}],
    )
    assert cropped == draw(".. d. .k")
    for made in cave, tiny:
        assert Blueprint.read(made).json == made
        assert {made["rows"][it["y"]][it["x"]] for it in made["things"]} == {"."}
    assert (len(cave["things"]), len(tiny["things"])) == (60, "".join(tiny["rows"]).count("."))


def merged(*cases):
    results = run(*(["merge", *sides, CATALOGUE] for sides in cases))
    return [it and (it["blueprint"], pairs(it["clashes"])) for it in results]


def test_a_merge_keeps_both_admins_things_and_mine_where_they_clash():
    base, empty = draw("d.w."), draw("....")
    locked = changed(base, "d", key="iron") | {"keys": {"iron": "Iron"}}
    assert merged(
        (base, locked, draw(".dwo", keys={"far": "Far"})),
        (base, draw("d..."), draw("..w.")),
        (base, locked, draw("#.w.")),
        (base, draw("d#w."), draw("dow.")),
        (base, draw("d#w."), draw("#dw.")),
        (empty, draw(".o.."), draw(".#.w")),
        (empty, draw(".o.."), draw(".w..")),
        (base, locked, draw(".d.w.")),
    ) == [
        (changed(draw(".dwo"), "d", key="iron") | {"keys": {"far": "Far", "iron": "Iron"}}, []),
        (empty, []),
        (locked, [(0, 0)]),
        (draw("d#w."), [(1, 0)]),
        (draw("d#w."), [(0, 0), (1, 0)]),
        (draw(".o.w"), [(1, 0)]),
        (draw(".o.."), [(1, 0)]),
        None,
    ]


def test_two_new_things_that_got_one_id_are_both_kept():
    [(blueprint, clashes)] = merged((draw("..."), draw("BS."), draw("..B")))
    links = [(it["id"], it.get("after")) for it in blueprint["things"]]
    assert (links, clashes) == ([("monster-1", None), ("S", "monster-1"), ("B", None)], [])


def test_any_merge_gives_a_map_that_can_be_saved():
    dice = Random(5)

    def any_map():
        return draw("@" + "".join(dice.choices("#..MdwB", k=5)))

    for blueprint, _ in merged(*([any_map() for _ in range(3)] for _ in range(200))):
        assert Blueprint.read(blueprint).json == blueprint
