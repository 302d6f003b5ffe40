"""The things of Adventure maps, in files."""

import json

import pytest
from hypothesis import given
from hypothesis import strategies as st

from game.dungeon.files.maps import lost_by_import, write_map
from game.dungeon.maps.blueprint import MOST_THINGS, BadMap, Blueprint
from game.dungeon.maps.placing import TYPES
from game.dungeon.rules.spec_fields import fields_of
from tests.files import map_files as tiled
from tests.files.map_files import reading, refusal, seeded
from tests.harness.site import ROOT

HALL = Blueprint("Hall", ("@..M.", "..#.."), rules="adventure", shared=False).but(
    things=[
        {"type": "door", "id": "gate", "x": 2, "y": 0, "key": "iron"},
        {"type": "monster", "id": "boss", "x": 3, "y": 0, "kind": "rat", "level": 3},
        {"type": "chest", "id": "box", "x": 1, "y": 1, "key": "iron"},
        {"type": "portal", "id": "home", "x": 4, "y": 1, "to": "camp", "at": [1, 2]},
    ],
    keys={"iron": "Iron, =old= key"},
)


def values(field):
    match field.kind:
        case "slug" | "picture":
            return st.sampled_from(["a", "null", "true", "7", "b-2"])
        case "text":
            letters = st.characters(categories="LNPSZ") | st.sampled_from("\n ")
            return st.text(letters, max_size=field.high)
        case "int":
            return st.integers(field.low, field.high)
        case "choice":
            return st.sampled_from([it for it in field.labels if it])
        case "pair":
            return st.tuples(*map(values, field.inner))
    return {"bool": st.booleans()}[field.kind]


def things_of(kind):
    own = [it for it in fields_of(TYPES[kind]) if it.name not in ("id", "x", "y")]
    needed = {it.name: values(it) for it in own if it.required}
    optional = {it.name: values(it) for it in own if not it.required}
    things = st.fixed_dictionaries({"type": st.just(kind), **needed}, optional=optional)
    return things.filter(lambda it: kind != "portal" or ("to" in it) != ("game" in it))


@seeded
@given(st.lists(st.one_of(map(things_of, TYPES)), max_size=5), st.booleans())
def test_things_of_every_type_read_back_the_same(things, classic):
    placed = [it | {"id": f"t{x}", "x": x, "y": 0} for x, it in enumerate(things)]
    blueprint = HALL.but(things=placed, rules="classic" if classic else "adventure")
    tmj = write_map(blueprint, "tmj")
    assert reading(tmj).blueprint == reading(tmj, base=HALL).blueprint == blueprint
    assert reading(tmj).notes == []


def test_an_export_that_tiled_has_saved_as_xml_keeps_its_things():
    portal = tiled.properties(to=" camp ", at="1, 2")
    prop = tiled.properties(picture="tent", solid="false")
    file = tiled.tmx(
        tiled.properties(dungeons_format=2, rules="adventure", keys="a=One\nb = Two"),
        tiled.layer("Obstacles", "... ..."),
        tiled.objects(
            "things",
            tiled.thing(12, 1, portal, name="home", class_="Portal", width=10, height=10),
            tiled.thing(25, 15, prop, name="tent", type="prop"),
        ),
    )
    blueprint = reading(file).blueprint.json
    assert blueprint["things"] == [
        {"type": "portal", "id": "home", "x": 1, "y": 0, "to": "camp", "at": [1, 2]},
        {"type": "prop", "id": "tent", "x": 2, "y": 1, "picture": "tent", "solid": False},
    ]
    assert (blueprint["rows"], blueprint["keys"]) == (["...", "..."], {"a": "One", "b": "Two"})


def test_levers_plates_and_portals_to_other_games_come_from_tiled_and_go_back():
    file = tiled.tmx(
        tiled.properties(dungeons_format=2, rules="adventure"),
        tiled.layer("Obstacles", "... ..."),
        tiled.objects(
            "Things",
            tiled.thing(5, 5, name="crank", class_="Lever"),
            tiled.thing(15, 5, tiled.properties(hidden="true"), name="step", class_="plate"),
            tiled.thing(25, 5, tiled.properties(game="duel"), name="table", class_="portal"),
        ),
    )
    blueprint = reading(file).blueprint
    assert blueprint.json["things"] == [
        {"type": "lever", "id": "crank", "x": 0, "y": 0},
        {"type": "plate", "id": "step", "x": 1, "y": 0, "hidden": True},
        {"type": "portal", "id": "table", "x": 2, "y": 0, "game": "duel"},
    ]
    assert reading(write_map(blueprint, "tmj")).blueprint == blueprint
    assert "Did you mean “duel”?" in refusal(file.replace("duel", "duels"))


