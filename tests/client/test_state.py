import json
import shutil
import subprocess
from pathlib import Path

import pytest

from tests.dungeon.transcript import transcript
from tests.harness.needs import need


@pytest.mark.parametrize("seed", [1, 2, 3])
def test_the_browsers_state_follows_the_servers(seed):
    node = need(shutil.which("node"), "Install Node.js 20 or newer.")
    steps = transcript(seed, 600)

    done = subprocess.run(
        [node, Path(__file__).with_name("replay.js")],
        input=json.dumps(steps),
        stdout=subprocess.PIPE,
        encoding="utf-8",
        check=True,
    )

    for step, reached in zip(steps, json.loads(done.stdout), strict=True):
        assert reached == step["after"], step["events"]
