"""A person who plays a campaign, by keys on a desktop and by taps on a phone."""

from playwright.sync_api import expect

from tests.browser.player import Player

GUARD_MS = 400


class Quester(Player):
    @property
    def speech(self):
        return self.page.locator("#speech")

    @property
    def tracker(self):
        return self.page.locator("#tracker")

    def reaches(self, name):
        expect(self.page.locator("#map-name")).to_have_text(name)
        return self.playing()

    def go(self, x, y):
        """As a press on the minimap does, since the tile may be off the screen."""
        self.until(f"gameClient.play.walker.walkTo({{x: {x}, y: {y}}})")
        self.until(f"gameClient.state.heroes.some((it) => it.x === {x} && it.y === {y})")

    def does(self, label):
        self._act(self.page.locator("#actions").get_by_role("button", name=label), "KeyE")

    def reads(self, text):
        expect(self.speech).to_contain_text(text)
        self._act(self.speech.get_by_role("button"), "KeyE")

    def answers(self, text):
        button = self.speech.get_by_role("button", name=text)
        self._act(button, f"Digit{button.get_attribute('aria-keyshortcuts')}")

    def _act(self, button, key):
        """What has just appeared takes no press."""
        button.wait_for()
        self.page.wait_for_timeout(GUARD_MS)
        button.tap() if self.touch else self.keys(key)
