"""The three bosses. A move aimed at foes at random brings more marks or summons for more heroes."""

from functools import partial

from game.core.words import gettext_noop as _
from game.dungeon.content.shorthand import does, heavy, monster, move
from game.dungeon.rules.adventure.catalog import Phase

_boss = partial(monster, loot="boss", notice=5, leash=16, experience=1000)


def _phase(below: int, line: str, moves: str, opening: str = "") -> Phase:
    return Phase(below=below, line=line, opening=opening, moves=tuple(moves.split()))


# fmt: off
MOVES = [
    move("sceptre", _("Sceptre"), "smash", does("damage", 100), reach=2, cooldown=35),
    move("grain-shot", _("Grain Shot"), "stone", does("damage", 100), aim="random_foes", count=9, reach=16, cooldown=9),
    heavy("royal-charge", _("Royal Charge"), "smash", does("leap"), does("push", 1),
          does("stun", 0, 4, on="user", needs="wall"), does("curse", 75, 4, on="user", needs="wall"), combo=_("Headlong"),
          warning=1.4, aim="farthest_foe", reach=14, shape="line", size=6, width=3, recovery=0.6, cooldown=10),
    heavy("tail-whip", _("Tail Whip"), "whirl", does("push", 2), warning=1.2, aim="self", reach=2, shape="circle", size=2,
          cooldown=9),
    heavy("falling-sacks", _("Falling Sacks"), "stone", warning=1.3, aim="random_foes", count=8, reach=16, shape="circle",
          size=2, cooldown=6),
    move("royal-summons", _("Royal Summons"), "summon", does("summon", 1, monster="rat"), warning=1, aim="random_foes", count=5,
         reach=16, cooldown=18),

    move("chime", _("Chime"), "bell", does("damage", 100), aim="random_foes", count=9, reach=16, cooldown=6),
    heavy("toll", _("The Great Toll"), "bell", warning=1.5, aim="self", reach=8, shape="circle", size=8, recovery=1, cooldown=13),
    heavy("censer", _("Swinging Censer"), "fire", warning=1.2, reach=3, shape="cone", size=3, cooldown=11),
    heavy("last-rites", _("Last Rites"), "holy", warning=1.3, aim="random_foes", count=8, reach=16, shape="cross", size=2,
          width=3, cooldown=6),
    move("light-candles", _("Light the Candles"), "summon", does("summon", 1, monster="grave-candle"), aim="random_tiles", count=3,
         reach=7, cooldown=60),
    move("vigil", _("Vigil"), "holy", does("guard", 75, 2, on="allies"), aim="ally", reach=16, cooldown=1),
    move("wake-the-choir", _("Wake the Choir"), "summon", does("summon", 1, monster="skeleton"), warning=1, aim="random_foes",
         count=3, reach=16, cooldown=16),

    move("seed-spit", _("Seed Spit"), "spores", does("damage", 100), aim="random_foes", count=9, reach=16, cooldown=11),
    move("spore-pools", _("Spore Pools"), "spores", does("damage", 180), warning=1.2, aim="random_foes", count=9, reach=16,
         shape="circle", size=2, lasts=4, cooldown=11),
    # The one long warning: heroes who have spread out need the time to gather.
    move("embrace", _("Mother’s Embrace"), "quake", does("damage", 190), shared=True, warning=3, aim="random_tiles", reach=6,
         shape="circle", size=2, cooldown=20),
    heavy("root-lash", _("Root Lash"), "thorns", warning=1.1, aim="random_foes", count=6, reach=12, shape="line", size=10,
          cooldown=7),
    heavy("cap-slam", _("Cap Slam"), "smash", does("push", 2), warning=1.2, aim="self", reach=2, shape="circle", size=2,
          cooldown=10),
    move("brood", _("Brood"), "summon", does("summon", 1, monster="sporeling"), warning=1, aim="random_foes", count=4, reach=16,
         cooldown=18),
]
MONSTERS = [
    _boss(
        "rat-king", _("The Rat King"), "boss", "grain-shot", "sceptre", health=5100, step_seconds=0.55,
        text=_("Stand before a wall, and step aside when he charges."),
        phases=(
            _phase(100, _("“I stop for nothing!” Except walls. Lure his charge into one."), "royal-charge tail-whip"),
            _phase(80, _("“To me, my subjects!” Clear the rats, and keep a wall at your back."),
                   "royal-charge tail-whip royal-summons", opening="royal-summons"),
            _phase(50, _("The rafters give way. Spread out, and watch for sacks!"),
                   "royal-charge falling-sacks tail-whip royal-summons", opening="falling-sacks"),
        ),
    ),
    _boss(
        "bell-abbot", _("The Bell Abbot"), "boss", "chime", health=4100, step_seconds=0.8, distance=2,
        text=_("Snuff the candles that guard him, and hide from the toll behind a pillar."),
        phases=(
            _phase(100, _("“None can hide from the bell.” A pillar says otherwise."), "toll censer"),
            _phase(85, _("“While they burn, I endure.” Split up and snuff the candles!"), "toll censer", opening="light-candles"),
            _phase(68, _("“Choir, arise!” More candles, and now they have company."), "toll censer wake-the-choir",
                   opening="light-candles"),
            _phase(48, _("“Last rites for everyone!” Keep away from your friends."), "toll last-rites censer wake-the-choir",
                   opening="light-candles"),
        ),
    ),
    monster("grave-candle", _("Grave Candle"), "shielder", "vigil", health=60, step_seconds=0, distance=8),
    _boss(
        "glowcap-mother", _("The Glowcap Mother"), "boss", "seed-spit", health=5000, step_seconds=0, distance=8,
        text=_("Spread out for her spores, and gather for her embrace."),
        phases=(
            _phase(100, _("“Room to grow, my dears.” Spread out: her spores linger."), "spore-pools root-lash cap-slam"),
            _phase(75, _("“Come to Mother!” Everyone onto the mark, to share the blow."), "embrace spore-pools root-lash cap-slam",
                   opening="embrace"),
            _phase(40, _("“Meet the children.” Apart for the spores, together for the hug."),
                   "embrace spore-pools root-lash cap-slam brood", opening="brood"),
        ),
    ),
]
