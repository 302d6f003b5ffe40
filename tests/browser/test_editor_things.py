"""An admin makes an Adventure map."""

import re

import pytest
from playwright.sync_api import expect

from tests.browser.player import PHONE
from tests.browser.test_editor import keeper, site  # noqa: F401
from tests.browser.test_pages import inspect

pytestmark = pytest.mark.slow

_CONTENT = """
    from game.dungeon.maps import blueprint, publishing
    from game.dungeon.models import TABLES
    boss = next(it for it in TABLES["monsters"].objects.all() if it.spec.role == "boss")
    hall = blueprint.Blueprint("Hall", ("@..", "..#"), rules="adventure")
    publishing.publish("hall", hall)
    print(boss.slug, boss.name, sep="\\n")
"""


def click(admin, x, y):
    """And wait for the inspector to follow."""
    admin.drag((x, y))
    expect(admin.page.locator("#tile-title")).to_contain_text(f"Column {x + 1}, row {y + 1}:")


def things(admin):
    return {it.pop("id"): it for it in admin.blueprint["things"]}


def test_an_admin_makes_an_adventure_map_and_tries_it(keeper, site):  # noqa: F811
    boss, boss_name = site.shell(_CONTENT).splitlines()
    admin = keeper().edit()
    page, field = admin.page, admin.page.locator("#thing").get_by_label
    problems = page.locator("#problems")
    page.get_by_label("Name").fill("Vault")
    page.get_by_role("radio", name="Adventure").check()
    expect(page.get_by_label("Heroes can fight each other")).to_be_hidden()
    page.get_by_role("radio", name="Private").check()
    page.get_by_label("Packs return after").fill("90")
    admin.drag((9, 1), (9, 12))
    inspect(admin, "editor-adventure")

    admin.choose("Door")
    click(admin, 9, 6)
    field("Needs the key").select_option("New key…")
    page.keyboard.type("Iron key\n")
    expect(problems).to_have_text(re.compile("No chest holds the key.*door-1"))
    admin.screenshot("editor-door")
    admin.choose("Chest")
    click(admin, 12, 2)
    field("Holds the key").select_option("Iron key")
    expect(problems).to_contain_text("keep heroes from these: chest-1")
    admin.drag((12, 2), (9, 2), (3, 2))
    admin.choose("Pack")
    click(admin, 5, 9)
    admin.choose("Monster", boss_name)
    click(admin, 15, 6)
    field("Level").fill("4")
    admin.screenshot("editor-boss")
    admin.choose("Portal")
    click(admin, 18, 6)
    expect(page.locator("#types")).not_to_contain_text("Lever")
    field("Leads to").select_option("The Forest")
    assert things(admin)["portal-1"] == {"type": "portal", "x": 18, "y": 6, "game": "forest"}
    field("Leads to").select_option("Hall")
    field("Sealed until").select_option(f"{boss_name} (monster-1)")
    admin.click("Choose…")
    admin.dialog.wait_for()  # It opens once the other map has been fetched.
    page.locator("#arrival-board").focus()
    admin.keys("ArrowRight", "ArrowRight", "ArrowDown", "Enter")
    expect(page.locator("#arrival-spoken")).to_contain_text("Column 3, row 2")
    expect(admin.button("Use this tile")).to_be_disabled()
    page.locator("#arrival-board").click(
        position=page.locator("#arrival-board").evaluate(
            "(it) => ({x: it.clientWidth / 2, y: it.clientHeight / 2 + 20})"
        )
    )
    inspect(admin, "editor-arrival")
    admin.click("Use this tile")
    expect(page.locator("#thing")).to_contain_text("Column 2, row 2")
    expect(problems).to_have_text("No problems found.")
    inspect(admin, "editor-portal")
    click(admin, 15, 6)
    field("Id, for").fill("king")
    admin.keys("Enter")

    made = things(admin)
    assert list(made) == ["chest-1", "door-1", "king", "portal-1", "pack-1"]
    assert made["chest-1"].items() >= {"x": 3, "y": 2, "key": "iron-key"}.items()
    assert made["king"] == {"type": "monster", "x": 15, "y": 6, "kind": boss, "level": 4}
    assert made["portal-1"].items() >= {"to": "hall", "at": [1, 1], "after": "king"}.items()

    admin.choose("Obstacle")
    admin.drag((15, 6))
    expect(admin.notices).to_contain_text("removed: king")
    expect(problems).to_contain_text("sealed by no monster or pack of this map: portal-1 (king)")
    admin.click("Undo", "Map")
    blueprint = admin.blueprint
    page.get_by_role("radio", name="Classic").check()
    expect(page.locator("#kept-things")).to_contain_text("Its things (5) are kept")
    page.get_by_role("radio", name="Adventure").check()
    admin.click("Publish")
    admin.stands("Published")
    assert admin.edit("vault").blueprint == blueprint
    assert (blueprint["shared"], blueprint["packs_return_seconds"]) == (False, 90)

    page.get_by_label("Hero’s class").select_option("Witch")
    with admin.context.expect_page() as opened:
        admin.click("Play-test")
    admin.page = opened.value
    admin.page.wait_for_url(re.compile("playtest"))
    admin.until("globalThis.gameClient?.state?.you")
    assert (admin.state["heroes"][0]["look"], admin.state["map"]["rules"]) == ("witch", "adventure")
    admin.screenshot("editor-playtest")
    admin.page.close()

    phone = keeper(screen=PHONE).edit("vault")
    phone.choose("Person")
    phone.page.locator("#board").scroll_into_view_if_needed()
    phone.page.touchscreen.tap(*phone.point_of(4, 4))
    phone.page.get_by_label("Says").press_sequentially("<b>Hi")
    assert things(phone)["person-1"]["says"] == "<b>Hi"
    inspect(phone, "editor-person")
    phone.click("Undo")
    assert "says" not in things(phone)["person-1"]
    phone.click("Remove")
    phone.stands("Published")


def test_a_new_type_of_thing_needs_no_form_code(keeper, site):  # noqa: F811
    """A type with the fields of a move: lists, parts, choices and fractions."""
    code = """
        import json
        from game.dungeon.admin.editor_things import describe
        from game.dungeon.rules.adventure import catalog, things
        fields = {it: catalog.Move.__annotations__[it] for it in ("warning", "shape", "effects")}
        namespace = {"__annotations__": fields, "title": "Lever", "warning": 0, "shape": "single"}
        lever = type(things.Thing)(
            "Lever", (things.Thing,), namespace, tag="snare", frozen=True, kw_only=True
        )
        print(json.dumps(describe(lever, [])))
    """
    admin = keeper().edit()
    admin.page.evaluate(f"""(({{editor}}) => {{
        const types = [...editor.catalogue.types, {site.shell(code)}];
        editor.set({{catalogue: {{...editor.catalogue, types}}}});
        editor.change({{rules: "adventure"}});
    }})(mapEditor)""")
    admin.choose("Lever")
    click(admin, 4, 4)
    field = admin.page.locator("#thing").get_by_label
    field("Warning").fill("1.5")
    field("Shape").select_option("Ring")
    admin.click("Add")
    expect(field("Seconds").last).to_be_hidden()
    field("Amount").last.fill("30")
    admin.page.locator("#thing select:has([value=heal])").last.select_option("heal")
    admin.screenshot("editor-new-type")
    field("Remove").first.click()
    lever = things(admin)["snare-1"]
    assert (lever["warning"], lever["shape"]) == (1.5, "ring")
    assert [(it["kind"], it["amount"]) for it in lever["effects"]] == [("heal", 30)]
