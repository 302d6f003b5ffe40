"""Campaigns from pictures, and a site of realms on which to play them without a database."""

import re
import tomllib
from dataclasses import replace
from itertools import count
from pathlib import Path

from game.dungeon.rules.adventure import commands as c
from game.dungeon.rules.adventure.grid import around
from game.dungeon.rules.campaigns import content, standing
from game.dungeon.rules.campaigns.checker import report
from game.dungeon.rules.campaigns.document import Campaign
from game.dungeon.rules.campaigns.references import Site
from game.dungeon.rules.campaigns.script import Variable
from game.dungeon.rules.campaigns.story import Story
from game.dungeon.rules.commands import Enter
from game.dungeon.rules.fighters import Hero
from game.dungeon.rules.things import Way
from game.dungeon.rules.travel import STEPS
from tests.dungeon.adventure import field

FERRY = Path(__file__).parents[3] / "examples" / "the-ferry.toml"
BASE = field.content(["."], calm_seconds=0, treasure_experience=0, minion_experience=0)


class _Anything:
    def __contains__(self, name):
        return True


SITE = Site(
    {table: set(getattr(BASE.catalog, table)) for table in ("moves", "monsters", "packs", "loot")}
    | {"shops": {"cart"}, "items": {*BASE.items, "health-potion"}, "maps": {"camp"}},
    dict.fromkeys(["people", "scenery", "keepsakes", "items", "minions", "powers"], _Anything()),
    {"cart": ["potion", "blade"]},
)
LEGEND = {
    "A": {"id": "ann", "type": "person", "name": "Ann"},
    "B": {"id": "bob", "type": "person", "name": "Bob"},
    "D": {"id": "door", "type": "door"},
    "K": {"id": "gate", "type": "door", "key": "iron"},
    "L": {"id": "lever", "type": "lever"},
    "_": {"id": "plate", "type": "plate"},
    "C": {"id": "chest", "type": "chest"},
    "m": {"id": "beast", "type": "monster", "kind": "log", "level": 1},
    "S": {"id": "pedlar", "type": "person", "name": "Pedlar", "shop": "cart"},
    ">": {"id": "down", "type": "portal", "to": "cellar"},
    "<": {"id": "up", "type": "portal", "to": "yard"},
}


def ferry():
    return tomllib.loads(FERRY.read_text("utf-8"))


def data(triggers="", legend=None, shared=False, **maps):
    """The first map is the start, and `/` parts its rows. `triggers` is TOML, with any tables."""
    legend, drawn = LEGEND | (legend or {}), {}
    for slug, picture in maps.items():
        rows = picture.replace(" ", "").split("/")
        marks = [(x, y, mark) for y, row in enumerate(rows) for x, mark in enumerate(row)]
        things = [legend[mark] | {"x": x, "y": y} for x, y, mark in marks if mark in legend]
        rows = [re.sub(r"[^#@]", ".", row) for row in rows]
        drawn[slug] = {"name": slug.title(), "rows": rows, "things": things, "shared": shared}
    top = {"format": 1, "slug": "tale", "name": "Tale", "start": next(iter(maps)), "maps": drawn}
    return top | {"keys": {"iron": "Iron key"}} | tomllib.loads(triggers)


def on(when, then, conditions=""):
    return f"[[triggers]]\nwhen = {{ {when} }}\nif = [{conditions}]\nthen = [{then}]\n"


def story(*triggers, **options):
    return Story(Campaign.of(data("\n".join(triggers), **options)))


def check(*triggers, **options):
    return report.check(story(*triggers, **options), SITE)


def play(*triggers, **options):
    """One hero at the start."""
    return Table(story(*triggers, **options)).hero()


class Table:
    """Each map has one realm, as for one party."""

    def __init__(self, story):
        self.story, self.realms, self._heroes, self._seeds = story, {}, 0, count()

    def content(self, slug):
        start = Way(self.story.start, "Start", campaign=self.story.slug)
        site = replace(BASE, items=dict(BASE.items), campaigns={self.story.slug: start})
        return content.on_map(self.story, slug, site)

    def realm(self, slug):
        if slug not in self.realms:
            self.realms[slug] = field.Field(self.content(slug), seed=f"{slug}{next(self._seeds)}")
        return self.realms[slug]

    def hero(self, **fields):
        self._heroes += 1
        hero = Hero(100 + self._heroes, f"Hero {self._heroes}", "knight", "", **fields)
        return Traveller(self, hero, self._heroes)

    def publish(self, story):
        self.story = story
        for slug, realm in self.realms.items():
            realm.call(realm.game.adopt, self.content(slug))


class Traveller(field.Adventurer):
    def __init__(self, table, hero, slot):
        self.table, self.slot, self.ref, self.fresh_realms = table, slot, {"hero": slot}, False
        self._arrive(table.story.campaign.start, hero)

    def _arrive(self, slug, hero):
        if self.fresh_realms:
            self.table.realms.pop(slug, None)
        self.map, self.stage = slug, self.table.realm(slug)
        self.stage.join(self.slot, hero)
        self.stage.wait(0.1)

    def tries(self, command):
        hero, news = self.hero, self.stage.game.news
        outcome = super().tries(command)
        if (destination := news.passed_on.pop(self.slot, None)) in self.table.story.own_maps:
            self._arrive(self.table.story.own_maps[destination], hero)
        return outcome

    @property
    def world(self):
        return self.stage.state.rules.world

    @property
    def said(self):
        return [it["text"] for it in self.stage.seen_by(self.slot) if it["kind"] == "said"]

    def count(self, kind, name=""):
        return standing.value(self.table.story, self.hero, Variable(kind, name))

    def flag(self, name):
        return self.count("flag", name)

    def answers(self, choice, **fields):
        return self.tries(c.Answer(choice, **fields))

    def restarts(self):
        return self.tries(Enter(campaign=self.table.story.slug))

    def path(self, goals, avoid=()):
        """It leads through doors, and around monsters."""
        grid, start = self.world.grid, self.hero.tile
        doors = {it.tile for it in self.world.things.values() if type(it).__name__ == "Door"}
        foes = (tile for tile, it in self.world.standing.items() if it.pack)
        paths, edge, avoid = {start: []}, [start], {*avoid, *foes}
        for tile in edge:
            if tile in goals:
                return paths[tile]
            for direction, (dx, dy) in STEPS.items():
                near = tile[0] + dx, tile[1] + dy
                if near not in paths and near not in avoid and (near in grid.open or near in doors):
                    paths[near] = [*paths[tile], (direction, near)]
                    edge.append(near)
        return None

    def follows(self, path):
        """Whether it came to the end. It tries the doors on the way."""
        for direction, tile in path:
            if tile not in self.world.grid.open:
                self.uses(self.world.things_at[tile].id)
            if self.world.blocks_heroes(tile):
                return False
            self.move(direction)
        return True

    def walks(self, goals, avoid=()):
        assert self.follows(self.path(goals, avoid))

    def around(self, thing):
        near = (it for it in around(thing.tile, 1) if it != thing.tile)
        return {it for it in near if self.world.grid.touches(it, thing.tile)}

    def goes_to(self, thing):
        """Walks up to it and uses it."""
        self.walks(self.around(self.world.things[thing]))
        return self.uses(thing)

    def beats(self, key):
        pack = self.world.packs[key]
        while pack.members:
            self.stage.wait(0.5)
            if pack.home_by is None:  # Nothing hurts one that is on its way home.
                self.does(c.UsePower(1, minion=pack.members[0].id))
        self.stage.wait(0.1)
