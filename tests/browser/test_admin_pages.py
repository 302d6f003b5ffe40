import pytest
from PIL import Image, ImageDraw
from playwright.sync_api import expect

from tests.browser.maps import draw
from tests.browser.player import PHONE
from tests.browser.test_pages import inspect

ITEMS = "/admin/dungeon/itemkind/"
MAGENTA_ON_MAP = """(() => {
    const map = document.getElementById("map");
    const { data } = map.getContext("2d").getImageData(0, 0, map.width, map.height);
    for (let at = 0; at < data.length; at += 4) {
        if (data[at] > 90 && data[at + 1] < 15 && data[at + 2] > 90) return true;
    }
    return false;
})()"""


def staff(site, browser, superuser=False):
    code = """
        from django.test import Client
        master = Player.objects.create_user("Master", is_staff=True, is_superuser=superuser)
        master.groups.add(Group.objects.get(name="Game master"))
        (client := Client()).force_login(master)
        print(client.cookies["sessionid"].value)
    """
    session = site.shell(code, superuser=superuser).strip()
    browser.context.add_cookies([{"name": "sessionid", "value": session, "url": site.url}])
    return browser


def save(master):
    master.press(master.page.get_by_role("button", name="Save", exact=True))
    expect(master.page.locator(".messagelist .success").first).to_be_visible()


@pytest.fixture
def gem(tmp_path):
    """In a colour that the shipped art does not have."""
    image = Image.new("RGBA", (400, 400))
    ImageDraw.Draw(image).regular_polygon((200, 200, 190), 6, fill="magenta")
    image.save(path := tmp_path / "gem.webp")
    return path


@pytest.mark.slow
def test_a_game_masters_picture_is_seen_on_a_minion_and_on_a_new_item(site, person, gem, tmp_path):
    draw(site, "@ T . M", loot="spark")
    site.shell("Map.objects.get(pk='default').minions.set(['rat'])")
    ann = person().register("Ann").playing()
    master = staff(site, person())
    page = master.page
    page.goto(f"{ITEMS}spark/change/")
    page.get_by_label("Retired").check()  # Which leaves the new item alone in the loot table.
    save(master)

    page.goto(f"{ITEMS}add/")
    page.get_by_label("Name:").fill("Лунен лъч")
    expect(page.get_by_label("Mana cost")).to_be_hidden()
    page.get_by_role("radio", name="Spell", exact=True).check()
    expect(page.get_by_label("Slug")).to_have_value("lunen-lch")
    page.get_by_label("Mana cost").fill("25")
    expect(page.locator("#passages")).to_contain_text("Casts it 4 times on a full 100 mana.")
    expect(page.get_by_label("Points")).to_be_hidden()
    for size, reason in (9, "not a PNG"), (6 * 2**20, "larger than 4 MB"):
        (bad := tmp_path / f"{size}.png").write_bytes(b"?" * size)
        page.get_by_label("Or upload one").set_input_files(bad)
        expect(page.get_by_role("alert")).to_contain_text(reason)
    page.get_by_label("Or upload one").set_input_files(gem)
    expect(page.get_by_role("radio", name="Upload")).to_be_checked()
    expect(page.get_by_role("alert")).to_have_count(0)
    page.get_by_label("The Old Cellars").check()
    inspect(master, "admin-item-new")
    old_chest = ann.state["treasures"][0]["id"]
    save(master)
    ann.until(f"gameClient.state.treasures[0].id !== '{old_chest}'")

    for picture, seen in ("Upload", MAGENTA_ON_MAP), ("Bat", f"!{MAGENTA_ON_MAP}"):
        page.goto("/admin/dungeon/minionkind/rat/change/")
        page.get_by_role("radio", name=picture, exact=picture == "Bat").check()
        save(master)
        ann.until(seen)
        ann.screenshot(f"minion-{picture.lower()}")

    ann.walk_to(1, 0)
    ann.until("document.querySelector('img[alt=\"Лунен лъч\"]')?.naturalWidth === 256")
    ann.walk_to(2, 0)
    ann.until(f"!{MAGENTA_ON_MAP}")  # A hero holds up a find for a moment.
    ann.screenshot("upload-in-backpack")
    drop = {"type": "drop", "item": ann.you["backpack"][0]["id"]}
    ann.page.evaluate("it => gameClient.sendToServer(it)", drop)
    ann.walk_to(0, 0)
    ann.until(MAGENTA_ON_MAP)
    ann.screenshot("upload-on-ground")


@pytest.mark.slow
def test_every_sort_of_admin_page_suits_everyone_even_on_a_phone(site, person):
    code = """
        hero = Hero.objects.create(player=Player.objects.create_user("W" * 30), look="witch")
        club = hero.item_set.create(id="club", kind_id="oak-club", place="backpack")
        club.ledger.create(source="ground:k3x9", target=f"backpack:{hero.pk}", reason="picked_up")
        print(hero.pk)
    """
    hero = site.shell(code).strip()
    admin = staff(site, person(PHONE), superuser=True)

    admin.page.goto(f"{ITEMS}oak-club/delete/")
    inspect(admin, "admin-retire")
    admin.press(admin.button("Retire"))
    expect(admin.page.locator("#result_list .badge")).to_have_text("retired")
    inspect(admin, "admin-items")
    admin.page.goto(f"{ITEMS}add/")
    admin.press(admin.page.get_by_role("button", name="Save", exact=True))
    expect(admin.page.locator(".errornote")).to_be_visible()
    inspect(admin, "admin-item-errors")
    for name, path in {
        "numbers": "dungeon/number/",
        "player": f"accounts/player/{hero}/change/",
    }.items():
        admin.page.goto(f"/admin/{path}")
        inspect(admin, f"admin-{name}")


def test_two_admins_edit_one_item_and_nothing_is_lost_unasked(site, person):
    master = staff(site, person(PHONE))
    one, two = master.page, master.new_tab()
    for page, attack in (one, "40"), (two, "30"):
        page.goto("/admin/dungeon/itemkind/oak-club/change/")
        page.get_by_label("Attack").fill(attack)
    two.get_by_label("Level").fill("2")
    two.get_by_role("button", name="Save", exact=True).click()
    expect(two.locator(".messagelist")).to_contain_text("was changed")

    asked = []
    one.on("dialog", lambda dialog: asked.append(dialog.type) or dialog.dismiss())
    one.get_by_role("button", name="Save", exact=True).click()
    expect(one.locator(".errorlist")).to_contain_text("changed to “30”")
    expect(one.get_by_label("Level")).to_have_value("2")
    master.screenshot("conflict")
    one.get_by_role("link", name="History").click(no_wait_after=True)
    one.get_by_role("button", name="Save", exact=True).click()
    expect(one.locator(".messagelist")).to_contain_text("was changed")
    assert asked == ["beforeunload"]
    assert site.shell("print(ItemKind.objects.get(pk='oak-club').attack)").strip() == "40"
