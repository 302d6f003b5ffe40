import json
import re

import pytest
from playwright.sync_api import expect

from tests.browser.keeper import Keeper
from tests.browser.player import PHONE
from tests.browser.test_pages import inspect
from tests.harness.site import Site

pytestmark = pytest.mark.slow


@pytest.fixture(scope="module")
def site(tmp_path_factory):
    """One for all of these, so each test saves only a map of its own."""
    with Site(tmp_path_factory.mktemp("site")) as shared:
        yield shared.start()


@pytest.fixture
def keeper(browser, site):
    """As `person`, for admins."""
    keepers = []

    def arrive(name="keeper", **options):
        keepers.append(Keeper(browser, site, name, **options))
        return keepers[-1]

    yield arrive
    errors = [error for one in keepers for error in one.errors]
    for one in keepers:
        one.context.close()
    assert errors == []


def test_an_admin_paints_tests_and_publishes_under_a_player(person, keeper):
    ann = person().register("Ann").playing()
    before = ann.state["map"]["rows"]
    admin = keeper().edit("default")
    admin.choose("Rectangle", "Obstacle")
    admin.drag((0, 0), (9, 9))
    admin.choose("Floor")
    admin.drag((2, 2), (6, 3))
    admin.choose("Brush", "Minion", "Cellar Rat")
    admin.page.get_by_role("spinbutton", name="Level", exact=True).fill("12")
    admin.drag((6, 3))
    admin.keys("5")
    admin.drag((2, 2))
    admin.page.get_by_role("radio", name="Frost", exact=True).check()
    admin.click("Save draft")
    admin.stands("Draft saved")
    painted = ["#" * 10] * 2 + ["##.....###"] * 2 + ["#" * 10] * 6

    editor = admin.page
    editor.get_by_label("Hero’s level").fill("9")
    with admin.context.expect_page() as opened:
        admin.click("Play-test")
    admin.page = opened.value
    admin.page.wait_for_url(re.compile("playtest"))
    admin.until("globalThis.gameClient?.state?.you")
    assert (admin.state["map"]["rows"], admin.you["level"]) == (painted, 9)
    assert ann.state["map"]["rows"] == before
    admin.page.close()

    admin.page = editor
    admin.click("Publish")
    ann.until(f"gameClient.state.map.rows.join() === '{','.join(painted)}'")
    assert ann.state["map"]["theme"] == "frost"
    assert [(it["picture"], it["level"], it["x"]) for it in ann.state["minions"]] == [
        ("rat", 12, 6)
    ]
    ann.walk_to(3, 3)

    admin.click("History")
    admin.dialog.get_by_label("Version 1").check()
    admin.click("Restore")
    admin.click("Publish")
    ann.until(f"gameClient.state.map.rows.join() === '{','.join(before)}'")


def test_a_new_floor_is_generated_stocked_shared_and_linked(person, keeper):
    admin = keeper().edit()
    admin.click("Publish")
    expect(admin.page.get_by_label("Name")).to_be_focused()
    admin.page.get_by_label("Name").fill("Тъмна яма")
    admin.page.get_by_label("Lowest level").fill("7")
    admin.keys("Tab")
    expect(admin.page.get_by_label("Highest level")).to_have_value("7")
    admin.keys("9", "Tab")
    assert (admin.blueprint["min_level"], admin.blueprint["max_level"]) == (7, 9)
    admin.click("Generate")
    admin.click("Use this map", "Minions")
    admin.page.get_by_role("checkbox", name="Cave Bat").check()
    admin.click("Loot")
    admin.page.get_by_label("Weight of Oak club").fill("3")
    admin.page.get_by_label("Weight of Spark").fill("1")
    admin.keys("Control+Enter")
    expect(admin.page.locator("#loot")).to_contain_text("75%")
    link = admin.notices.get_by_label("Link for players").input_value()
    admin.screenshot("editor-published")

    ann = person().register("Anna", link=link).playing()
    assert ann.state["map"]["name"] == "Тъмна яма"
    assert len(ann.state["minions"]) == "".join(admin.rows).count("M") > 0
    assert {it["name"] for it in ann.state["minions"]} == {"Cave Bat"}

    editor = admin.page.url
    admin.click("Map")
    admin.page.locator(".unlinked").get_by_role("link", name="The Frozen Halls").click()
    expect(admin.notices).to_contain_text("Click where the stairs to Тъмна яма")
    admin.drag((admin.ready().rows[3].index("."), 3))
    admin.click("Publish")
    admin.stands("Published")
    admin.page.goto(editor)
    expect(admin.page.locator("#ways-in")).to_have_text("Reached from: The Frozen Halls.")


