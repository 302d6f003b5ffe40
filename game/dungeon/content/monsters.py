"""Adventure's monsters, their moves and their packs, the traps, and what heroes summon."""

from functools import partial

from game.core.words import gettext_noop as _
from game.dungeon.content.shorthand import does, heavy, monster, move
from game.dungeon.rules.adventure.catalog import Pack

_shallow = partial(monster, loot="monster")
_deep = partial(monster, loot="deep-monster", experience=125)


def _pack(slug: str, name: str, members: str) -> Pack:
    return Pack(slug=slug, name=name, members=tuple(members.split()))


# fmt: off
MOVES = [
    # Ordinary blows.
    move("bite", _("Bite"), "bite", does("damage", 100), cooldown=2.3),
    move("hack", _("Hack"), "slash", does("damage", 100), cooldown=2.3),
    move("thump", _("Thump"), "smash", does("damage", 115), cooldown=2.8),
    move("sticky-slap", _("Sticky Slap"), "poison", does("damage", 90), does("slow", 15, 1), cooldown=2.4),
    move("venom-bite", _("Venomous Bite"), "bite", does("damage", 60), does("poison", 25, 2), cooldown=2.4),
    move("gnaw", _("Gnaw"), "drain", does("damage", 100), does("heal", 6, on="user"), cooldown=2.3),
    move("sling", _("Sling"), "stone", does("damage", 90), reach=5, cooldown=3),
    move("bone-arrow", _("Bone Arrow"), "arrow", does("damage", 90), reach=6, cooldown=3),
    move("sour-note", _("Sour Note"), "music", does("damage", 90), reach=5, cooldown=3),
    move("malediction", _("Malediction"), "shadow", does("damage", 90), does("curse", 10, 2), reach=5, cooldown=3),
    move("spore-spit", _("Spore Spit"), "spores", does("damage", 90), reach=5, cooldown=3),
    # Warned blows.
    heavy("pounce", _("Pounce"), "bite", warning=1.1, reach=2, shape="line", size=2, cooldown=7),
    heavy("swoop", _("Swoop"), "slash", does("leap"), warning=1.1, reach=3, shape="line", size=4, recovery=0.8, cooldown=8),
    heavy("low-blow", _("Low Blow"), "stab", does("slow", 30, 2), warning=0.9, shape="cone", cooldown=6),
    heavy("aimed-stone", _("Aimed Stone"), "stone", warning=1.1, reach=6, shape="line", size=7, cooldown=8),
    heavy("overhead-smash", _("Overhead Smash"), "smash", does("push", 2), warning=1.2, reach=2, shape="cone", size=2,
          recovery=0.8, cooldown=5),
    heavy("burst", _("Burst"), "poison", warning=1.2, aim="self", shape="circle"),
    heavy("web", _("Web"), "web", does("slow", 40, 3), warning=1.1, reach=4, shape="circle", cooldown=9),
    heavy("bone-whirl", _("Bone Whirl"), "whirl", warning=1, aim="self", shape="circle", recovery=0.6, cooldown=6),
    heavy("grave-leap", _("Grave Leap"), "bite", does("leap"), warning=1.1, reach=4, shape="circle", recovery=0.8, cooldown=8),
    heavy("volley", _("Volley"), "arrow", warning=1.2, aim="farthest_foe", reach=7, shape="cross", size=2, cooldown=8),
    heavy("shield-rush", _("Shield Rush"), "shield", does("stun", 0, 1), warning=1.2, reach=2, shape="line", size=2, width=3,
          recovery=0.8, cooldown=8),
    heavy("wrappings", _("Grasping Wrappings"), "chain", does("pull", 3), does("slow", 30, 2), warning=1.3, reach=3,
          shape="cone", size=3, recovery=0.6, cooldown=7),
    heavy("belly-flop", _("Belly Flop"), "quake", does("leap"), does("push", 1), warning=1.3, reach=5, shape="circle", size=2,
          recovery=1, cooldown=9),
    heavy("shards", _("Crystal Shards"), "frost", warning=1.1, aim="self", reach=4, shape="cross", size=5, cooldown=6),
    heavy("shockwave", _("Shockwave"), "quake", does("push", 1), warning=1.2, aim="self", reach=3, shape="ring", size=3, width=2,
          cooldown=8),
    heavy("tree-trunk", _("Tree Trunk"), "smash", warning=1.2, reach=2, shape="line", size=3, width=3, recovery=0.8, cooldown=6),
    # Tricks, and what they do for each other.
    move("tongue", _("Tongue"), "chain", does("damage", 80), does("pull", 4), aim="farthest_foe", reach=5, cooldown=5),
    move("spore-cloud", _("Spore Cloud"), "spores", does("damage", 180), warning=1, aim="self", shape="circle", lasts=4),
    move("pipe-rats", _("Call Rats"), "music", does("summon", 1, monster="rat"), warning=1.2, aim="self", reach=7, cooldown=6),
    move("dark-mending", _("Dark Mending"), "heal", does("heal", 25, on="allies"), aim="ally", reach=6, cooldown=4.5),
    move("ward", _("Ward"), "shield", does("shield", 35, 6, on="allies"), aim="ally", reach=5, cooldown=4),
    move("crystal-skin", _("Crystal Skin"), "shield", does("guard", 40, 4, on="allies"), aim="ally", reach=5, cooldown=2.5),
    move("mould-bloom", _("Mould Bloom"), "heal", does("heal", 15, on="allies"), does("haste", 30, 4, on="allies"),
         aim="ally", reach=6, shape="circle", size=2, cooldown=5),
    move("regrow", _("Regrowth"), "heal", does("heal", 15, on="user"), warning=1.5, aim="self", reach=8, cooldown=14),
    # Traps.
    heavy("spikes", _("Spikes"), "spikes", warning=0.9, shape="circle", cooldown=2.5),
    heavy("grave-fire", _("Grave Fire"), "fire", warning=1, shape="cross", size=3, cooldown=3),
    move("puffball", _("Puffball"), "spores", does("damage", 180), does("slow", 30, 1), warning=0.8, shape="circle", lasts=2,
         cooldown=8),
    # Heroes' summons.
    move("bolt", _("Bolt"), "arrow", does("damage", 56), reach=6, cooldown=1.1),
    move("pot-flame", _("Flame"), "fire", does("damage", 60), does("burn", 18, 2), aim="self", reach=2, shape="circle", size=2,
         cooldown=1.2),
    move("scratch", _("Scratch"), "slash", does("damage", 48), cooldown=0.9),
]
MONSTERS = [
    _shallow("rat", _("Cellar Rat"), "chaser", "pounce", "bite", health=110, roams=(1, 3)),
    _shallow("bat", _("Cave Bat"), "chaser", "swoop", "bite", health=95, step_seconds=0.3, roams=(1, 5)),
    _shallow("goblin", _("Goblin"), "chaser", "low-blow", "hack", health=160, step_seconds=0.4, roams=(2, 8)),
    _shallow("goblin-slinger", _("Goblin Slinger"), "archer", "aimed-stone", "sling", health=125, distance=4),
    _shallow("slime", _("Slime"), "burster", "sticky-slap", health=140, step_seconds=0.6, on_death="burst"),
    _shallow("spider", _("Crypt Spider"), "ambusher", "web", "venom-bite", health=190, notice=3, step_seconds=0.3),
    _shallow("rat-piper", _("Rat Piper"), "summoner", "pipe-rats", "sour-note", health=175, distance=4),
    _deep("orc", _("Orc Brute"), "brute", "overhead-smash", "thump", health=260, step_seconds=0.6, roams=(5, 100)),
    _deep("skeleton", _("Skeleton"), "chaser", "bone-whirl", "hack", health=135, roams=(4, 100)),
    _deep("bone-archer", _("Bone Archer"), "archer", "volley", "bone-arrow", health=100, distance=5, notice=5),
    _deep("ghoul", _("Ghoul"), "ambusher", "grave-leap", "gnaw", health=130, notice=3, step_seconds=0.35),
    _deep("grave-priest", _("Grave Priest"), "healer", "dark-mending", "malediction", health=105, distance=4),
    _deep("tomb-warden", _("Tomb Warden"), "shielder", "ward", "shield-rush", "hack", health=160, step_seconds=0.6),
    _deep("mummy", _("Mummy"), "brute", "wrappings", "thump", health=230, step_seconds=0.7, roams=(7, 100)),
    _deep("sporeling", _("Sporeling"), "burster", "thump", health=85, step_seconds=0.35, on_death="spore-cloud"),
    _deep("cave-toad", _("Cave Toad"), "ambusher", "belly-flop", "tongue", "bite", health=165, notice=3, step_seconds=0.7),
    _deep("crystal-beetle", _("Crystal Beetle"), "shielder", "crystal-skin", "shards", "bite", health=160, step_seconds=0.55),
    _deep("mould-shaman", _("Mould Shaman"), "healer", "mould-bloom", "spore-spit", health=115, distance=4),
    _deep("troll", _("Cave Troll"), "brute", "tree-trunk", "shockwave", "regrow", "thump", health=300, step_seconds=0.65,
          experience=200, roams=(9, 100)),
    monster("ballista", _("Ballista"), "archer", "bolt", health=60, step_seconds=0, distance=6),
    monster("fire-pot", _("Fire Pot"), "brute", "pot-flame", health=80, step_seconds=0, distance=2),
    monster("familiar", _("Familiar"), "chaser", "scratch", health=60, step_seconds=0.25),
]
PACKS = [
    _pack("strays", _("A rat and a slime"), "rat slime"),
    _pack("rats", _("Rats and a slinger"), "rat rat rat goblin-slinger"),
    _pack("roost", _("Bats and a goblin"), "goblin goblin bat bat"),
    _pack("spill", _("Slimes and goblins"), "slime slime goblin goblin-slinger"),
    _pack("lurkers", _("Spiders in ambush"), "spider spider spider"),
    _pack("pipers", _("A piper and his audience"), "rat-piper rat goblin slime"),
    _pack("thugs", _("An orc and his help"), "orc goblin-slinger slime bat"),
    _pack("porters", _("Skeletons and a priest"), "skeleton skeleton grave-priest"),
    _pack("bowmen", _("Archers and a warden"), "tomb-warden bone-archer bone-archer"),
    _pack("watch", _("Skeletons and an archer"), "skeleton skeleton bone-archer bat"),
    _pack("mourners", _("Ghouls in ambush"), "ghoul ghoul ghoul spider"),
    _pack("procession", _("A warden’s procession"), "tomb-warden skeleton skeleton grave-priest"),
    _pack("vestry", _("A mummy and its priest"), "mummy grave-priest skeleton bone-archer"),
    _pack("chapter", _("The Abbot’s chapter"), "tomb-warden mummy grave-priest bone-archer bat"),
    _pack("relics", _("A mummy and its pets"), "mummy rat-piper slime slime"),
    _pack("sprouts", _("Sporelings and a shaman"), "sporeling sporeling sporeling mould-shaman"),
    _pack("diggers", _("A beetle and goblins"), "crystal-beetle goblin goblin goblin-slinger"),
    _pack("gardeners", _("A shaman and his beetle"), "crystal-beetle mould-shaman sporeling sporeling bat"),
    _pack("swarm", _("An orc in a swarm"), "orc bat bat sporeling sporeling"),
    _pack("pond", _("Toads in ambush"), "cave-toad cave-toad spider"),
    _pack("toll-keepers", _("A troll and slingers"), "troll goblin-slinger goblin-slinger"),
    _pack("ring", _("The Mother’s guard"), "crystal-beetle orc mould-shaman sporeling sporeling"),
    _pack("den", _("A troll at home"), "troll mould-shaman cave-toad sporeling"),
]
