"""The Crypt wins through its own dead: each death costs the enemy, and few stay dead."""

from functools import partial

from game.core.words import gettext_noop as _
from game.duel.content.shorthand import card, played, when

_card = partial(card, family="crypt")

# fmt: off
BONES = _card("bones", _("Loose Bones"), "common", (0, 1, 1), _("Some assembly required."))
FAMILIAR = _card("familiar", _("Familiar"), "common", (1, 2, 1), _("On its last life."))
TOKENS = [BONES, FAMILIAR]
CARDS = [
    _card("skeleton", _("Skeleton"), "common", (1, 2, 2), _("Pulls himself together."),
          when("dies", "summon", "own_hero", 1, card=BONES)),
    _card("will-o-wisp", _("Will-o’-the-Wisp"), "common", (1, 2, 1), _("Goes out with a bang."),
          "flying", when("dies", "damage", "random_enemy", 3)),
    _card("crow", _("Crow"), "common", (1, 2, 2), _("First with the news."),
          "flying", when("friend_dies", "draw", "own_hero", 1)),
    _card("grave-candle", _("Grave Candle"), "rare", (2, 2, 5), _("Lit for the departed."),
          when("friend_dies", "damage", "enemy_hero", 1), when("friend_dies", "heal", "own_hero", 1)),
    _card("ghoul", _("Ghoul"), "common", (2, 3, 3), _("Never misses a wake."),
          when("friend_dies", "boost", "itself", attack=1, health=1)),
    _card("bone-archer", _("Bone Archer"), "common", (2, 3, 3), _("Saves one for the end."),
          "archer", when("dies", "damage", "enemy_hero", 2)),
    _card("tomb-warden", _("Tomb Warden"), "common", (4, 3, 6), _("He was keeping them in."),
          "taunt", when("dies", "summon", "own_hero", 2, card=BONES)),
    _card("mummy", _("Mummy"), "rare", (4, 4, 5), _("The curse is in the small print."),
          when("dies", "weaken", "enemy_creatures", 2)),
    _card("grave-priest", _("Grave Priest"), "rare", (4, 3, 5), _("Rest is overrated."),
          played("raise", "own_hero", 1)),
    _card("drowned-sailor", _("Drowned Sailor"), "epic", (4, 3, 4), _("Hates to sink alone."),
          "taunt", when("dies", "destroy", "random_enemy_creature")),
    _card("wraith", _("Wraith"), "epic", (4, 2, 5), _("Remembers every name."),
          "flying", played("boost", "itself", attack=1, per="death")),
    _card("dark-bargain", _("Dark Bargain"), "rare", (0, 0, 0), _("Sign here. Not you: him."),
          played("destroy", "chosen_friend"), played("damage", "strongest_enemy", 3)),
    _card("drain-life", _("Drain Life"), "common", (2, 0, 0), _("You were not using it."),
          played("damage", "chosen_enemy", 3), played("heal", "own_hero", 2)),
    _card("plague", _("Plague"), "rare", (3, 0, 0), _("It plays no favourites."),
          played("damage", "other_creatures", 2)),
    _card("dead-walk", _("The Dead Walk"), "epic", (5, 0, 0), _("It is good for them."),
          played("raise", "own_hero", 2)),
    _card("witch", _("Witch"), "legendary", (4, 3, 4), _("She takes it personally."),
          played("summon", "own_hero", 1, card=FAMILIAR), when("friend_dies", "damage", "random_enemy", 1)),
    _card("bell-abbot", _("The Bell Abbot"), "legendary", (10, 4, 6), _("It tolls for you."),
          played("damage", "enemy_hero", 1, per="death")),
]
# fmt: on
