"""Random play on the shipped content, as hero 1 sees it, to hold any client's reducer against."""

from contextlib import suppress
from dataclasses import replace
from random import Random

from game.core.contract import NotYet, Refusal
from game.dungeon.content import adventure, spoils
from game.dungeon.rules import commands as base
from game.dungeon.rules.adventure import commands as c
from game.dungeon.rules.effects import Edit
from game.dungeon.rules.kinds import ItemKind
from tests.dungeon.adventure.field import Field, content
from tests.dungeon.stage import mana_potion, potion, spell

ROWS = (
    "@ @ S # . . . . . . . . . . .",
    "@ @ . D . . x . . . . . . . .",
    "w c T . . . . . # . . . . . .",
    ". . . # . . P . . . . B . . .",
    ". . . . . . . . . . . . . . h",
)
SHIPPED = adventure.catalog()


def realm(seed, arena=False):
    """Each seed has another pack, boss and classes."""
    random = Random(seed)
    bosses = [slug for slug, it in SHIPPED.monsters.items() if it.role == "boss"]
    legend = {
        "S": {"type": "person", "name": "S", "says": "Hello", "shop": "pedlar", "stash": True},
        "D": {"type": "door"},
        "x": {"type": "trap", "move": "spikes"},
        "c": {"type": "chest", "loot": "chest", "key": "iron"},
        "h": {"type": "chest", "loot": "chest", "after": "boss"},
        "P": {"type": "pack", "kind": random.choice(list(SHIPPED.packs)), "level": 1},
        "B": {"type": "monster", "id": "boss", "kind": bosses[seed % len(bosses)], "level": 1},
    }
    rows = [row.replace("P", ".").replace("B", ".") for row in ROWS] if arena else ROWS
    more = {"arena": arena, "packs_return_seconds": 20}
    numbers = {"monster_health": 5, "monster_health_per_level": 5, "elite_percent": 50}
    numbers |= {"damage_spread_percent": 10, "arena_round_seconds": 8, "arena_rounds": 2}
    made = content(rows, legend=legend, tables=SHIPPED, more=more, **numbers)
    kinds = [replace(potion(), slug="health-potion"), replace(mana_potion(), slug="mana-potion")]
    for slug, name, kind, attack, defence, worth, *_ in spoils.GEAR:
        numbers = {"attack": attack, "defence": defence, "worth": worth}
        kinds.append(
            ItemKind(slug, name, kind, slug, adventure=True, affixes=SHIPPED.affixes, **numbers)
        )
    field = Field(replace(made, items=made.items | {it.slug: it for it in kinds}), seed)
    for slot, look in enumerate(random.sample(list(SHIPPED.classes), 4), start=1):
        hero = field.new_hero()
        hero.look, hero.party, hero.gold = look, "party", 300
        hero.progress.variants[look] = random.randint(0, 1), random.randint(0, 1)
        field.join(slot, hero)
        field.hero(slot, backpack=[spell(), potion(), potion()]).use("spark")
    field.events.clear()
    return field


def transcript(seed, turns, arena=False) -> list[dict]:
    """A step for each turn, as JSON-ready {"before": view, "events": [...], "after": view}."""
    return play(realm(seed, arena), seed, turns)


def play(field, seed, turns):
    random, steps, before = Random(seed), [], _view(field)
    for _ in range(turns):
        with suppress(Refusal, NotYet):
            _play_a_turn(field, random)
        after = _view(field)
        steps.append({"before": before, "events": field.seen_by(1), "after": after})
        field.events.clear()
        before = after
    return steps


def _view(field):
    """No event tells the time."""
    view = field.view(1)
    view["adventure"]["now"] = 0
    return view


def _play_a_turn(field, random):
    game, slot, chance = field.game, random.randint(1, 4), random.random()
    if slot not in field.state.heroes:
        gone = field.state.unsaved.departed.pop(0)
        field.join(slot, replace(gone, slot=0, away=False))
    elif chance < 0.3:
        field.wait(random.choice([0.2, 0.2, 0.5, 1.5]))
    elif chance < 0.305 and slot != 1:
        field.call(game.leave, slot, "kicked")
    elif chance < 0.31:
        field.call(game.receive, slot, Edit({"level": random.randint(1, 8)}).json)
    else:
        field.call(game.apply, slot, _choose(field.view(slot), random))


def _choose(view, random):
    pick, you = random.choice, view["you"]
    own = next(it for it in view["heroes"] if it["slot"] == you["slot"])

    def an_id(things):
        return pick([it["id"] for it in things] or ["nothing"])

    def near(things, reach):
        return [
            it for it in things if max(abs(it["x"] - own["x"]), abs(it["y"] - own["y"])) <= reach
        ]

    if not own["health"]:
        return c.Return() if random.random() < 0.15 else base.Mark(own["x"], own["y"])
    if (trade := you["trade"]) and random.random() < 0.7:
        items = tuple(it["id"] for it in you["backpack"][: random.randint(0, 2)])
        changes = [c.SetTrade(items, random.randint(0, 50)), c.CancelTrade()]
        return pick([*changes, *[c.AgreeTrade(trade["revision"])] * 4])
    target = {"minion": an_id(near(view["minions"], 2))}
    if view["adventure"]["arena"]:
        target = {"hero": random.randint(1, 4)}
    way = pick(["north", "south", "east", "east", "west"])
    item, thing = an_id(you["backpack"]), an_id(near(view["things"], 1))
    usual = [base.Move(way), base.Move(way), base.Attack(**target), c.UsePower(pick([0, 1]))]
    return pick(
        [
            *usual * 5,
            *[c.Interact(thing)] * 3,
            c.UsePower(pick([0, 1]), direction=way),
            c.Brace(pick([0, *(it["id"] for it in view["adventure"]["warnings"])])),
            base.Cast(spell="spark", **target),
            base.PickUp(),
            base.Use(item),
            base.Unequip(pick(["weapon", "armour", "charm"])),
            c.Buy(thing, random.randint(0, 5)),
            pick([c.Sell, c.Stash, c.Salvage])(item),
            pick([c.BuyBack(an_id(you["sold"])), c.Unstash(an_id(you["stash"]))]),
            c.OfferTrade(random.randint(1, 4)),
            c.TakeSide(pick(["alone", "red", "blue"])),
            c.ChooseClass(pick(list(SHIPPED.classes)), (pick([0, 1]), pick([0, 1]))),
        ]
    )
