"""A person with no pointer, who must be able to see where the focus is."""

from tests.browser.duellist import Duellist

# Some controls are hidden inside what shows their ring.
_RINGED = """(() => {
    const focused = document.querySelector(":focus-visible");
    const box = focused?.getBoundingClientRect();
    if (!box || box.bottom <= 0 || box.top >= innerHeight || box.left >= innerWidth) return false;
    for (let it = focused; it; it = it.parentElement) {
        if (getComputedStyle(it).outlineStyle !== "none") return true;
    }
})()"""
_MOST_TABS = 60


class Typist(Duellist):
    def sees_focus(self):
        self.until(_RINGED)

    def tab_to(self, control, key="Tab"):
        """Every stop on the way has to show. Between the last and the first lies the browser."""
        control.wait_for()
        for _ in range(_MOST_TABS):
            if control.evaluate("it => it === document.activeElement"):
                return
            self.keys(key)
            if not self.page.evaluate("document.activeElement === document.body"):
                self.sees_focus()
        raise AssertionError(f"Tab does not lead to {control}")

    def press(self, control, key="Tab"):
        self.tab_to(control, key)
        self.await_guard(control)
        self.keys("Enter")

    def write(self, label, text):
        self.tab_to(self.page.get_by_label(label))
        self.page.keyboard.type(text)

    def opens(self, dialog, opener):
        """Escape shuts it, and gives the focus back."""
        self.press(opener)
        self.page.locator(f"{dialog}[open]").wait_for()
        self.sees_focus()
        self.keys("Escape")
        self.page.locator(dialog).wait_for(state="hidden")
        assert opener.evaluate("it => it === document.activeElement")
