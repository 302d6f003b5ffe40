"""Short scenes that between them have every event and every part of a state that Adventure adds."""

from dataclasses import replace

from game.dungeon.content.shorthand import does, move
from game.dungeon.rules.adventure import commands as c
from game.dungeon.rules.gear import Affix
from tests.dungeon.adventure.field import BLADE, draw
from tests.dungeon.campaigns import table


def tour():
    """Yields each scene's realm, with its events in it, at a moment when its state is richest."""
    chest = {"type": "chest", "id": "chest", "key": "iron", "loot": "sure"}
    things = {
        "c": chest,
        "D": {"type": "door", "id": "door"},
        "P": {"type": "portal", "to": "camp"},
    }
    things["s"] = {"type": "sign", "id": "sign", "says": "Mind the step"}
    things["G"] = {"type": "portal", "id": "table", "game": "duel"}
    field = draw("c s P", "S 1 D", "G 2 .", legend=things)
    hero, _ = field.heroes
    for thing in "chest", "door", "sign", "pedlar", "table":
        hero.uses(thing)
    hero.gets(BLADE, rarity="rare", affixes=(("keen", 10),))
    swap = Affix(slug="far", name="Far", gives="swap", move="shot", replaces="cut")
    hero.wears(replace(BLADE, slug="bow", affixes={"far": swap}), affixes=(("far", 100),))
    for command in c.OfferTrade(2), c.CancelTrade(), c.OfferTrade(2):
        hero.does(command)
    yield field

    effects = does("stun", 0, 1), does("damage", 10, needs="stun"), does("heal", 9, on="user")
    effects += (does("summon", 1, 0.5, monster="rat"),)
    trick = move(
        "trick", "Trick", "fire", *effects, reach=4, lasts=1.5, cooldown=0.2, combo="Twice"
    )
    field = draw(". 1 . K", ". . . .", moves=[trick], power="trick")
    hero = field.hero(1, health=50)
    hero.power()
    hero.power()
    field.wait(3)
    hero.power()
    yield field

    field = draw("2 . 1 o")
    friend, hero = field.hero(2), field.hero(1, health=1)
    field.until("hero_died")
    friend.move("east")
    field.until("warned")
    yield field
    friend.move("east")
    field.until("raised")
    friend.slays()
    yield field

    field = draw("@ 1 2 @", more={"arena": True}, arena_round_seconds=5)
    for hero in field.heroes:
        hero.does(c.TakeSide("alone"))
    field.until("round_ended")
    yield field

    yield from _campaign()


def _campaign():
    """As a play-test, which shows all that real play does, and the flags and triggers too."""
    tables = """
        quest_items.shell = { name = "Shell" }
        [quests.shells]
        name = "Shells"
        begins = "asked"
        steps = [{ text = "Find two.", done = { item = "shell", at_least = 2 } }]
    """
    answers = '[{ text = "Yes.", then = [{ take_item = "potion" }, { end = "Done." }] }]'
    hero = table.play(
        tables,
        table.on('enter = "plate"', '{ set = "asked" }, { give_item = "shell" }'),
        table.on('use = "lever"', '{ open = "door" }, { give_item = "potion" }'),
        table.on('talk = "ann"', '{ ask = "Well?", answers = ' + answers + " }"),
        yard="L A D / @ _ .",
    )
    field = hero.stage
    field.call(field.game.adopt, replace(field.state.content, playtest=True))
    hero.uses("lever")
    hero.move("east")
    hero.uses("ann")
    yield field
    hero.answers(0)
    yield field
