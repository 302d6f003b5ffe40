"""Adventure's monsters, their moves and their packs. A slug is also the name of a picture."""

from typing import Any

from game.core.words import gettext_noop as _
from game.dungeon.content.shorthand import does, move
from game.dungeon.rules.adventure.catalog import Monster, Pack, Phase, Role


def _monster(
    slug: str, name: str, role: Role, *moves: str, loot: str = "monster", **more: Any
) -> Monster:
    return Monster(slug=slug, name=name, picture=slug, role=role, moves=moves, loot=loot, **more)


# fmt: off
MOVES = [
    move("bite", _("Bite"), "bite", does("damage", 100)),
    move("hack", _("Hack"), "slash", does("damage", 100)),
    move("pounce", _("Pounce"), "bite", does("damage", 550), reach=2, shape="line", size=2, warning=0.9, cooldown=7),
    move("sling", _("Sling"), "stone", does("damage", 90), reach=5, cooldown=2),
    move("aimed-stone", _("Aimed Stone"), "stone", does("damage", 600), reach=6, shape="line", size=7, warning=1.1, cooldown=8),
    move("overhead-smash", _("Overhead Smash"), "smash", does("damage", 700), does("push", 1), reach=2, shape="cone", size=2,
         warning=1.2, recovery=0.8, cooldown=5),
    move("burst", _("Burst"), "poison", does("damage", 600), aim="self", shape="circle", warning=1),
    move("web", _("Web"), "web", does("damage", 300), does("slow", 40, 3), reach=4, shape="circle", warning=1, cooldown=8),
    move("pipe-rats", _("Call Rats"), "music", does("summon", 2, monster="rat"), aim="self", reach=7, warning=1.2, cooldown=10),
    move("dark-mending", _("Dark Mending"), "heal", does("heal", 35, on="allies"), aim="ally", reach=6, cooldown=4),
    move("ward", _("Ward"), "shield", does("shield", 40, 6, on="allies"), aim="ally", reach=5, cooldown=5),
    move("spikes", _("Spikes"), "spikes", does("damage", 500), shape="circle", warning=0.8, cooldown=2.5),
    move("bolt", _("Bolt"), "arrow", does("damage", 70), reach=6, cooldown=1.1),
    move("pot-flame", _("Flame"), "fire", does("damage", 40), does("burn", 10, 2), aim="self", reach=2, shape="circle", size=2, cooldown=1.2),
    move("scratch", _("Scratch"), "slash", does("damage", 55), cooldown=0.9),
    move("royal-charge", _("Royal Charge"), "smash", does("leap"), does("damage", 750), does("push", 1),
         does("stun", 0, 4, on="user", needs="wall"), does("curse", 100, 4, on="user", needs="wall"), combo=_("Headlong"),
         aim="farthest_foe", reach=10, shape="line", size=7, width=3, warning=1.4, cooldown=9),
    move("tail-whip", _("Tail Whip"), "whirl", does("damage", 650), does("push", 2), aim="self", reach=2, shape="circle", size=2,
         warning=1.2, cooldown=8),
    move("falling-sacks", _("Falling Sacks"), "stone", does("damage", 600), aim="random_foes", count=3, reach=12, shape="circle",
         warning=1.2, cooldown=7),
]
MONSTERS = [
    _monster("rat", _("Cellar Rat"), "chaser", "pounce", "bite", health=80, roams=(1, 3)),
    _monster("goblin-slinger", _("Goblin Slinger"), "archer", "aimed-stone", "sling", health=70, distance=4, notice=5),
    _monster("orc", _("Orc Brute"), "brute", "overhead-smash", "hack", health=160, step_seconds=0.6, roams=(3, 7)),
    _monster("slime", _("Slime"), "burster", "bite", health=60, on_death="burst"),
    _monster("spider", _("Crypt Spider"), "ambusher", "web", "bite", health=80, notice=3, step_seconds=0.3),
    _monster("rat-piper", _("Rat Piper"), "summoner", "pipe-rats", "sling", health=90, distance=4),
    _monster("grave-priest", _("Grave Priest"), "healer", "dark-mending", "sling", health=80, distance=4),
    _monster("tomb-warden", _("Tomb Warden"), "shielder", "ward", "hack", health=130, step_seconds=0.6),
    _monster("ballista", _("Ballista"), "archer", "bolt", loot="", health=60, step_seconds=0, distance=6),
    _monster("fire-pot", _("Fire Pot"), "brute", "pot-flame", loot="", health=80, step_seconds=0, distance=2),
    _monster("familiar", _("Familiar"), "chaser", "scratch", loot="", health=60, step_seconds=0.25),
    _monster(
        "rat-king", _("The Rat King"), "boss", "bite", loot="boss", health=4500, notice=5, leash=16, experience=1000,
        text=_("Stand before a wall, and step aside when he charges."),
        phases=(
            Phase(below=100, line=_("“Mine! Every grain!”"), moves=("royal-charge", "tail-whip")),
            Phase(below=66, line=_("“To me, my subjects!”"), opening="pipe-rats", moves=("royal-charge", "tail-whip", "pipe-rats")),
            Phase(below=33, line=_("The rafters give way."), moves=("royal-charge", "falling-sacks", "tail-whip")),
        ),
    ),
]
PACKS = [
    Pack(slug="rats", name=_("Rats and a slinger"), members=("rat", "rat", "goblin-slinger")),
    Pack(slug="thugs", name=_("A brute and his healer"), members=("orc", "grave-priest", "slime")),
    Pack(slug="pipers", name=_("A piper and his guard"), members=("rat-piper", "tomb-warden")),
    Pack(slug="lurkers", name=_("Lurkers"), members=("spider", "spider", "slime")),
]
