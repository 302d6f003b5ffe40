import json

from game.core.events import events_in
from game.dungeon.mirror import mirror
from game.dungeon.rules import events
from tests.dungeon.transcript import transcript


def test_the_same_seed_and_commands_give_the_same_game():
    assert transcript(1, 300) == transcript(1, 300) != transcript(2, 300)


def test_three_transcripts_hold_every_kind_of_event_and_replay_as_json():
    seen = set()
    for seed in 1, 2, 3:
        for step in json.loads(json.dumps(transcript(seed, 600))):
            assert mirror(step["before"], step["events"]) == step["after"]
            seen.update(event["kind"] for event in step["events"])
    assert seen == {it.__struct_config__.tag for it in events_in(events)}
