"""An admin at the map editor."""

from playwright.sync_api import expect

from tests.browser.player import DESKTOP, Player

_LOG_IN = """
    from django.test import Client
    browser = Client()
    browser.force_login(Player.named(name) or Player.objects.create_superuser(name))
    print(browser.cookies["sessionid"].value)
"""


def admin_session(site, name="keeper"):
    return site.shell(_LOG_IN, name=name).strip()


class Keeper(Player):
    def __init__(self, browser, site, name="keeper", screen=DESKTOP):
        super().__init__(browser, site, screen)
        self.site, self.name = site, name
        self.log_in()

    def log_in(self):
        session = admin_session(self.site, self.name)
        self.context.add_cookies([{"name": "sessionid", "value": session, "url": self.site.url}])

    def edit(self, slug=None):
        self.page.goto(f"/admin/dungeon/map/{f'{slug}/change' if slug else 'add'}/")
        return self.ready()

    def ready(self):
        self.until("globalThis.mapEditor?.stage.view.width")
        return self

    @property
    def blueprint(self):
        return self.page.evaluate("mapEditor.editor.blueprint")

    @property
    def rows(self):
        return self.blueprint["rows"]

    @property
    def notices(self):
        return self.page.locator("#notices")

    @property
    def dialog(self):
        return self.page.locator("dialog[open]")

    def button(self, name):
        # One locator, which stays right while a dialog is about to open or close.
        within = self.page.locator("dialog[open], body:not(:has(dialog[open]))")
        return within.get_by_role("button", name=name, exact=True)

    def click(self, *names):
        for name in names:
            self.press(self.button(name))

    def choose(self, *names):
        for name in names:
            self.press(self.page.locator(".palette").get_by_role("radio", name=name, exact=True))

    def point_of(self, x, y):
        return self.page.evaluate(f"""(() => {{
            mapEditor.editor.flush();
            const {{left, top}} = mapEditor.stage.canvas.getBoundingClientRect();
            const {{x, y}} = mapEditor.stage.view.pointOf({{x: {x}, y: {y}}});
            return [left + x, top + y];
        }})()""")

    def drag(self, first, *tiles, button="left"):
        self.page.mouse.move(*self.point_of(*first))
        self.page.mouse.down(button=button)
        for tile in tiles:
            self.page.mouse.move(*self.point_of(*tile))
        self.page.mouse.up(button=button)

    def stands(self, text):
        expect(self.page.locator("#standing")).to_have_text(text)

    def expected(self, status):
        """Chromium logs every refused request as an error."""
        assert any(str(status) in error for error in self.errors), self.errors
        self.errors[:] = [error for error in self.errors if str(status) not in error]
