"""A stand-in for the room, so that rules tests read like play."""

import re
from dataclasses import replace
from itertools import count

from msgspec import to_builtins

from game.core.contract import Event, NotYet, Refusal
from game.core.dice import Dice
from game.dungeon.rules.commands import Attack, Cast, Drop, Give, Move, PickUp, Use
from game.dungeon.rules.effects import Edit
from game.dungeon.rules.fighters import Hero
from game.dungeon.rules.game import Dungeon
from game.dungeon.rules.items import BACKPACK, Item, Place
from game.dungeon.rules.kinds import Content, ItemKind, Map, MinionKind
from game.dungeon.rules.layout import Layout
from game.dungeon.rules.realm import Realm
from game.dungeon.rules.things import marked_on
from game.dungeon.rules.tuning import Tuning

MINIONS = {
    "rat": MinionKind("rat", "Rat", "rat.png", 1, 2),
    "ogre": MinionKind("ogre", "Ogre", "ogre.png", 3, 5),
}


def potion():
    return ItemKind("potion", "Potion", "health_potion", "potion.png", points=30)


def mana_potion():
    return ItemKind("ether", "Ether", "mana_potion", "ether.png", points=20)


def weapon(slug="sword", level=1, attack=10):
    return ItemKind(slug, slug.title(), "weapon", f"{slug}.png", level, attack)


def spell(slug="spark", level=1, attack=25, mana_cost=30):
    return ItemKind(slug, slug.title(), "spell", f"{slug}.png", level, attack, mana_cost)


def content(text, *, levels=(1, 1), easy_minions=0, loot=None, things=None, more=None, **numbers):
    """`things` replace those that the text marks, and `more` is further fields of the map."""
    loot = {potion(): 1} if loot is None else loot
    weights = tuple((kind.slug, weight) for kind, weight in loot.items())
    layout = Layout.read(text)
    things = marked_on(layout) | (things or {})
    the_map = Map("cellar", "Cellar", layout, things, *levels, easy_minions, 2, weights)
    the_map = replace(the_map, **more or {})
    return Content(the_map, {kind.slug: kind for kind in loot}, MINIONS, Tuning(**numbers))


def draw(*rows, seed=0, luck=False, **options):
    """A realm from a picture, where a digit is a hero who is past the safety of arriving.

    Without `luck` every blow does its mean damage, so a test can name the number.
    """
    if not luck:
        options["damage_spread_percent"] = 0
    stage = Stage(content(re.sub(r"\d", ".", "\n".join(rows)), **options), seed)
    for y, row in enumerate(rows):
        for x, mark in enumerate(row.replace(" ", "")):
            if mark.isdigit():
                stage.join(int(mark))
                stage.hero(int(mark), tile=(x, y), safe=False)
    stage.events.clear()
    return stage


def duel(**options):
    """Heroes 1 and 2 on one tile, with floor on both sides."""
    realm = draw(". 1 2 . .", **options)
    return realm, realm.hero(1), realm.hero(2, tile=(1, 0))


def hunt(level=1, **options):
    """Hero 1 on the tile of a minion, with floor on both sides."""
    realm = draw("1 M . . .", levels=(level, level), **options)
    return realm, realm.hero(1, tile=(1, 0))


