import re, io, json
from PIL import Image
from playwright.sync_api import expect
from tests.browser.test_editor import keeper, site  # noqa
from tests.browser.test_maker import campaign, add
expect.set_options(timeout=15000)

def test_manual(keeper, site):
    admin = keeper(); page = admin.page; page.set_default_timeout(15000)
    verdict, title = page.locator("#verdict"), page.locator("#tile-title")
    junk = {"name": [], "maps": {"a": {"rows": ["@...."], "things": [{"id":"p","type":"portal","x":1,"y":0,"to":{},"at":5},{"id":"q","type":"person","x":2,"y":0,"name":{"toString":1},"picture":[]},{"id":"r","type":"monster","x":3,"y":0,"kind":3,"level":"x"}], "music": 4}}, "triggers":[{"when":{}, "then":[{}, {"ask":1}], "if":[{}]}, {"when":{"talk":"q"},"then":[{"say":{}}]}], "quests":{"q":{"steps":[{}]}}, "monsters":{"m":{"moves":3,"picture":{}}}, "packs":{"p":{"members":4}}, "keys":{"k":1}}
    site.shell("from game.dungeon.campaigns import publishing\npublishing.save_draft('junk','Junk',junk,None,0)", junk=junk)
    page.goto("/admin/dungeon/campaign/junk/change/"); expect(verdict).to_contain_text("fault")
    for x in 1,2,3: admin.drag((x,0)); page.wait_for_timeout(300)
    admin.screenshot("n-junk"); print("MAPS", set(admin.errors))
    for tab in "story quests graph content translations".split():
        page.locator(f"#maker-tabs [value={tab}]").click(); page.wait_for_timeout(400); print(tab, set(admin.errors)); admin.errors.clear()
