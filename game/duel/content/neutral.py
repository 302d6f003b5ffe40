"""Cards for any deck, besides Classic’s twelve."""

from game.core.words import gettext_noop as _
from game.duel.content.shorthand import card, played, when

# fmt: off
RAT = card("rat", _("Cellar Rat"), "common", (0, 1, 1), _("It has been at the deck."),
            when("dies", "bury", "enemy_hero", 1))
CARDS = [
    RAT,
    card("bat", _("Cave Bat"), "common", (1, 3, 2), _("Brings a little home."),
          "flying", when("attacks", "heal", "own_hero", 2)),
    card("gingerbread-man", _("Gingerbread Man"), "rare", (1, 3, 3), _("You cannot catch him."),
          when("hurt", "bounce", "itself")),
    card("goblin", _("Goblin"), "common", (2, 3, 3), _("Was that your purse?"),
          when("attacks", "reserve", "own_hero", 1)),
    card("goblin-slinger", _("Goblin Slinger"), "common", (2, 2, 1), _("Says hello from a distance."),
          played("damage", "chosen_enemy", 2)),
    card("inkblot", _("Inkblot"), "rare", (3, 2, 4), _("What did it say there?"),
          played("silence", "chosen_enemy_creature")),
    card("scarecrow", _("Scarecrow"), "common", (2, 3, 2), _("The crows remember."),
          played("damage", "enemy_creatures", 3, only="flying")),
    card("heart-nurse", _("Nurse of Hearts"), "common", (3, 4, 4), _("This will sting."),
          played("heal", "own_hero", 5)),
    card("loaded-die", _("Loaded Die"), "rare", (3, 3, 5), _("Somebody always loses."),
          when("turn_end", "damage", "random_enemy", 1)),
    card("mimic", _("Mimic"), "rare", (3, 5, 6), _("The treasure is real."),
          when("dies", "draw", "enemy_hero", 2)),
    card("orc", _("Orc Brute"), "common", (4, 4, 8), _("Now he is cross."),
          when("hurt", "boost", "itself", attack=2)),
    card("drummer", _("Drummer"), "epic", (3, 3, 4), _("At the double!"),
          when("friend_arrives", "ready", "that")),
    card("rogue", _("Rogue"), "epic", (5, 3, 3), _("Finishes what others start."),
          played("destroy", "chosen_enemy_creature", only="wounded")),
    card("red-hood", _("Red Hood"), "legendary", (3, 3, 5), _("The basket is full of stones."),
          when("attacks", "damage", "random_enemy_creature", 2)),
    card("rat-king", _("The Rat King"), "legendary", (6, 5, 5), _("The court is in session."),
          played("summon", "own_hero", 3, card=RAT)),
    card("mr-meanwhile", _("Mr Meanwhile"), "legendary", (6, 3, 7), _("Everything happens twice."),
          when("turn_end", "copy", "random_friend")),
    card("general-stalemate", _("General Stalemate"), "legendary", (9, 4, 4), _("Call it a draw."),
          played("destroy", "other_creatures")),
    card("witch-hunter", _("The Witch Hunter"), "legendary", (7, 5, 5), _("He starts with the biggest."),
          played("destroy", "strongest_enemy")),
    card("queen-of-spades", _("The Queen of Spades"), "legendary", (9, 4, 4), _("The house always wins."),
          played("steal", "chosen_enemy_creature")),
]
# fmt: on
