"""The Grotto wins by growing: keep a small thing alive, and it becomes too big to stop."""

from functools import partial

from game.core.words import gettext_noop as _
from game.duel.content.shorthand import card, played, when

_card = partial(card, family="grotto")

# fmt: off
DROPLET = _card("droplet", _("Droplet"), "common", (0, 1, 2), _("A chip off the old blob."))
TOAD = _card("toad", _("Toad"), "common", (0, 1, 1), _("Used to be somebody."))
TOKENS = [DROPLET, TOAD]
CARDS = [
    _card("sporeling", _("Sporeling"), "common", (1, 1, 3), _("Hasn’t he grown!"),
          when("turn_start", "boost", "itself", attack=1, health=1)),
    _card("bramble", _("Bramble"), "common", (2, 1, 5), _("Pruning only annoys it."),
          "taunt", when("hurt", "damage", "that", 2)),
    _card("crystal-beetle", _("Crystal Beetle"), "common", (2, 2, 3), _("Worth more in pieces."),
          "shield", when("dies", "reserve", "own_hero", 1)),
    _card("leech", _("Leech"), "common", (2, 2, 3), _("Gets attached."),
          when("attacks", "boost", "itself", attack=1, health=2)),
    _card("slime", _("Slime"), "rare", (3, 3, 5), _("Divide, and be conquered."),
          when("hurt", "summon", "own_hero", 1, card=DROPLET)),
    _card("great-snail", _("Great Snail"), "common", (3, 1, 7), _("Getting there."),
          "taunt", when("turn_end", "boost", "itself", attack=1)),
    _card("mould-shaman", _("Mould Shaman"), "rare", (3, 2, 5), _("Talks to them. They answer."),
          when("turn_end", "boost", "random_friend", attack=1, health=1)),
    _card("spider", _("Crypt Spider"), "rare", (3, 3, 5), _("Prefers her food prepared."),
          "poison", played("destroy", "chosen_enemy_creature", only="poisoned")),
    _card("cave-toad", _("Cave Toad"), "rare", (4, 4, 6), _("Room for one more."),
          when("enemy_dies", "boost", "itself", attack=1, health=1)),
    _card("troll", _("Cave Troll"), "epic", (6, 6, 8), _("Sleeps it off."),
          "taunt", when("turn_end", "heal", "itself", 8)),
    _card("toad-prince", _("Toad Prince"), "epic", (6, 3, 4), _("The kiss works both ways."),
          played("transform", "chosen_enemy_creature", card=TOAD)),
    _card("overgrowth", _("Overgrowth"), "common", (3, 0, 0), _("It was smaller at breakfast."),
          played("boost", "chosen_friend", attack=3, health=3)),
    _card("growth-spurt", _("Growth Spurt"), "rare", (2, 0, 0), _("Mostly in the arms."),
          played("grant", "chosen_friend", ability="breakthrough"), played("boost", "chosen_friend", health=1)),
    _card("spore-cloud", _("Spore Cloud"), "rare", (4, 0, 0), _("Breathe in."),
          played("poison", "enemy_creatures"), played("weaken", "enemy_creatures", 1)),
    _card("fairy-ring", _("Fairy Ring"), "epic", (3, 0, 0), _("One steps in, two step out."),
          played("copy", "chosen_friend")),
    _card("cleric", _("Cleric"), "legendary", (4, 3, 7), _("Better than new."),
          "healer", when("friend_healed", "boost", "that", attack=1)),
    _card("glowcap-mother", _("The Glowcap Mother"), "legendary", (5, 3, 6), _("Eat up, dears."),
          when("turn_end", "boost", "friends", attack=1, health=1)),
]
# fmt: on
