"""Running the scripts of this folder."""

import json
import shutil
import subprocess
from pathlib import Path

from tests.harness.needs import need


def command(script):
    node = need(shutil.which("node"), "Install Node.js 20 or newer.")
    return [node, Path(__file__).with_name(script)]


def run(script, given):
    """JSON in, JSON out."""
    printed = subprocess.check_output(command(script), input=json.dumps(given), encoding="utf-8")
    return json.loads(printed)
