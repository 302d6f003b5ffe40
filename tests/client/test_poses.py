from pathlib import Path
from xml.etree import ElementTree

from django.conf import settings

from tests.client import node

ART = Path(settings.STATICFILES_DIRS[0], "art")


def pictures(folder):
    return {file.stem for file in (ART / folder).glob("*.svg")}


def test_the_manifest_of_poses_agrees_with_the_art():
    poses = node.run("poses.js", None)
    size, looks, minions = poses["FRAME_SIZE"], pictures("heroes"), set(poses["POSED_MINIONS"])
    assert set(poses["HANDS"]) == set(poses["DEFAULT_WEAPONS"]) == pictures("poses/heroes") == looks
    assert minions == pictures("poses/minions") <= pictures("minions")
    assert set(poses["DEFAULT_WEAPONS"].values()) <= set(poses["GRIPS"]) <= pictures("items")
    for hands in poses["HANDS"].values():
        assert list(hands) == poses["HERO_FRAMES"]
        assert all(0 < hand[axis] < size for hand in hands.values() for axis in "xy")
    for folder, frames in ("heroes", poses["HERO_FRAMES"]), ("minions", poses["MINION_FRAMES"]):
        width = size * len(frames)
        for file in (ART / "poses" / folder).glob("*.svg"):
            strip = ElementTree.parse(file).getroot()
            assert strip.get("viewBox") == f"0 0 {width} {size}", file.name
            lefts = [int(frame.get("x")) for frame in strip.findall("{*}g/{*}svg")]
            assert lefts == list(range(0, width, size)), file.name
