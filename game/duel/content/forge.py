"""The Forge wins without the board: cheap spells feed engines that burn the hero."""

from functools import partial

from game.core.words import gettext_noop as _
from game.duel.content.shorthand import card, played, when

_card = partial(card, family="forge")

# fmt: off
SPARK = _card("spark", _("Spark"), "common", (0, 1, 0), _("It all starts somewhere."))
HATCHLING = _card("hatchling", _("Hatchling"), "common", (3, 5, 2), _("Woken too early."), "flying")
BALLISTA = _card("ballista", _("Ballista"), "common", (2, 0, 3), _("Aims itself, more or less."),
                 when("turn_end", "damage", "random_enemy", 2))
TOKENS = [SPARK, HATCHLING, BALLISTA]
CARDS = [
    _card("powder-monkey", _("Powder Monkey"), "common", (1, 1, 1), _("Hold this for me."),
          played("give", "own_hero", 1, card=SPARK)),
    _card("salamander", _("Salamander"), "common", (2, 3, 4), _("Likes it warmer."),
          when("spell_cast", "boost", "itself", attack=1)),
    _card("fire-pot", _("Fire Pot"), "common", (2, 2, 5), _("Spits when stirred."),
          when("spell_cast", "damage", "enemy_hero", 2)),
    _card("bellows", _("Bellows"), "rare", (2, 2, 2), _("Mostly hot air."),
          when("turn_end", "give", "own_hero", 1, card=SPARK)),
    _card("dragon-egg", _("Dragon Egg"), "rare", (2, 0, 2), _("Do not knock."),
          "taunt", when("dies", "summon", "own_hero", 1, card=HATCHLING)),
    _card("cinder-knight", _("Cinder Knight"), "common", (4, 3, 8), _("Hot to the touch."),
          "taunt", when("hurt", "damage", "enemy_hero", 1)),
    _card("drake", _("Drake"), "rare", (4, 4, 2), _("Sneezes on landing."),
          "flying", played("damage", "chosen_enemy", 3)),
    _card("dwarf", _("Dwarf"), "epic", (4, 3, 6), _("Brought his own."),
          played("summon", "own_hero", 1, card=BALLISTA)),
    _card("slag-golem", _("Slag Golem"), "epic", (4, 3, 7), _("Made of what was left over."),
          "taunt", played("boost", "itself", health=1, per="spell")),
    _card("stoke", _("Stoke"), "rare", (0, 0, 0), _("Mind your eyebrows."),
          played("reserve", "own_hero", 2), played("damage", "own_hero", 5)),
    _card("shower-of-sparks", _("Shower of Sparks"), "common", (3, 0, 0), _("Strike while it is hot."),
          played("give", "own_hero", 3, card=SPARK)),
    _card("flame-burst", _("Flame Burst"), "common", (2, 0, 0), _("Some of it always gets through."),
          played("damage", "chosen_enemy_creature", 3), played("damage", "enemy_hero", 1)),
    _card("firestorm", _("Firestorm"), "rare", (6, 0, 0), _("Scattered flames, later general."),
          played("damage", "enemy_creatures", 2), played("damage", "enemy_hero", 2)),
    _card("boiling-over", _("Boiling Over"), "epic", (5, 0, 0), _("Somebody should have watched it."),
          played("damage", "chosen_enemy", 1, per="spell")),
    _card("meteor", _("Meteor"), "epic", (7, 3, 0), _("Make a wish."),
          "area", played("give", "own_hero", 2, card=SPARK)),
    _card("mage", _("Mage"), "legendary", (3, 3, 5), _("Says everything twice, louder."),
          when("spell_cast", "damage", "random_enemy", 2)),
    _card("old-kindling", _("Old Kindling"), "legendary", (7, 6, 7), _("He will not go out."),
          when("turn_end", "damage", "enemy_creatures", 1), when("turn_end", "damage", "enemy_hero", 3)),
]
# fmt: on
