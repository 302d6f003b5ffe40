"""Adventure realms from a picture. They have content of their own, so tuning breaks no test."""

import re
from dataclasses import replace
from types import SimpleNamespace

import msgspec

from game.core.dice import Dice
from game.dungeon.content.shorthand import does, move
from game.dungeon.rules.adventure import commands as c
from game.dungeon.rules.adventure.catalog import (
    Catalog,
    Drop,
    HeroClass,
    LootTable,
    Monster,
    Pack,
    Phase,
    Shop,
    Ware,
)
from game.dungeon.rules.adventure.things import AnyThing
from game.dungeon.rules.commands import Attack
from game.dungeon.rules.game import Dungeon
from game.dungeon.rules.gear import Affix, Roll
from game.dungeon.rules.items import BACKPACK, Item, Place
from game.dungeon.rules.kinds import ItemKind
from game.dungeon.rules.realm import Realm
from game.dungeon.rules.things import Way
from tests.dungeon import stage
from tests.dungeon.stage import potion, tile_of

GEAR = "weapon", "armour", "charm"
AFFIXES = {
    it.slug: it
    for it in (
        Affix(slug="keen", name="Keen", bearers=GEAR, gives="damage", low=10, high=20),
        Affix(slug="stout", name="Stout", bearers=GEAR, gives="toughness", low=10, high=20),
        Affix(slug="nimble", name="Nimble", bearers=GEAR, gives="dodge", move="hurry"),
        Affix(slug="swift", name="Swift", bearers=("elite",), gives="stride"),
    )
}
BLADE, MAIL, RING = (
    ItemKind(slug, slug, kind, slug, 1, attack, 0, 0, defence, True, 12, affixes=AFFIXES)
    for slug, kind, attack, defence in (
        ("blade", "weapon", 10, 0),
        ("mail", "armour", 0, 10),
        ("ring", "charm", 2, 2),
    )
)
MOVES = [
    move("cut", "Cut", "slash", does("damage", 100), cooldown=1),
    move("shot", "Shot", "arrow", does("damage", 100), reach=5, cooldown=1),
    move("bite", "Bite", "bite", does("damage", 100)),
    move("smash", "Smash", "smash", does("damage", 700), reach=3, warning=1, cooldown=2),
    move("hurry", "Hurry", "music", does("haste", 100, 2, on="user"), aim="self", cooldown=6),
    move(
        "blast", "Blast", "fire", does("damage", 200), reach=4, shape="circle", cooldown=6, cost=20
    ),
    move("slay", "Slay", "stab", does("damage", 5000), reach=8, cooldown=0.5),
]


def monster(slug, *moves, **fields):
    return Monster(slug=slug, name=slug.title(), picture="rat", moves=moves, **fields)


MONSTERS = [
    monster("rat", "bite", loot="sure", roams=(1, 5)),
    monster("ogre", "smash", step_seconds=0),
    monster("dummy", step_seconds=0, health=2000),
    monster("log", health=2000, step_seconds=5),
    monster(
        "king",
        "bite",
        role="boss",
        health=1000,
        loot="sure",
        phases=tuple(Phase(below=it, line=f"At {it}") for it in (100, 60, 30)),
    ),
]
LEGEND = {
    "r": {"type": "monster", "kind": "rat", "level": 1},
    "o": {"type": "monster", "kind": "ogre", "level": 1},
    "d": {"type": "monster", "kind": "dummy", "level": 1},
    "l": {"type": "monster", "kind": "log", "level": 1},
    "K": {"type": "monster", "kind": "king", "level": 1, "id": "king"},
    "p": {"type": "pack", "kind": "rats", "level": 1},
    "w": {"type": "waystone"},
    "S": {"type": "person", "id": "pedlar", "name": "Pedlar", "shop": "cart", "stash": True},
}


def catalog(moves=(), monsters=(), power="blast", spoils=()):
    def by_slug(specs):
        return {it.slug: it for it in specs}

    def hero_class(slug, basic):
        return HeroClass(
            slug=slug, name=slug, basic=basic, first=(power, "hurry"), second=("slay", "slay")
        )

    wares = Ware(item="potion", price=15), Ware(item="blade", price=1, rarity="epic")
    sure = LootTable(slug="sure", name="Sure", drops=(Drop(item="blade"),))
    return Catalog(
        by_slug([*MOVES, *moves]),
        by_slug([*MONSTERS, *monsters]),
        by_slug([Pack(slug="rats", name="Rats", members=("rat", "rat", "rat"))]),
        by_slug([hero_class("knight", "cut"), hero_class("ranger", "shot")]),
        AFFIXES,
        by_slug([sure, *spoils]),
        by_slug([Shop(slug="cart", name="Cart", wares=wares)]),
    )


