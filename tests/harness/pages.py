"""A form as a browser reads it from the page, for inputs that are no field of the Django form."""

from html.parser import HTMLParser


class _Inputs(HTMLParser):
    def __init__(self):
        super().__init__()
        self.data, self.select, self.inert = {}, None, 0

    def handle_starttag(self, tag, attributes):
        attrs = dict(attributes)
        self.inert += tag == "template"
        if self.inert:
            return
        if tag == "select":
            self.select = attrs["name"]
        elif tag == "option" and ("selected" in attrs or self.select not in self.data):
            self.data[self.select] = [attrs["value"]]
        elif tag == "input" and attrs.get("type") in ("radio", "checkbox"):
            if "checked" in attrs:
                self.data.setdefault(attrs["name"], []).append(attrs.get("value", "on"))
        elif tag == "input" and attrs.get("type") not in ("submit", "file") and "name" in attrs:
            self.data[attrs["name"]] = [attrs.get("value", "")]

    def handle_endtag(self, tag):
        self.inert -= tag == "template"


def inputs(page):
    """What a browser would send if nothing were touched. Each name has a list of values."""
    reader = _Inputs()
    reader.feed(page.text[page.text.index('id="content"') :])
    return reader.data


def submit(page, changes=()):
    return page.client.post(page.wsgi_request.get_full_path(), inputs(page) | dict(changes))