def test_tools_by_keys_and_by_mouse_with_checks_and_undo(keeper):
    admin = keeper().edit()
    blank = admin.rows
    admin.page.locator("#board").focus()
    admin.keys("r", "o", "Control+ArrowRight", "ArrowDown", "Enter")
    admin.keys(*["ArrowRight", "ArrowDown"] * 2, "Enter")
    assert [row[8:11] for row in admin.rows[1:4]] == ["###", "#.#", "###"]
    expect(admin.page.locator("#problems")).to_contain_text("Walls cut this floor off")
    admin.keys("f", "4", "ArrowLeft", "ArrowUp", "Enter")
    expect(admin.page.locator("#spoken")).to_contain_text("Column 10, row 3: Treasure · Walls cut")
    admin.page.get_by_label("Name").fill("Vault")
    admin.click("Publish", "Keep editing")

    admin.drag((9, 3), button="right")
    expect(admin.page.locator("#problems")).to_have_text("No problems found.")
    admin.keys("v")
    admin.drag((9, 2))
    admin.page.locator("#tile-fixture").get_by_label("Oak club").check()
    admin.keys("i")
    admin.drag((9, 2))
    admin.keys("ArrowDown", "Shift+ArrowDown")
    assert admin.blueprint["spots"] == [{"x": 9, "y": y, "item": "oak-club"} for y in (2, 3, 4)]

    painted, point = admin.blueprint, admin.point_of(9, 3)
    admin.page.mouse.move(*point)
    admin.page.mouse.wheel(0, -100)
    admin.until("!mapEditor.stage.view.fitted")
    assert admin.point_of(9, 3) == pytest.approx(point, abs=1.5)
    admin.page.keyboard.down("Space")
    admin.drag((9, 3), (12, 3))
    admin.page.keyboard.up("Space")
    assert admin.point_of(9, 3)[0] > point[0] + 100
    admin.keys(*["Control+z"] * 6)
    assert admin.rows == blank
    admin.keys(*["Control+y"] * 6)
    assert admin.blueprint == painted


def test_two_admins_merge_overrule_or_give_way(keeper):
    first, second = keeper("first").edit("grotto"), keeper("second").edit("grotto")

    def clash(x):
        for admin, y in (first, 0), (second, 9):
            admin.choose("Arrival")
            admin.drag((x, y))
            admin.click("Save draft")
            first.stands("Draft saved")
        expect(second.dialog).to_contain_text("first saved it on")
        second.expected(409)

    def arrivals(admin):
        return admin.rows[0].count("@"), admin.rows[9].count("@")

    clash(0)
    second.click("Take theirs")
    second.stands("Draft saved")
    assert arrivals(second) == (1, 0)
    clash(1)
    second.click("Merge both")
    second.stands("Unsaved changes")
    assert arrivals(second) == (2, 1)
    clash(2)
    second.click("Overrule with mine")
    second.stands("Draft saved")
    assert arrivals(first.edit("grotto")) == (2, 2)

    first.click("History")
    expect(first.dialog.get_by_role("radio").first).to_have_accessible_name(
        re.compile("aside.*first")
    )
    first.click("Restore")
    assert arrivals(first) == (3, 0)


def test_work_outlives_a_lost_login_a_lost_connection_and_a_closed_tab(keeper):
    admin = keeper().edit("forge")
    admin.choose("Treasure")
    admin.drag((3, 3), (5, 3))
    painted = admin.rows
    admin.context.clear_cookies(name="sessionid")
    admin.keys("Control+s")
    expect(admin.notices).to_contain_text("You are logged out")
    admin.log_in()
    admin.context.set_offline(True)
    admin.keys("Control+s")
    expect(admin.notices).to_contain_text("cannot be reached")
    admin.expected("ERR_INTERNET_DISCONNECTED")
    admin.context.set_offline(False)

    warnings = []
    admin.page.on("dialog", lambda dialog: warnings.append(dialog.type) or dialog.accept())
    assert admin.edit("forge").rows != painted
    admin.click("Bring it back", "Save draft")
    admin.stands("Draft saved")
    assert admin.edit("forge").rows == painted
    assert warnings == ["beforeunload"]
    expect(admin.notices).to_be_empty()


