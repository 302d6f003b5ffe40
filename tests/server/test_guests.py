import re
from concurrent.futures import ThreadPoolExecutor
from http.cookiejar import CookieJar
from urllib.parse import urlencode
from urllib.request import HTTPCookieProcessor, ProxyHandler, build_opener

from tests.harness.stage import carried
from tests.harness.waiting import PATIENCE, until

AGE = """
    from datetime import timedelta
    from django.utils import timezone
    Player.objects.filter(username__in=names).update(last_seen=timezone.now() - timedelta(days=400))
"""


class Visitor:
    """A browser's cookies and forms."""

    def __init__(self, stage):
        self.stage, self.cookies = stage, CookieJar()
        self.opener = build_opener(ProxyHandler({}), HTTPCookieProcessor(self.cookies))

    def open(self, path, body=None):
        with self.opener.open(self.stage.site.url + path, body, PATIENCE) as page:
            return page.read().decode()

    def form(self, path):
        token = re.search(r'csrfmiddlewaretoken" value="(\w+)', self.open(path))[1]
        hidden = {"csrfmiddlewaretoken": token, "next": "/profile/settings/"}
        return lambda **fields: self.open(path, urlencode(hidden | fields).encode())

    def start(self, name):
        self.form("/accounts/guest/")(name=name)
        code = "Hero.objects.filter(player__username=name).update(map=slug)"
        self.stage.site.shell(code, name=name, slug=self.stage.map)
        return self

    def join(self, realm=None, watch=False):
        cookie = "; ".join(f"{it.name}={it.value}" for it in self.cookies)
        headers = {"Cookie": cookie, "Origin": self.stage.site.url}
        return self.stage.join(None, realm, watch, headers=headers)


def loot(client):
    client.walk("east")
    client.do("pick_up")
    [item] = carried(client.look())
    return item


def test_a_guest_loots_registers_in_mid_game_and_keeps_socket_and_item(stage):
    stage.draw("@ T")
    visitor = Visitor(stage).start("wanderer")
    client = visitor.join()
    item = loot(client)

    page = visitor.form("/accounts/signup/")(username="settler", password1="torch and tallow")

    assert "You are registered" in page
    # The poll that brings this would also close a socket whose login had ended.
    for text in "one", "two":
        stage.site.shell("Announcement.objects.create(text=text)", text=text)
        client.frame("announcement", text=text)
    assert carried(client.look()) == [item]

    stage.site.shell("it = Player.named('settler'); it.set_password('another'); it.save()")
    client.frame("error", code="logged_out")
    phone = Visitor(stage)
    phone.form("/accounts/login/")(login="settler", password="another")
    assert carried(phone.join().state) == [item]


def test_of_six_who_race_for_a_name_one_gets_it(stage):
    forms = [Visitor(stage).form("/accounts/guest/") for _ in range(6)]
    with ThreadPoolExecutor(6) as pool:
        pages = list(pool.map(lambda send: send(name="racer"), forms))
    assert sum("You are a guest" in page for page in pages) == 1
    assert sum("That name is taken." in page for page in pages) == 5


def test_an_open_socket_counts_as_being_seen(stage):
    realm = stage.join(stage.hero("ann")).realm
    Visitor(stage).start("watcher").join(realm, watch=True)
    stage.site.shell(AGE, names=["watcher"])
    caught_up = "(it := Player.named('watcher')).last_seen > it.date_joined"
    until(lambda: stage.site.query(caught_up), "the guest to be seen")


def test_the_command_and_the_server_clear_idle_guests_and_the_audit_passes(own_stage):
    site = own_stage.site
    for name in "first", "second":
        own_stage.draw("@ T")
        client = Visitor(own_stage).start(name).join()
        loot(client)
        client.do("leave")
        client.close()
    until(lambda: site.query("Seat.objects.count()") == 0, "the seats to be freed")
    site.stop()

    site.shell(AGE, names=["first"])
    assert site.manage("clear_guests").stdout == "Guests cleared: 1.\n"
    site.shell(AGE, names=["second"])
    site.start()
    until(lambda: "idle guests cleared: 1" in site.log, "the server to clear the other")

    until(lambda: site.query("Player.objects.count()") == 0, "the commit")
    assert site.query("Item.objects.filter(place='nowhere').count()") == 2
    own_stage.audit()
    Visitor(own_stage).start("first").join()
