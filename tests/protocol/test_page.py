"""docs/protocol.md names all that the schema does, and the schema all that the source does."""

import re

import pytest

from dungeons_site.protocol import PROTOCOLS, nodes
from game.forest.rules import names, stream
from tests.harness.schema import DEFINITIONS, definitions_of
from tests.harness.site import ROOT

PAGE = (ROOT / "docs" / "protocol.md").read_text(encoding="utf-8")
SECTIONS = dict(re.findall(r"^## (.+)\n((?:(?!## ).*\n)*)", PAGE, re.MULTILINE))
TITLES = {"dungeon": "The Dungeon", "duel": "Duels", "forest": "The Forest"}
# The consumer puts the game's own word into these.
REWORDED = {"full", "no_such_room"}
# The runtime raises these for one game alone.
ONLY_IN = {"no_chat": "duel", "gift_refused": "dungeon"}
each_game = pytest.mark.parametrize("game", PROTOCOLS)


def quoted(text):
    """Names in backticks, and the strings in examples of JSON."""
    return set(re.findall(r'[`"]([a-z_]+)(?=[`"])', text))


def part(game, heading):
    return SECTIONS[TITLES[game]].split(f"### {heading}\n")[1].split("\n### ")[0]


def named_in_the_schema(game):
    """Every message, event, field, code and other fixed value."""
    found = set()
    for node in nodes(definitions_of(game)):
        for keyword in "properties", "enum", "examples":
            found.update(node.get(keyword, ()))
    return found


def in_the_source(pattern, *globs):
    files = (file for glob in globs for file in (ROOT / "game").glob(glob))
    return {it for file in files for it in re.findall(pattern, file.read_text(encoding="utf-8"))}


@each_game
def test_the_page_names_every_message_event_field_and_code_under_its_game(game):
    on_the_page = quoted(SECTIONS["Every game"] + SECTIONS[TITLES[game]])
    assert named_in_the_schema(game) - on_the_page == set()


@each_game
def test_the_page_lists_no_command_or_error_that_is_gone(game):
    commands = "".join(re.findall(r"^\| [^|]*", part(game, "Commands"), re.MULTILINE))
    assert quoted(commands + part(game, "Errors")) - named_in_the_schema(game) == set()


@each_game
def test_the_schema_has_every_code_in_the_source(game):
    codes = in_the_source(r'Refusal\(\s*"(\w+)"', f"{game}/**/*.py", "rooms/**/*.py", "core/*.py")
    known = set(DEFINITIONS[f"{game}.Error"]["properties"]["code"]["examples"])
    codes -= REWORDED | {code for code, only in ONLY_IN.items() if only != game}
    if game == "duel":  # Tournaments refuse over HTTP, and their own page lists the codes.
        codes -= quoted((ROOT / "docs" / "tournaments.md").read_text(encoding="utf-8")) - known
    assert len(codes) > 25
    assert codes - known == set()


@each_game
def test_the_schema_has_every_command_frame_and_event_in_the_source(game):
    tags = in_the_source(r'\btag="(\w+)"', f"{game}/rules/commands.py", "rooms/frames.py")
    folders = f"{game}/rules/**/*.py", "rooms/[!l]*/*.py", "rooms/*.py"
    tags |= in_the_source(r'"type": "(\w+)"', *folders)
    if game == "forest":
        tags -= {"events"}
    mappings = (node.get("mapping", ()) for node in nodes(definitions_of(game)))
    assert len(tags) > 15
    assert tags - {tag for mapping in mappings for tag in mapping} == set()


def test_the_page_has_the_streams_sizes_and_lists_in_order():
    text = part("forest", "The stream")
    rows = dict(re.findall(r"^\| ([^|]+) \| (.*)", text, re.MULTILINE))
    sizes = [int(size) for size in re.findall(r"^\| [^|]+ \| (\d+) \|", text, re.MULTILINE)]
    records = stream.ENEMY, stream.THING, stream.MOMENT
    assert sizes == [stream.HEADER.size, stream.HEROINE.size, 1, *(it.itemsize for it in records)]
    assert f"version ({stream.VERSION})" in rows["Header"]

    def listed(title):
        return tuple(re.findall(r"`([\w-]+)`", rows[title]))

    assert (listed("Enemies"), listed("Abilities")) == (names.ENEMIES, names.ABILITIES)
    assert listed("Abilities") + listed("Things") == names.THINGS
    assert listed("Combinations") == tuple(names.COMBINATIONS)
    moments = {int(number): name for number, name in re.findall(r"[|,] (\d+) `(\w+)`", text)}
    assert moments == dict(enumerate(names.MOMENTS))
