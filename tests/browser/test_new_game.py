"""The example game, installed in a copy of the site as docs/new-game.md says."""

import json
import re
import shutil
import subprocess
import tarfile
from urllib.request import urlopen

import pytest
from jsonschema import Draft202012Validator
from playwright.sync_api import expect

from tests.browser.player import DESKTOP, PASSWORD, PHONE
from tests.browser.test_pages import inspect
from tests.harness.client import Client
from tests.harness.site import ROOT

pytestmark = pytest.mark.slow

PAGE = (ROOT / "docs" / "new-game.md").read_text(encoding="utf-8")


@pytest.fixture
def launcher(tmp_path, request):
    """With a release as its parameter, the example is the one that came with that release."""
    for folder in "accounts", "dungeons_site", "game", "static", "templates":
        shutil.copytree(ROOT / folder, tmp_path / folder)
    example = tmp_path / "examples" / "nim"
    if release := getattr(request, "param", None):
        with tarfile.open(ROOT / "tests" / "releases" / release / "nim.tar.gz") as archive:
            archive.extractall(example, filter="data")
    else:
        shutil.copytree(ROOT / "examples" / "nim", example)
    [command] = re.findall(r"```sh\n(.*?)```", PAGE, re.DOTALL)
    subprocess.run(command, shell=True, cwd=tmp_path, check=True)
    [(name, old, new)] = re.findall(r"`(\S+)`:\n\n```diff\n-(.*)\n\+(.*)\n", PAGE)
    file = tmp_path / name
    file.write_text(file.read_text(encoding="utf-8").replace(old, new), encoding="utf-8")
    return [shutil.copy(ROOT / "manage.py", tmp_path)]


@pytest.fixture
def site(new_site, launcher):
    return new_site().start(launcher)


@pytest.mark.parametrize("launcher", [None, "0.1.0"], ids=["current", "0.1.0"], indirect=True)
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
        ann.errors[:] = [it for it in ann.errors if "net::ERR_" not in it]
        ann.press(ann.button("Take 2"))
        bob.until(lambda: bob.state["sticks"] == 2)
        assert bob.tries("take", count=3) == "too_few_sticks"
        bob.do("take", count=2)
        expect(ann.log).to_contain_text("bob wins!")
        ann.page.get_by_role("textbox", name="Chat").fill("Again!")
        ann.keys("Enter")
        bob.frame("chat_message", text="Again!")
        ann.screenshot("nim")
        for path in "/", "/profile/", "/leaderboards/":
            assert ann.page.request.get(path).ok

    with urlopen(f"{site.url}/api/v1/schema.json") as response:
        schema = {"$ref": "#/$defs/nim.ServerFrame", "$defs": json.load(response)["$defs"]}
    for frame in frames + bob.frames:
        Draft202012Validator(schema).validate(frame)


@pytest.mark.parametrize("screen", [DESKTOP, PHONE], ids=["desktop", "phone"])
def test_the_game_has_its_part_of_the_lobby(site, person, screen):
    ann = person(screen).register("Ann", link="/accounts/signup/?next=/profile/")
    page = ann.page
    expect(page.locator("#nim")).to_contain_text("No win yet.")
    shortcuts = page.request.get("/manifest.webmanifest").json()["shortcuts"]
    assert shortcuts[-1] == {"name": "Nim", "url": "/nim/"}

    with Client(site, site.tokens("bob")["bob"], "/ws/nim/").joined() as bob:
        page.goto("/")
        tile = page.locator("#tile-nim")
        expect(tile).to_contain_text("bob")
        tile.scroll_into_view_if_needed()
        inspect(ann, "nim-home")
        ann.press(tile.get_by_role("link", name="Join"))
        # Ann wins the first heap and the second, and bob the third.
        for his, hers in (3, 3), (3, 1), (3, 3), (1, 3), (3, 3), (2, 1):
            bob.do("take", count=his)
            bob.until(lambda: bob.state["turn"] == 2)
            ann.press(ann.button(f"Take {hers}"))
            bob.until(lambda: bob.state["turn"] == 1)
        bob.do("take", count=1)
        expect(ann.log).to_contain_text("bob wins!")

    page.goto("/leaderboards/nim/")
    expect(page.locator("tbody bdi")).to_have_text(["Ann", "bob"])
    expect(page.locator("tbody .points")).to_have_text(["2", "1"])
    inspect(ann, "nim-board")
    page.goto("/profile/")
    expect(page.get_by_role("link", name="Wins at Nim 2 Rank 1")).to_be_visible()
    inspect(ann, "nim-standings")
    expect(page.locator("#nim bdi")).to_have_text(["bob", "bob"])
    page.locator("#nim").scroll_into_view_if_needed()
    ann.screenshot("nim-profile")
    nim = page.request.get("/profile/data.json").json()["nim"]
    assert {key: [it["opponent"] for it in rows] for key, rows in nim.items()} == {
        "wins": ["bob", "bob"],
        "losses": ["bob"],
    }

    page.goto("/profile/delete/")
    page.get_by_label("Your password").fill(PASSWORD)
    ann.press(ann.button("Delete it for good"))
    expect(page.get_by_text("Your account is deleted")).to_be_visible()
    page.goto("/leaderboards/nim/")
    expect(page.locator("tbody bdi")).to_have_text(["bob"])
    page.goto("/players/bob/")
    expect(page.locator("#nim .face")).to_have_text(["A deleted player"])


def test_the_files_that_the_page_names_exist():
    paths = re.findall(r"`((?:docs|game|static|templates|tests)/[\w./]*)`", PAGE)
    assert len(paths) > 10
    folders = ROOT, ROOT / "examples" / "nim"
    assert [it for it in paths if not any((folder / it).exists() for folder in folders)] == []
