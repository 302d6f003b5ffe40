"""An HTTP client that keeps cookies, and can send a proxy's headers."""

import re
from contextlib import closing
from http.client import HTTPConnection
from http.cookies import SimpleCookie
from urllib.parse import urlencode

from tests.harness.waiting import PATIENCE


class Visitor:
    def __init__(self, site, headers=None, source="127.0.0.1"):
        self.site, self.headers, self.source = site, headers or {}, source
        self.cookies = SimpleCookie()

    @property
    def cookie(self):
        return "; ".join(f"{name}={it.coded_value}" for name, it in self.cookies.items())

    def ask(self, path, method="GET", body=None, **headers):
        """The response has its body in `text`. Redirects are not followed."""
        link = HTTPConnection("127.0.0.1", self.site.port, PATIENCE, (self.source, 0))
        with closing(link):
            link.request(method, path, body, {"Cookie": self.cookie} | self.headers | headers)
            response = link.getresponse()
            response.text = response.read().decode()
        for line in response.headers.get_all("Set-Cookie", []):
            self.cookies.load(line)
        return response

    def submit(self, path, **fields):
        token = re.search(r'name="csrfmiddlewaretoken" value="(\w+)"', self.ask(path).text)[1]
        body = urlencode(fields | {"csrfmiddlewaretoken": token})
        return self.ask(path, "POST", body, **{"Content-Type": "application/x-www-form-urlencoded"})
