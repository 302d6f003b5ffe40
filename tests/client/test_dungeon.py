import json

import pytest

from tests.client import node
from tests.dungeon.adventure import transcript as adventure
from tests.dungeon.transcript import transcript


def follow(steps):
    for step, reached in zip(steps, node.run("dungeon.js", steps), strict=True):
        assert reached == json.loads(json.dumps(step["after"])), step["events"]


@pytest.mark.parametrize("seed", [1, 2, 3])
def test_the_browsers_state_follows_the_servers(seed):
    follow(transcript(seed, 600))


@pytest.mark.parametrize(("seed", "arena"), [(1, False), (2, False), (3, True)])
def test_the_browsers_state_follows_an_adventure(seed, arena):
    follow(adventure.transcript(seed, 500, arena))