def content(rows, *, legend=None, levels=(1, 5), more=None, tables=None, **options):
    """A letter in `legend` is a thing."""
    legend = LEGEND | (legend or {})
    rows = [row.replace(" ", "") for row in rows]
    things = tuple(
        msgspec.convert({"id": f"{mark}-{x}-{y}", "x": x, "y": y} | legend[mark], AnyThing)
        for y, row in enumerate(rows)
        for x, mark in enumerate(row)
        if mark in legend
    )
    own = {
        name: options.pop(name)
        for name in ("moves", "monsters", "power", "spoils")
        if name in options
    }
    text = "\n".join(re.sub(r"[^#MT@<>]", ".", row) for row in rows)
    fields = {"rules": "adventure", "adventure_things": things} | (more or {})
    numbers = {"damage_spread_percent": 0, "elite_percent": 0} | options
    plain = stage.content(text, levels=levels, more=fields, **numbers)
    return replace(
        plain,
        items=plain.items | {it.slug: it for it in (BLADE, MAIL, RING, potion())},
        ways={"camp": Way("camp", "Camp")},
        catalog=tables or catalog(**own),
    )


def draw(*rows, seed=0, look="knight", party=None, **options):
    """A digit is a hero."""
    field = Field(content(rows, **options), seed)
    for y, row in enumerate(rows):
        for x, mark in enumerate(row.replace(" ", "")):
            if mark.isdigit():
                hero = field.new_hero()
                hero.look, hero.party, hero.clocks.arrives_at = look, party, (x, y)
                field.join(int(mark), hero)
    return field


class Field(stage.Stage):
    def player(self, slot):
        return Adventurer(self, slot)

    @property
    def heroes(self):
        return [self.player(slot) for slot in sorted(self.state.heroes)]

    @property
    def monster(self):
        [only] = self.minions
        return only

    def thing(self, key):
        return next(it for it in self.view()["things"] if it["id"] == key)

    def reload(self):
        """As after a restart of the server: all that is kept is the heroes and what was saved."""
        old, saved = self.state, msgspec.json.decode(msgspec.json.encode(self.state.rules.save()))
        dice = Dice(old.dice.seed, old.dice.rolls)
        self.state = Realm(old.id, old.content, dice, old.now, old.plan)
        self.state.heroes = {slot: replace(it, engaged=False) for slot, it in old.heroes.items()}
        self.game = Dungeon(self.state, SimpleNamespace(adventure=saved))
        for slot in self.state.heroes:
            self.call(self.game.set_away, slot, False)

    def until(self, kind, **fields):
        """Run the clock to the next such event, and return it."""
        before, deadline = len(self.heard(kind, **fields)), self.now + 120
        while len(self.heard(kind, **fields)) == before:
            assert self.now < deadline, f"no {kind} came"
            self.wait(0.05)
        return self.heard(kind, **fields)[before]


class Adventurer(stage.Player):
    @property
    def hero(self):
        return self.stage.state.heroes[self.slot]

    @property
    def wounds(self):
        return [hit["damage"] for hit in self.stage.heard("hit", on=self.ref)]

    @property
    def loot(self):
        return self.stage.view(self.slot)["treasures"]

    def has(self, status):
        return any(it["kind"] == status for it in self.statuses)

    def gets(self, kind, level=1, rarity="common", affixes=()):
        """Returns the new item's id."""
        realm = self.stage.state
        roll = Roll(level, rarity, affixes) if kind.adventure else None
        item = Item(realm.dice.new_id(), kind, roll=roll)
        realm.content.items[kind.slug] = kind
        realm.transfer(item, Place(BACKPACK, self.hero.id), "lent")
        self.stage.hero(self.slot)
        return item.id

    def wears(self, kind, **roll):
        self.does(stage.Use(self.gets(kind, **roll)))

    def nearest(self):
        x, y = self.tile
        foes = (it for it in self.stage.minions if "ally" not in it)
        return min(foes, key=lambda it: abs(it["x"] - x) + abs(it["y"] - y))

    def attacks(self, other=None):
        self.does(Attack(**(other.ref if other else {"minion": self.nearest()["id"]})))

    def power(self, **aim):
        self.does(c.UsePower(0, **aim))

    def slays(self):
        """Kills the nearest monster at a blow, and returns the tile on which it fell."""
        self.stage.wait(0.5)
        prey = self.nearest()
        self.does(c.UsePower(1, minion=prey["id"]))
        return tile_of(prey)

    def uses(self, thing):
        return self.tries(c.Interact(thing))