def test_only_an_export_with_things_has_the_newer_format():
    def version(blueprint):
        return json.loads(write_map(blueprint, "tmj"))["properties"][0]["value"]

    assert [version(HALL), version(HALL.but(rules="classic", things=[]))] == [2, 1]


def test_in_any_other_file_a_layer_called_things_holds_marks():
    monster = tiled.objects("Things", tiled.thing(5, 5, class_="monster", name="a"))
    for header in tiled.properties(dungeons_format=1), "":
        blueprint = reading(tiled.tmx(header, tiled.layer("Walls", "... ..1"), monster)).blueprint
        assert (blueprint.rows, blueprint.things) == (("M..", "..#"), ())


def test_an_export_that_has_lost_its_format_says_why_it_has_no_things():
    read = reading(write_map(HALL, "tmj").replace("dungeons_format", "format"))
    assert read.blueprint.things == ()
    assert "“Things” are things only if the map’s “dungeons_format” is 2." in read.notes[0]


def test_a_grid_keeps_the_things_that_fit_and_names_the_others():
    imported = reading("@ . # M\n. @ . .", base=HALL).blueprint
    assert imported == HALL.but(rows=["@.#M", ".@.."], things=[HALL.things[1]])
    [note] = lost_by_import(HALL, imported)
    assert note.endswith("removed: “gate”, “box”, “home”.")
    assert lost_by_import(HALL, HALL) == []


def test_an_export_of_the_first_release_says_nothing_of_rules_or_things():
    file = (ROOT / "tests/releases/0.1.0/map.tmj").read_bytes()
    alone = reading(file).blueprint
    x, y = alone.layout.floor[-1]
    base = alone.but(rules="adventure", things=[{"type": "waystone", "id": "a", "x": x, "y": y}])
    assert (alone.rules, alone.things) == ("classic", ())
    assert reading(file, base=base).blueprint == base


def props(**values):
    return {"properties": [{"name": name, "value": it} for name, it in values.items()]}


@pytest.mark.parametrize(
    ("change", "cause"),
    [
        ({"type": "dor"}, "“home”: There is no type of thing “dor”. Did you mean “door”?"),
        ({"name": ""}, "The thing at (4, 1) needs a name"),
        ({"name": "way home"}, "in its “id”: “way home” is no slug."),
        ({"name": "gate"}, "Two things have the id “gate”"),
        ({"x": 32}, "“home” needs a floor tile of its own, at (2, 1)"),
        ({"x": 16}, "“home” needs a floor tile of its own, at (1, 1)"),
        ({"x": 160}, "“home” needs a floor tile of its own, at (10, 1)"),
        ({"x": -32}, "“x”: This needs a whole number from 0 to 255, not “-2”"),
        (props(), "“home”, in its “to”: A portal leads to one map, or to one other game."),
        (props(to="camp", too="a"), "no field “too” here. Did you mean “to”?"),
        (props(to="camp", at="[1"), "“at”: This needs a list in square brackets, not “[1”"),
        ({"type": "pack"} | props(kind="a", level=101), "a whole number from 0 to 100"),
        ({"type": "sign"} | props(says="a" * 301), "301, of at most 300"),
        ({"type": "sign"} | props(says="a\0"), "“home” has an invisible control character"),
    ],
)
def test_a_bad_thing_is_named_with_the_cause(change, cause):
    document = json.loads(write_map(HALL, "tmj"))
    document["layers"][-1]["objects"][-1] |= change
    assert cause in refusal(json.dumps(document))


def test_a_blueprint_names_its_bad_thing_too_and_has_a_limit():
    with pytest.raises(BadMap, match="“a”: The field “move” is missing"):
        HALL.but(things=[{"type": "trap", "id": "a", "x": 0, "y": 0}])
    with pytest.raises(BadMap, match=f"at most {MOST_THINGS} things"):
        HALL.but(things=HALL.things[:1] * (MOST_THINGS + 1))