def test_an_import_is_previewed_asks_for_obstacles_and_can_be_undone(keeper):
    layers = [
        {"type": "tilelayer", "id": n, "name": name, "width": 3, "height": 3, "data": data}
        for n, name, data in [(1, "Layer A", [1] * 9), (2, "Layer B", [2, 2, 0] + [0] * 6)]
    ]
    size = {"width": 3, "height": 3, "tilewidth": 16, "tileheight": 16}
    tiled = {"type": "map", "orientation": "orthogonal", "layers": layers, "tilesets": [], **size}
    file = {"name": "pit.tmj", "mimeType": "text/plain", "buffer": json.dumps(tiled).encode()}
    admin = keeper().edit()
    admin.click("Import")
    admin.dialog.get_by_label("Or paste one").fill("@ . м\n# . t")
    expect(admin.dialog).to_contain_text("3 × 2 · minions: 1 · treasures: 1")
    admin.click("Use this map")
    assert admin.rows == ["@.M", "#.T"]

    admin.click("Import")
    admin.page.locator("#import-file").set_input_files(file)
    expect(admin.dialog).to_contain_text("Nothing in the map says what an obstacle is")
    expect(admin.button("Use this map")).to_be_disabled()
    admin.dialog.get_by_label("Layer B").select_option("Obstacle")
    expect(admin.dialog).to_contain_text("Obstacle: 2 — “Layer B”, your choice: 2")
    expect(admin.button("Use this map")).to_be_enabled()
    inspect(admin, "editor-import")
    admin.click("Use this map", "Export")
    with admin.page.expect_download() as download:
        admin.click("Text (.txt)")
    assert download.value.path().read_text() == "# # .\n. . .\n. . .\n"
    admin.click("Undo")
    assert admin.rows == ["@.M", "#.T"]


@pytest.mark.parametrize("theme", ["cellars", "forest"], ids=["straight edges", "verges"])
def test_mended_terrain_looks_as_if_painted_anew(keeper, theme):
    pictures = (
        keeper()
        .edit()
        .page.evaluate(
            """async (theme) => {
        const { Terrain, terrainArt } = await import("/static/js/dungeon/world/terrain.js");
        const { preload, sheet } = await import("/static/js/shared/art.js");
        await preload(terrainArt(theme));
        const picture = (terrain) => {
            const pen = sheet(160, 48);
            terrain.draw(pen, { left: 0, top: 0, width: 160, height: 48 });
            return pen.canvas.toDataURL();
        };
        const mended = new Terrain([".#........", ".#....#...", ".........."], 16, theme);
        const before = picture(mended);
        mended.update([".#.....#..", "..........", "...>......"]);
        const plain = mended.rows.map((row) => row.replace(">", "."));
        const fresh = [mended.rows, plain].map((rows) => new Terrain(rows, 16, theme));
        return [before, ...[mended, ...fresh].map(picture)];
    }""",
            theme,
        )
    )
    before, mended, anew, without_stairs = pictures
    assert before != mended == anew != without_stairs


def test_the_editor_suits_everyone(keeper):
    admin = keeper().edit("crypt")
    admin.choose("Minion", "Inspect")
    inspect(admin, "editor")
    for name in "Minions", "Loot", "Generate", "Resize", "History", "Shortcuts":
        admin.click(name)
        if name == "History":
            expect(admin.button("Restore")).to_be_enabled()
        inspect(admin, f"editor-{name.lower()}")
        admin.keys("Escape")

    phone = keeper(screen=PHONE).edit()
    phone.page.touchscreen.tap(*phone.point_of(5, 5))
    phone.stands("Unsaved changes")
    painted, tile = phone.rows, phone.page.evaluate("mapEditor.stage.view.tile")
    x, y = phone.point_of(10, 7)
    fingers = phone.context.new_cdp_session(phone.page)
    for kind, gap in ("touchStart", 30), ("touchMove", 60), ("touchMove", 90), ("touchEnd", 0):
        points = [{"x": x + dx, "y": y} for dx in (-gap, gap) if gap]
        fingers.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": points})
    phone.until(f"mapEditor.stage.view.tile > {2 * tile}")
    assert phone.rows == painted
    assert painted[5][5] == "#"
    inspect(phone, "editor")
