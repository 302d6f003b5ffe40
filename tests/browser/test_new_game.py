"""The example game, installed in a copy of the site as docs/new-game.md says."""

import json
import re
import shutil
import subprocess
from urllib.request import urlopen

import pytest
from jsonschema import Draft202012Validator
from playwright.sync_api import expect

from tests.harness.client import Client
from tests.harness.site import ROOT

PAGE = (ROOT / "docs" / "new-game.md").read_text(encoding="utf-8")


@pytest.fixture
def launcher(tmp_path):
    for folder in "accounts", "dungeons_site", "examples", "game", "static", "templates":
        shutil.copytree(ROOT / folder, tmp_path / folder)
    [command] = re.findall(r"```sh\n(.*?)```", PAGE, re.DOTALL)
    subprocess.run(command, shell=True, cwd=tmp_path, check=True)
    [(name, old, new)] = re.findall(r"`(\S+)`:\n\n```diff\n-(.*)\n\+(.*)\n", PAGE)
    file = tmp_path / name
    file.write_text(file.read_text(encoding="utf-8").replace(old, new), encoding="utf-8")
    return [shutil.copy(ROOT / "manage.py", tmp_path)]


@pytest.fixture
def site(new_site, launcher):
    return new_site().start(launcher)


def test_a_person_and_a_bot_play_across_a_crash(site, launcher, person):
    token = site.tokens("bob")["bob"]
    ann = person().register("Ann", link="/accounts/signup/?next=/nim/")
    heap = ann.page.locator("#heap")
    expect(heap).to_have_text("10 sticks")
    with Client(site, token, "/ws/nim/").joined() as bob:
        assert bob.state["players"] == ["Ann", "bob"]
        assert bob.tries("take", count=1) == "not_your_turn"
        assert bob.tries("take", count=4) == "bad_message"
        ann.press(ann.button("Take 3"))
        bob.until(lambda: bob.state["sticks"] == 7)
        bob.do("take", count=3)
        site.kill()
    frames = bob.frames
    expect(ann.page.locator("#status")).to_have_text("Reconnecting…")

    site.start(launcher)
    with Client(site, token, "/ws/nim/").joined() as bob:
        assert (bob.state["sticks"], bob.state["turn"], bob.state["you"]) == (4, 1, 2)
        expect(ann.page.locator("#status")).to_be_hidden()
        ann.errors[:] = [it for it in ann.errors if "ERR_CONNECTION" not in it]
        ann.press(ann.button("Take 2"))
        bob.until(lambda: bob.state["sticks"] == 2)
        assert bob.tries("take", count=3) == "too_few_sticks"
        bob.do("take", count=2)
        expect(ann.log).to_contain_text("bob wins!")
        ann.page.get_by_role("textbox", name="Chat").fill("Again!")
        ann.keys("Enter")
        bob.frame("chat_message", text="Again!")
        ann.screenshot("nim")

    with urlopen(f"{site.url}/api/v1/schema.json") as response:
        schema = {"$ref": "#/$defs/nim.ServerFrame", "$defs": json.load(response)["$defs"]}
    for frame in frames + bob.frames:
        Draft202012Validator(schema).validate(frame)


def test_the_files_that_the_page_names_exist():
    paths = re.findall(r"`((?:docs|game|static|templates|tests)/[\w./]*)`", PAGE)
    assert len(paths) > 10
    folders = ROOT, ROOT / "examples" / "nim"
    assert [it for it in paths if not any((folder / it).exists() for folder in folders)] == []
