"""Nine heroes on a map so small that random play keeps them meeting."""

from dataclasses import replace

from game.dungeon.rules import commands as c
from tests.dungeon.stage import Stage, content, mana_potion, potion, spell, tile_of, weapon

MAP = """
M T . M
T # M T
M . T .
"""
MINIONS, EASY_MINIONS, CHESTS = 4, 2, 4
# Shorter than the defaults, so that a short game sees them run out.
TREASURE_SECONDS, DROPPED_SECONDS = 6, 15
SLOTS = range(1, 10)
LOOT = [weapon(), potion(), mana_potion(), weapon("axe", 3, 30), spell(), spell("blaze", 2, 60, 50)]
DEEDS = ("move", "pick_up", "use", "drop", "give", "unequip", "attack", "cast")
EDITS = (
    {"level": 1},
    {"level": 3},
    {"experience": 95},
    {"health": 5},
    {"mana": 0},
    {"look": "elf"},
)


def crowd(seed):
    stage = Stage(
        content(
            MAP,
            levels=(1, 4),
            easy_minions=EASY_MINIONS,
            loot=dict.fromkeys(LOOT, 1),
            treasure_seconds=TREASURE_SECONDS,
            dropped_seconds=DROPPED_SECONDS,
        ),
        seed,
    )
    for slot in SLOTS:
        stage.join(slot)
        # From 1 to 9 items, so that some backpacks fill up and some run empty.
        hero = stage.hero(slot, backpack=[spell(), *(LOOT * 2)[:slot]], safe=slot % 4 == 0)
        hero.use("spark")
        if slot % 2:
            stage.hero(slot, backpack=[weapon()]).use("sword")
        # In company, at a chest or a minion, and some of them close to a level-up.
        spot = stage.treasures[slot % 2] if slot <= 4 else stage.minions[slot % 2]
        stage.hero(slot, tile=tile_of(spot), experience=10 * slot)
    stage.events.clear()
    return stage


def reloaded(hero):
    """A hero who left, as it comes back from the store."""
    return replace(hero, slot=0, away=False, foes=[], next_step_at=0, next_blow_at=0)


def choose(deed, view, pick):
    """A command that is likely to work, aimed at what the player sees. `pick` takes a list."""
    you = view["you"]
    here = next(tile_of(it) for it in view["heroes"] if it["slot"] == you["slot"])

    def near(things):
        return [it for it in things if tile_of(it) == here]

    def one_id(things):
        return pick([it["id"] for it in things] or ["nothing"])

    others = [it["slot"] for it in near(view["heroes"]) if it["slot"] != you["slot"]]
    targets = [{"minion": it["id"]} for it in near(view["minions"])] * 2
    targets += [{"hero": slot} for slot in others]
    match deed:
        case "move":
            return c.Move(pick(["north", "south", "east", "west"]))
        case "pick_up":
            return c.PickUp(pick([None, *(it["id"] for it in near(view["treasures"]))]))
        case "use":
            return c.Use(one_id(you["backpack"]))
        case "drop":
            return c.Drop(one_id(you["backpack"]))
        case "give":
            return c.Give(one_id(you["backpack"]), pick(others or SLOTS))
        case "unequip":
            return c.Unequip()
        case "attack":
            return c.Attack(**pick(targets or [{"hero": slot} for slot in SLOTS]))
        case "cast":
            return c.Cast(spell=one_id(you["spells"]), **pick(targets or [{"minion": "nothing"}]))
    raise ValueError(deed)
