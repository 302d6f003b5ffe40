import pytest
from playwright.sync_api import expect

from tests.browser.test_admin_pages import save, staff
from tests.browser.test_pages import inspect


@pytest.mark.slow
def test_a_game_master_makes_a_boss_and_its_move_without_leaving_the_form(site, person):
    master = staff(site, person())
    boss = master.page
    boss.goto("/admin/")
    boss.get_by_role("link", name="Make a boss").click()
    boss.get_by_label("Name:").fill("Old Frost")
    boss.get_by_role("radio", name="Yeti").check()
    phases = boss.locator("[data-name=phases] > ol > li")
    with master.context.expect_page() as opened:
        phases.first.get_by_role("link", name="New").last.click()

    move = opened.value
    move.get_by_label("Name:").fill("Avalanche")
    expect(move.get_by_label("Size")).to_be_hidden()
    move.get_by_label("Shape").select_option("circle")
    expect(move.locator("#shape .hit")).to_have_count(9)
    move.get_by_label("Size").fill("2")
    expect(move.locator("#shape .hit")).to_have_count(21)
    move.get_by_role("button", name="Add to “Effects”").click()
    second = move.locator("[data-name=effects] li").last
    second.get_by_label("Amount").fill("7")
    second.get_by_label("Effect", exact=True).select_option("stun")
    expect(second.get_by_label("Amount")).to_be_hidden()
    second.get_by_role("button", name="Move up").click()
    move.get_by_role("button", name="Save", exact=True).click()
    expect(move.locator(".faulty")).to_contain_text("needs its seconds")
    move.locator(".faulty").get_by_label("Seconds").fill("1.5")
    expect(move.locator("#passages")).to_contain_text("Foes: stunned for 1.5 s.")
    master.page = move
    inspect(master, "admin-move")
    save(master)
    move.close()

    master.page = boss
    boss.evaluate("dispatchEvent(new Event('focus'))")  # A headless page never loses the focus.
    boss.get_by_role("button", name="Add to “Phases”").click()
    phases.last.get_by_label("From this per cent").fill("50")
    phases.last.get_by_role("button", name="Add to “Moves”").click()
    phases.last.get_by_role("combobox", name="Moves").select_option("avalanche")
    phases.last.locator("> .row-tools").get_by_role("button", name="Move up").click()
    phases.nth(1).locator("> .row-tools").get_by_role("button", name="Remove").click()
    expect(boss.locator("#passages")).to_contain_text("Avalanche takes about")
    inspect(master, "admin-boss")
    save(master)

    saved = site.query("Monster.objects.get(pk='old-frost').data['phases']")
    assert [(it["below"], it["moves"]) for it in saved] == [
        (100, []),
        (50, ["avalanche"]),
        (33, []),
    ]
    effects = site.query("Move.objects.get(pk='avalanche').data['effects']")
    assert [(it["kind"], it["amount"]) for it in effects] == [("stun", 0), ("damage", 100)]
