import json
import re
from importlib.resources import files

from game.dungeon.mirror import mirror
from tests.dungeon.transcript import transcript


def test_the_same_seed_and_commands_give_the_same_game():
    assert transcript(1, 300) == transcript(1, 300) != transcript(2, 300)


def test_three_transcripts_hold_every_kind_of_event_and_replay_as_json():
    seen = set()
    for seed in 1, 2, 3:
        for step in json.loads(json.dumps(transcript(seed, 600))):
            assert mirror(step["before"], step["events"]) == step["after"]
            seen.update(event["kind"] for event in step["events"])
    assert seen == kinds_in_the_source()


def kinds_in_the_source():
    """Read from the rules, so that a new kind of event cannot go unplayed."""
    modules = (it for it in files("game.dungeon.rules").iterdir() if it.name.endswith(".py"))
    source = "".join(module.read_text(encoding="utf-8") for module in modules)
    return set(re.findall(r'\.(?:tell|whisper)\(\s*(?:\w+,\s*)?"(\w+)"', source))
