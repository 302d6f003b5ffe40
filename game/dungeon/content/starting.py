"""The starting items, minions and map. Each slug is also the name of its picture."""

from game.core.words import gettext_noop as _
from game.dungeon.rules.kinds import PRIZE

# slug, name, level, attack
WEAPONS = [
    ("rusty-sword", _("Rusty Sword"), 1, 8),
    ("oak-club", _("Oak Club"), 1, 11),
    ("hunters-dagger", _("Hunter’s Dagger"), 2, 15),
    ("woodsmans-axe", _("Woodsman’s Axe"), 3, 20),
    ("iron-mace", _("Iron Mace"), 4, 26),
    ("guards-spear", _("Guard’s Spear"), 5, 32),
    ("knights-longsword", _("Knight’s Longsword"), 6, 39),
    ("war-hammer", _("War Hammer"), 8, 50),
    ("moon-scimitar", _("Moon Scimitar"), 10, 62),
    ("ember-blade", _("Ember Blade"), 12, 76),
    ("frost-halberd", _("Frost Halberd"), 14, 90),
    ("dragonfang", _("Dragonfang"), 15, 105),
    (PRIZE, _("Witch Hunter’s Axe"), 3, 42),
]

# slug, name, level, attack, mana cost
SPELLS = [
    ("spark", _("Spark"), 1, 15, 20),
    ("frost-shard", _("Frost Shard"), 2, 28, 28),
    ("fireball", _("Fireball"), 4, 50, 40),
    ("thorn-lash", _("Thorn Lash"), 6, 70, 48),
    ("lightning", _("Lightning"), 9, 105, 62),
    ("shadow-bolt", _("Shadow Bolt"), 12, 145, 78),
    ("starfall", _("Starfall"), 15, 200, 100),
]

# slug, name, kind, level of the floors that it suits, points
POTIONS = [
    ("health-potion", _("Health Potion"), "health_potion", 1, 30),
    ("greater-health-potion", _("Greater Health Potion"), "health_potion", 6, 70),
    ("grand-health-potion", _("Grand Health Potion"), "health_potion", 11, 130),
    ("mana-potion", _("Mana Potion"), "mana_potion", 1, 20),
    ("greater-mana-potion", _("Greater Mana Potion"), "mana_potion", 6, 50),
    ("grand-mana-potion", _("Grand Mana Potion"), "mana_potion", 11, 100),
]

# slug, name, lowest level, highest level
MINIONS = [
    ("rat", _("Cellar Rat"), 1, 1),
    ("bat", _("Cave Bat"), 1, 2),
    ("slime", _("Slime"), 2, 2),
    ("goblin", _("Goblin"), 2, 3),
    ("spider", _("Crypt Spider"), 3, 4),
    ("skeleton", _("Skeleton"), 4, 5),
    ("orc", _("Orc Brute"), 5, 7),
    ("wraith", _("Wraith"), 7, 10),
    ("troll", _("Cave Troll"), 10, 13),
    ("drake", _("Drake"), 13, 15),
    ("ghoul", _("Ghoul"), 6, 6),
    ("grave-priest", _("Grave Priest"), 6, 7),
    ("mummy", _("Mummy"), 7, 7),
    ("sporeling", _("Sporeling"), 8, 8),
    ("cave-toad", _("Cave Toad"), 8, 9),
    ("crystal-beetle", _("Crystal Beetle"), 9, 10),
    ("frost-imp", _("Frost Imp"), 10, 11),
    ("yeti", _("Yeti"), 11, 12),
    ("ice-golem", _("Ice Golem"), 12, 14),
    ("salamander", _("Salamander"), 13, 14),
    ("cinder-knight", _("Cinder Knight"), 14, 15),
    ("elder-dragon", _("Elder Dragon"), 18, 18),
]

DEFAULT_MAP_NAME = _("The Old Cellars")
DEFAULT_LOOT = {
    "health-potion": 24,
    "mana-potion": 12,
    "rusty-sword": 11,
    "oak-club": 9,
    "hunters-dagger": 8,
    "woodsmans-axe": 6,
    "iron-mace": 4,
    "guards-spear": 3,
    "knights-longsword": 2,
    "spark": 9,
    "frost-shard": 6,
    "fireball": 4,
    "thorn-lash": 2,
}
