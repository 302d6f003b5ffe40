"""The committed schema: that it is fresh, what it lets through, and what the strict check stops."""

import io

import pytest
from django.core.management import call_command
from jsonschema import Draft202012Validator

from tests.harness.schema import DEFINITIONS, FILE, SCHEMA, Inspector, published

MOVED = {"kind": "moved", "slot": 1, "x": 0, "y": 2}
BLOCKED = {"type": "error", "id": 1, "code": "blocked", "message": "The way is blocked."}


def events(*events):
    return {"type": "events", "seq": 8, "events": list(events)}


def test_the_committed_schema_is_what_the_types_give():
    call_command("export_schema", stdout=(printed := io.StringIO()))
    fresh = printed.getvalue() == FILE.read_text(encoding="utf-8")
    assert fresh, "Run: python manage.py export_schema > docs/protocol.schema.json"


def test_it_is_a_schema_whose_names_do_not_depend_on_where_the_types_live():
    Draft202012Validator.check_schema(SCHEMA)
    assert [name for name in DEFINITIONS if name.count(".") != 1] == []


@pytest.mark.parametrize(
    ("frame", "complaint"),
    [
        (events(MOVED) | {"mood": 1}, "unknown fields"),
        (events(MOVED | {"z": 1}), "unknown fields"),
        (events({"kind": "you_changed", "changes": {"luck": 1}}), "unknown fields"),
        (events({"kind": "sneezed"}), "unknown kind 'sneezed'"),
        ({"type": "weather"}, "unknown type 'weather'"),
        (BLOCKED | {"code": "cursed"}, "unknown value 'cursed'"),
    ],
)
def test_what_a_later_release_may_add_fits_the_schema_but_fails_the_strict_check(frame, complaint):
    published("dungeon.ServerFrame").validate(frame)
    with pytest.raises(AssertionError, match=complaint):
        Inspector("dungeon").check(frame)


@pytest.mark.parametrize(
    ("name", "good", "bad"),
    [
        ("dungeon.ServerFrame", events(MOVED), events(MOVED | {"x": "0"})),
        ("dungeon.ServerFrame", events(MOVED), events({"kind": "moved", "slot": 1})),
        ("dungeon.ServerFrame", BLOCKED, BLOCKED | {"code": None}),
        ("forest.ServerFrame", {"type": "ok", "id": "a"}, {"id": "a"}),
        ("forest.ClientFrame", {"type": "pause"}, {"type": "end_turn"}),
        (
            "dungeon.ClientFrame",
            {"type": "move", "direction": "east"},
            {"type": "move", "direction": "up"},
        ),
        (
            "duel.ClientFrame",
            {"type": "challenge", "code": "abcd"},
            {"type": "challenge", "code": "ab cd"},
        ),
    ],
)
def test_a_broken_frame_fails_both(name, good, bad):
    game, side = name.split(".")
    assert (published(name).is_valid(good), published(name).is_valid(bad)) == (True, False)
    Inspector(game).check(good, side)
    with pytest.raises(AssertionError):
        Inspector(game).check(bad, side)


def test_its_patterns_are_fit_for_javascript():
    pattern = DEFINITIONS["duel.Challenge"]["properties"]["code"]["pattern"]
    assert (pattern[0], pattern[-1], "\\" in pattern) == ("^", "$", False)