class Stage:
    def __init__(self, content, seed=0):
        self.state = Realm("realm", content, Dice(str(seed)), now=1000.0)
        self.game = Dungeon(self.state)
        self.game.news.restate = False
        self.events = []
        self._ids = count(1)

    @property
    def now(self):
        return self.state.now

    def call(self, method, *arguments):
        """Call the game and drain its events, as JSON, as the room does."""
        try:
            method(*arguments)
        finally:
            self.events += [Event(to_builtins(data), to) for data, to in self.game.news.events]
            self.game.news.events.clear()

    def wait(self, seconds):
        self.call(self.game.advance, self.now + seconds)

    def new_hero(self):
        number = next(self._ids)
        return Hero(100 + number, f"Hero {number}", "knight", "cellar")

    def player(self, slot):
        return Player(self, slot)

    def join(self, slot, hero=None):
        self.call(self.game.join, slot, hero or self.new_hero())
        return self.player(slot)

    def hero(self, slot, *, backpack=(), safe=None, **fields):
        """The hero in a slot, set up behind the rules' back."""
        hero = self.state.heroes[slot]
        if level := fields.get("level"):
            hero.level = level
            hero.experience = sum(50 * n * (n + 1) for n in range(1, level))
            hero.refill()
        for name, value in fields.items():
            setattr(hero, name, value)
        if safe is not None:
            hero.clocks.safe = safe
        self.pack(hero, backpack)
        # The cheapest call that makes the game look at the hero again.
        self.call(self.game.set_away, slot, hero.away)
        return self.player(slot)

    def pack(self, hero, kinds):
        for kind in kinds:
            self.state.content.items[kind.slug] = kind
            hero.backpack.append(Item(f"item-{next(self._ids)}", kind, Place(BACKPACK, hero.id)))

    def adopt(self, text=None, *, items=(), **numbers):
        old = self.state.content
        layout = Layout.read(text or old.map.layout.text)
        new = replace(
            old,
            map=replace(old.map, layout=layout, things=marked_on(layout)),
            items=old.items | {kind.slug: kind for kind in items},
            tuning=replace(old.tuning, **numbers),
        )
        self.call(self.game.adopt, new)

    def view(self, slot=None):
        return self.game.view(slot)

    def seen_by(self, slot):
        return [it.data for it in self.events if it.slots is None or slot in it.slots]

    def heard(self, kind, **fields):
        wanted = {"kind": kind, **fields}
        return [it.data for it in self.events if wanted.items() <= it.data.items()]

    @property
    def minions(self):
        return self.view()["minions"]

    @property
    def treasures(self):
        return self.view()["treasures"]

    def minion_at(self, x, y):
        return next((it for it in self.minions if tile_of(it) == (x, y)), None)

    def treasure_at(self, x, y):
        return [it for it in self.treasures if tile_of(it) == (x, y)]


def tile_of(thing):
    return thing["x"], thing["y"]


class Player:
    """A hero as its player knows it: attributes are read from the view."""

    def __init__(self, stage, slot):
        self.stage = stage
        self.slot = slot
        self.ref = {"hero": slot}

    def __getattr__(self, name):
        view = self.stage.view(self.slot)
        card = next(it for it in view["heroes"] if it["slot"] == self.slot)
        return (card | view["you"] | {"tile": tile_of(card), "odds": view["odds"]})[name]

    @property
    def carries(self):
        return [item["slug"] for item in self.backpack]

    @property
    def blows(self):
        return [hit["damage"] for hit in self.stage.heard("hit", by=self.ref)]

    def item(self, slug):
        return next(item["id"] for item in self.backpack if item["slug"] == slug)

    def does(self, command):
        """Carry out a command, waiting for its turn if it is early."""
        stage = self.stage
        try:
            stage.call(stage.game.apply, self.slot, command)
        except NotYet as early:
            stage.call(stage.game.advance, early.when)
            stage.call(stage.game.apply, self.slot, command)

    def tries(self, command):
        """The refusal's code, "not_yet" or "done"."""
        try:
            self.stage.call(self.stage.game.apply, self.slot, command)
        except Refusal as refusal:
            return refusal.code
        except NotYet:
            return "not_yet"
        return "done"

    def move(self, *directions):
        for direction in directions:
            self.does(Move(direction))

    def pick_up(self):
        self.does(PickUp())

    def use(self, slug):
        self.does(Use(self.item(slug)))

    def drop(self, slug):
        self.does(Drop(self.item(slug)))

    def give(self, slug, other):
        self.does(Give(self.item(slug), other.slot))

    def aim(self, other=None):
        """Another hero, or else the minion on this tile."""
        return other.ref if other else {"minion": self.stage.minion_at(*self.tile)["id"]}

    def attacks(self, other=None):
        self.does(Attack(**self.aim(other)))

    def cast(self, slug, other=None):
        self.does(Cast(spell=slug, **self.aim(other)))

    def fight(self, other=None):
        """Attack, and stop the clock at the blow that ends it."""
        self.attacks(other)
        while self.target:
            self.stage.call(self.stage.game.advance, self.stage.game.next_due())

    def edit(self, **fields):
        self.stage.call(self.stage.game.receive, self.slot, Edit(fields).json)
