"""The Frost wins by waiting: it freezes the board, and buries the enemy’s deck in snow."""

from functools import partial

from game.core.words import gettext_noop as _
from game.duel.content.shorthand import card, played, when

_card = partial(card, family="frost")

# fmt: off
CARDS = [
    _card("ice-hare", _("Ice Hare"), "common", (1, 2, 2), _("Kicks up a drift."),
          played("bury", "enemy_hero", 1)),
    _card("frost-imp", _("Frost Imp"), "common", (2, 3, 2), _("Lick this railing."),
          "flying", played("freeze", "chosen_enemy_creature")),
    _card("snowman", _("Snowman"), "common", (2, 2, 3), _("Goes down your collar."),
          "taunt", when("dies", "freeze", "strongest_enemy")),
    _card("bookworm", _("Bookworm"), "rare", (2, 2, 4), _("Always a page ahead."),
          when("enemy_draws", "bury", "enemy_hero", 1)),
    _card("spark-eel", _("Spark Eel"), "rare", (3, 3, 5), _("Reach in. Go on."),
          when("enemy_draws", "damage", "enemy_hero", 1)),
    _card("hermit-crab", _("Hermit Crab"), "common", (3, 2, 7), _("Can wait all winter."),
          "taunt", when("turn_end", "bury", "enemy_hero", 1)),
    _card("heron", _("Heron"), "rare", (5, 3, 2), _("Throws the small ones back."),
          "flying", played("bounce", "chosen_enemy_creature")),
    _card("yeti", _("Yeti"), "rare", (4, 4, 7), _("Brings the mountain down."),
          when("attacks", "bury", "enemy_hero", 2)),
    _card("ice-golem", _("Ice Golem"), "epic", (5, 3, 9), _("Fists stick to him."),
          "taunt", when("hurt", "freeze", "that")),
    _card("avalanche", _("Avalanche"), "epic", (5, 6, 8), _("Running would have helped."),
          played("damage", "enemy_creatures", 4, only="frozen")),
    _card("shatter", _("Shatter"), "common", (0, 0, 0), _("Handle without care."),
          played("destroy", "chosen_enemy_creature", only="frozen")),
    _card("snowdrift", _("Snowdrift"), "common", (3, 0, 0), _("It settles on everything."),
          played("bury", "enemy_hero", 1, per="enemy_creature"), played("freeze", "random_enemy_creature")),
    _card("frost-nova", _("Frost Nova"), "rare", (4, 0, 0), _("Hold that pose."),
          played("freeze", "enemy_creatures")),
    _card("long-night", _("The Long Night"), "epic", (2, 0, 0), _("Nothing to do but read."),
          played("heal", "own_hero", 6), played("draw", "enemy_hero", 2), played("draw", "own_hero", 2)),
    _card("bard", _("Bard"), "legendary", (4, 3, 5), _("Forty more verses."),
          when("turn_end", "freeze", "strongest_enemy")),
    _card("jenny-undertow", _("Jenny Undertow"), "legendary", (8, 4, 5), _("The tide takes all."),
          played("bounce", "other_creatures")),
    _card("lady-midwinter", _("Lady Midwinter"), "legendary", (9, 4, 4), _("Spring is cancelled."),
          "flying", played("freeze", "enemy_creatures"), when("turn_end", "bury", "enemy_hero", 2)),
]
# fmt: on
