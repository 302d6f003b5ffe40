from playwright.sync_api import expect

from game.languages import catalogs
from tests.browser.maps import draw
from tests.browser.player import PHONE, Player

WORDS = """async () => {
    const { gettext, ngettext } = await import("/static/js/shared/i18n.js");
    const texts = [
        "That is longer than %(count)s character.", "That is longer than %(count)s characters."];
    return [[1, 2, 5, 21].map((n) => ngettext(...texts, n)), gettext("%(n)s", { n: 1.5 })];
}"""


class Guest(Player):
    """Finds its way without reading."""

    def enter(self, name, link="/dungeon/"):
        self.page.goto("/accounts/guest/?next=" + link)
        self.page.locator("#guest-name").fill(name)
        self.page.locator("#guest-name").press("Enter")
        return self.playing()


def sentence(language, text, item, name=""):
    return catalogs.read(language).for_scripts.gettext(text) % {"item": item, "name": name}


def test_two_players_read_one_room_in_their_own_languages(site, person):
    draw(site, "@ T T\n# # #")
    site.tune(treasure_seconds=3600)
    site.shell("Phrase.objects.create(language='bg', source='Rusty Sword', text='Желязо')")
    # His name and his chat are also the names of shipped content.
    slime = person(kind=Guest, locale="ru-RU").enter("Slime")
    boris = person(PHONE, kind=Guest, locale="bg-BG").enter("Борис", slime.link.split(site.url)[-1])
    sword = catalogs.read("ru").content["Rusty Sword"]

    slime.walk_to(1, 0)
    slime.keys("KeyE")
    expect(slime.log).to_contain_text(sentence("ru", "You pick up %(item)s.", sword))
    expect(boris.log).to_contain_text(
        sentence("bg", "%(name)s picks up %(item)s.", "Желязо", "Slime")
    )
    assert slime.you["backpack"][0]["name"] == "Rusty Sword"
    slime.page.evaluate("gameClient.sendToServer({type: 'chat_message', text: 'Rusty Sword'})")
    expect(boris.log).to_contain_text("Rusty Sword")
    boris.screenshot("bulgarian")

    form, text = catalogs.read("ru").compiled.ngettext, "That is longer than %(count)s character."
    counted = [form(text, "", n) % {"count": n} for n in (1, 2, 5, 21)]
    assert slime.page.evaluate(WORDS) == [counted, "1,5"]

    slot = slime.you["slot"]
    slime.page.locator("#help-button").click()
    slime.page.locator("#help").get_by_role("button", name="English").click()
    expect(slime.page.locator("#backpack").get_by_alt_text("Rusty Sword")).to_be_visible()
    assert slime.playing().you["slot"] == slot
