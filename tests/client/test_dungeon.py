import pytest

from tests.client import node
from tests.dungeon.transcript import transcript


@pytest.mark.parametrize("seed", [1, 2, 3])
def test_the_browsers_state_follows_the_servers(seed):
    steps = transcript(seed, 600)

    for step, reached in zip(steps, node.run("dungeon.js", steps), strict=True):
        assert reached == step["after"], step["events"]
