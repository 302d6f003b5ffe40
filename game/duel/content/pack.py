"""The Pack wins by numbers: it fills the board, and then makes every body count."""

from functools import partial

from game.core.words import gettext_noop as _
from game.duel.content.shorthand import card, played, when

_card = partial(card, family="pack")

# fmt: off
CUB = _card("cub", _("Cub"), "common", (0, 1, 1), _("All paws."))
GRANDMOTHER = _card("grandmother", _("Grandmother"), "common", (2, 2, 3), _("Not a word about this."))
TOKENS = [CUB, GRANDMOTHER]
CARDS = [
    _card("young-wolf", _("Young Wolf"), "common", (1, 1, 2), _("Told to mind his brother."),
          played("summon", "own_hero", 1, card=CUB)),
    _card("grey-wolf", _("Grey Wolf"), "common", (2, 2, 3), _("Never the only one."),
          when("on_board", "boost", "neighbours", attack=1)),
    _card("hunting-dog", _("Hunting Dog"), "common", (2, 3, 2), _("The leash was a formality."),
          played("ready", "itself")),
    _card("hungry-wolf", _("Hungry Wolf"), "common", (2, 1, 4), _("More mouths, less dinner."),
          when("friend_arrives", "boost", "itself", attack=1)),
    _card("horned-owl", _("Horned Owl"), "common", (1, 3, 2), _("Reads over shoulders."),
          "flying", played("peek", "enemy_hero", 3)),
    _card("carrion-wolf", _("Carrion Wolf"), "rare", (2, 3, 3), _("Clears the table."),
          when("enemy_dies", "summon", "own_hero", 1, card=CUB)),
    _card("thorn-boar", _("Thorn Boar"), "rare", (3, 1, 2), _("Brave in company."),
          "taunt", played("boost", "itself", attack=1, health=1, per="friend")),
    _card("infected-wolf", _("Infected Wolf"), "rare", (3, 3, 6), _("Shares everything."),
          when("dies", "poison", "random_enemy_creature"), "poison"),
    _card("den-mother", _("Den Mother"), "rare", (3, 2, 5), _("There is always another."),
          when("turn_end", "summon", "own_hero", 1, card=CUB)),
    _card("ranger", _("Ranger"), "epic", (3, 3, 4), _("She covers each of them."),
          "archer", when("friend_arrives", "damage", "random_enemy", 1)),
    _card("black-alpha", _("Black Alpha"), "epic", (5, 4, 4), _("One nod is enough."),
          when("on_board", "boost", "friends", attack=1, health=1)),
    _card("infected-alpha", _("Infected Alpha"), "epic", (5, 5, 8), _("It runs in the family."),
          when("on_board", "grant", "friends", ability="poison")),
    _card("bring-down", _("Bring Down"), "common", (2, 0, 0), _("A leg each."),
          played("damage", "chosen_enemy_creature", 1, per="friend")),
    _card("call-of-the-pack", _("Call of the Pack"), "common", (2, 0, 0), _("Supper!"),
          played("summon", "own_hero", 3, card=CUB)),
    _card("howl", _("Howl"), "rare", (3, 0, 0), _("All together now."),
          played("boost", "friends", attack=1, health=1)),
    _card("barbarian", _("Barbarian"), "legendary", (4, 5, 6), _("Raised by wolves. Badly."),
          when("attacks", "boost", "friends", attack=1)),
    _card("nightcap-wolf", _("Wolf in the Nightcap"), "legendary", (6, 6, 6), _("All the better to eat you with."),
          played("destroy", "chosen_enemy_creature", only="small"), when("dies", "summon", "enemy_hero", 1, card=GRANDMOTHER)),
]
# fmt: on
