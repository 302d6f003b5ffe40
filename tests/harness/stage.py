"""A test's data on a running site: its own map, heroes with chosen items, and their sockets."""

import itertools
import json
from http.client import HTTPConnection
from typing import NamedTuple

from tests.harness.client import Client
from tests.harness.waiting import PATIENCE

# Quick steps and blows, and nothing that changes unless a test does it.
STILL = {
    "step_seconds": 0.02,
    "blow_seconds": 0.05,
    "rest_percent": 0,
    "treasure_seconds": 86_400,
    "minion_heal_seconds": 3600,
    "grace_seconds": 600,
}
_serial = itertools.count(1)


class Account(NamedTuple):
    id: int
    name: str
    token: str


class Response(NamedTuple):
    status: int
    text: str

    @property
    def json(self):
        return json.loads(self.text)


class Stage:
    """Names get a number, so that tests can share a site. Heroes start on the last map drawn."""

    def __init__(self, site):
        self.site = site
        self.map = "default"
        self._number = next(_serial)
        self.clients = []
        code = """
            for number in Number.objects.all():
                value = still.get(number.name, Number.FIELDS[number.name].default)
                if number.value != value:
                    number.value = value
                    number.save()
        """
        site.shell(code, still=STILL)

    def __enter__(self):
        return self

    def __exit__(self, *error):
        for client in self.clients:
            client.close()

    def draw(self, text, loot="health-potion"):
        """Its minions are of level 1. With one `@`, all heroes arrive on the same tile."""
        self.map = f"map-{next(_serial)}"
        code = """
            row = Map.objects.create(slug=slug, name=slug, text=text, max_level=1)
            Loot.objects.create(map=row, kind_id=loot)
        """
        self.site.shell(code, slug=self.map, text=text, loot=loot)

    def publish(self, slug, text, **settings):
        """A map with more to it than `draw` gives. Returns its slug, which is this stage's own."""
        slug = f"{slug}-{self._number}"
        code = """
            from game.dungeon.maps import blueprint, publishing
            publishing.publish(slug, blueprint.Blueprint.read(fields))
        """
        fields = {"name": slug, "rows": text.split("\n"), "max_level": 1} | settings
        self.site.shell(code, slug=slug, fields=fields)
        return slug

    def link_floors(self, upper="@ > .", lower="< @ .", **lower_settings):
        """Heroes start on the upper of two maps that lead to each other. Returns the lower."""
        self.map = self.publish("upper", upper)
        below = self.publish("lower", lower, up_to=self.map, **lower_settings)
        self.publish("upper", upper, down_to=below)
        return below

    def hero(self, name, backpack=(), **columns):
        code = """
            player = Player.objects.create_user(name)
            hero = Hero.objects.create(player=player, look="knight", **columns)
            for rank, slug in enumerate(backpack):
                # Against the order of the ids, so that sorting by id would show.
                key = f"{hero.pk}-{99 - rank}"
                item = hero.item_set.create(id=key, kind_id=slug, place="backpack", rank=rank)
                item.ledger.create(source="nowhere", target=f"backpack:{hero.pk}", reason="staged")
            print(player.pk, Token.issue(player, "test"))
        """
        name, columns = f"{name}.{self._number}", {"map_id": self.map} | columns
        player, token = self.site.shell(code, name=name, backpack=backpack, columns=columns).split()
        return Account(int(player), name, token)

    def heroes(self, count, name="hero"):
        return [self.hero(f"{name}{number}") for number in range(count)]

    def connect(self, account, realm=None, watch=False, **options):
        path = "/ws/dungeon/" + (f"{realm}/" if realm else "") + ("?watch=1" if watch else "")
        self.clients.append(client := Client(self.site, account and account.token, path, **options))
        return client

    def join(self, account, realm=None, watch=False, **options):
        return self.connect(account, realm, watch, **options).joined()

    def log_in(self, account):
        """The cookie of a new login, as a browser would send it."""
        code = """
            from django.test import Client
            browser = Client()
            browser.force_login(Player.objects.get(pk=player))
            print(browser.cookies["sessionid"].value)
        """
        return "sessionid=" + self.site.shell(code, player=account.id).strip()

    def http(self, path, method="GET", headers=None, body=None):
        connection = HTTPConnection("127.0.0.1", self.site.port, timeout=PATIENCE)
        try:
            connection.request(method, path, body, headers or {})
            response = connection.getresponse()
            return Response(response.status, response.read().decode())
        finally:
            connection.close()

    def me(self, account):
        return self.http("/api/v1/me", headers={"Authorization": f"Bearer {account.token}"}).json

    def audit(self):
        self.site.shell("call_command('audit')")


def carried(state):
    return [item["id"] for item in state["you"]["backpack"]]


def tiles(state):
    return {hero["slot"]: (hero["x"], hero["y"]) for hero in state["heroes"]}
