"""The nine classes. Each lists its basic attack, then the two variants of each of two powers."""

from game.core.words import gettext_noop as _
from game.dungeon.content.shorthand import does, power
from game.dungeon.rules.adventure.catalog import HeroClass, Move

MOVES: list[Move] = []
CLASSES: list[HeroClass] = []


def _class(slug: str, name: str, text: str, *moves: Move) -> None:
    basic, a, b, c, d = (move.slug for move in moves)
    MOVES.extend(moves)
    CLASSES.append(
        HeroClass(slug=slug, name=name, text=text, basic=basic, first=(a, b), second=(c, d))
    )


# fmt: off
_class(
    "knight", _("Knight"), _("Holds the monsters’ attention, and outlasts them."),
    power("sword-cut", _("Sword Cut"), _("A quick cut."), "slash", does("damage", 99), cooldown=0.7),
    power("challenge", _("Challenge"), _("Every foe nearby turns on you and drops its guard. You take half damage."), "cry",
          does("damage", 110), does("taunt", 0, 5), does("curse", 30, 5), does("guard", 50, 4, on="user"),
          aim="self", shape="circle", size=3, cooldown=10, cost=20),
    power("chain-hook", _("Chain Hook"), _("Drags one foe to you, holds its attention, and lays it open."), "chain",
          does("damage", 170), does("pull", 5), does("taunt", 0, 5), does("curse", 30, 4),
          reach=5, cooldown=7, cost=15),
    power("shield-bash", _("Shield Bash"), _("Stuns one foe, which stops its blow, and shatters the slowed."), "shield",
          does("damage", 190), does("damage", 220, needs="slow"), does("stun", 0, 1.5), combo=_("Shatter"),
          cooldown=8, cost=20),
    power("shield-wall", _("Shield Wall"), _("Shields the friends around you, and shoves foes away."), "shield",
          does("damage", 190), does("push", 1), does("shield", 18, 6, on="allies"),
          aim="self", shape="circle", size=2, cooldown=11, cost=25),
)
_class(
    "barbarian", _("Barbarian"), _("Cleaves through whole packs."),
    power("cleave", _("Cleave"), _("Hits everything in front of you."), "slash", does("damage", 113),
          shape="cone", cooldown=0.9),
    power("whirlwind", _("Whirlwind"), _("Hits everything around you, and the stunned far harder."), "whirl",
          does("damage", 170), does("damage", 220, needs="stun"), combo=_("Crush"),
          aim="self", shape="circle", size=1, cooldown=7, cost=20),
    power("rending-sweep", _("Rending Sweep"), _("A wide sweep whose wounds fester. It goes deep into the cursed."), "slash",
          does("damage", 100), does("damage", 160, needs="curse"), does("poison", 25, 5), combo=_("Heartseeker"),
          reach=2, shape="cone", size=2, cooldown=8, cost=20),
    power("leap-slam", _("Leap Slam"), _("Leap at a foe, and slow all that you land among."), "smash",
          does("leap"), does("damage", 115), does("slow", 40, 3), reach=4, shape="circle", cooldown=9, cost=25),
    power("war-cry", _("War Cry"), _("You and your friends hit harder, and you get your breath back."), "cry",
          does("might", 35, 6, on="allies"), does("heal", 6, on="user"),
          aim="self", shape="circle", size=3, cooldown=12, cost=20),
)
_class(
    "dwarf", _("Dwarf"), _("Builds engines, and knocks foes into walls."),
    power("hammer-blow", _("Hammer Blow"), _("Slow and heavy."), "smash", does("damage", 144), cooldown=1),
    power("build-ballista", _("Ballista"), _("Builds an engine that shoots from afar."), "summon",
          does("summon", 1, 12, monster="ballista"), aim="self", cooldown=12, cost=30),
    power("build-fire-pot", _("Fire Pot"), _("Builds a pot that burns all that comes near."), "summon",
          does("summon", 1, 10, monster="fire-pot"), aim="self", cooldown=12, cost=30),
    power("hammer-throw", _("Hammer Throw"), _("Knocks a row of foes back. A wall stuns them."), "smash",
          does("damage", 170), does("push", 3), does("stun", 0, 2, needs="wall"), combo=_("Wall Slam"),
          reach=4, shape="line", size=4, cooldown=8, cost=20),
    power("quake", _("Quake"), _("Throws back and slows everything around you, and bursts the poisoned."), "quake",
          does("damage", 170), does("damage", 180, needs="poison"), does("push", 2), does("slow", 40, 3), combo=_("Rupture"),
          aim="self", shape="circle", size=2, cooldown=9, cost=25),
)
_class(
    "rogue", _("Rogue"), _("Leaps behind a foe, and picks off the dangerous ones."),
    power("quick-stab", _("Quick Stab"), _("Light and very fast."), "stab", does("damage", 71), cooldown=0.45),
    power("shadow-step", _("Shadow Step"), _("Leap behind a foe and stab it, and again if it is taunted. You are briefly guarded."), "stab",
          does("leap"), does("damage", 230), does("damage", 300, needs="taunt"), does("guard", 40, 3, on="user"),
          combo=_("Backstab"), reach=5, cooldown=7, cost=20),
    power("smoke-step", _("Smoke Step"), _("Leap behind a foe in smoke that stuns all around it. You are briefly guarded."), "smoke",
          does("leap"), does("damage", 130), does("stun", 0, 1.5), does("guard", 40, 4, on="user"),
          reach=5, shape="circle", cooldown=9, cost=25),
    power("venom-blade", _("Venom Blade"), _("Poisons one foe badly."), "poison",
          does("damage", 60), does("poison", 40, 6), cooldown=9, cost=20),
    power("fan-of-knives", _("Fan of Knives"), _("Knives all around, which burst the poisoned."), "knives",
          does("damage", 150), does("damage", 110, needs="poison"), combo=_("Rupture"),
          aim="self", shape="circle", size=2, cooldown=8, cost=25),
)
_class(
    "ranger", _("Ranger"), _("Shoots from afar, and lays traps for what comes close."),
    power("arrow-shot", _("Arrow"), _("Reaches five tiles."), "arrow", does("damage", 105), reach=5, cooldown=0.8),
    power("piercing-shot", _("Piercing Shot"), _("Goes through a row of foes, and deep into the cursed."), "arrow",
          does("damage", 200), does("damage", 260, needs="curse"), combo=_("Heartseeker"),
          reach=6, shape="line", size=7, cooldown=7, cost=20),
    power("arrow-rain", _("Arrow Rain"), _("Arrows fall on one spot for three seconds, and pin the slowed."), "arrow",
          does("damage", 80), does("damage", 50, needs="slow"), combo=_("Pinned"),
          reach=5, shape="circle", lasts=3, cooldown=10, cost=30),
    power("snare-trap", _("Snare"), _("Lay a trap that stuns what walks into it."), "thorns",
          does("damage", 120), does("stun", 0, 2.5), aim="self", shape="circle", lasts=20, springs=True,
          cooldown=10, cost=15),
    power("blast-trap", _("Blast Trap"), _("Lay a trap that burns foes and throws them back."), "fire",
          does("damage", 190), does("burn", 20, 4), does("push", 2), aim="self", shape="circle", lasts=20,
          springs=True, cooldown=10, cost=20),
)
_class(
    "mage", _("Mage"), _("Freezes a pack, and then blasts it."),
    power("arcane-bolt", _("Arcane Bolt"), _("Reaches four tiles."), "arcane", does("damage", 101),
          reach=4, cooldown=0.85),
    power("flame-burst", _("Flame Burst"), _("A blast that shatters the slowed."), "fire",
          does("damage", 130), does("damage", 90, needs="slow"), combo=_("Shatter"),
          reach=5, shape="circle", cooldown=6, cost=25),
    power("meteor", _("Meteor"), _("Falls after a second, on a wide area, and burns."), "meteor",
          does("damage", 240), does("burn", 20, 4), reach=5, shape="circle", size=2, warning=1, cooldown=12, cost=40),
    power("frost-nova", _("Frost Nova"), _("Freezes everything around you, and leaves it slow."), "frost",
          does("damage", 80), does("stun", 0, 1.5), does("slow", 40, 5),
          aim="self", shape="circle", size=2, cooldown=11, cost=25),
    power("ice-lance", _("Ice Lance"), _("Slows a row of foes."), "frost",
          does("damage", 110), does("slow", 50, 4), reach=5, shape="line", size=6, cooldown=7, cost=20),
)
_class(
    "witch", _("Witch"), _("Curses foes for the whole party, and never fights alone."),
    power("hex-bolt", _("Hex"), _("Reaches four tiles."), "shadow", does("damage", 82), reach=4, cooldown=0.85),
    power("withering-curse", _("Withering Curse"), _("A group of foes takes more damage from everyone."), "shadow",
          does("damage", 80), does("curse", 45, 6), reach=5, shape="circle", size=2, cooldown=10, cost=25),
    power("drain-life", _("Drain Life"), _("Curses one foe, and heals you."), "drain",
          does("damage", 140), does("curse", 35, 5), does("heal", 5, on="user"), reach=4, cooldown=8, cost=25),
    power("call-familiar", _("Familiar"), _("Your cat fights beside you for a while."), "summon",
          does("summon", 1, 14, monster="familiar"), aim="self", cooldown=14, cost=30),
    power("bog-hands", _("Bog Hands"), _("The ground grips and poisons whatever stands on it."), "poison",
          does("slow", 50, 1.5), does("poison", 45, 2), reach=5, shape="circle", size=2, lasts=4, cooldown=12, cost=30),
)
_class(
    "cleric", _("Cleric"), _("Keeps the party standing."),
    power("smite", _("Smite"), _("Reaches three tiles."), "holy", does("damage", 101), reach=3, cooldown=0.85),
    power("mend", _("Mend"), _("Heals whoever needs it most, and sears the foes around them."), "heal",
          does("heal", 16, on="allies"), does("damage", 110), aim="ally", reach=6, shape="circle",
          cooldown=7, cost=25),
    power("sanctuary", _("Sanctuary"), _("Hallowed ground heals and strengthens friends, and hurts foes."), "heal",
          does("heal", 3, on="allies"), does("might", 30, 3, on="allies"), does("damage", 25),
          aim="self", shape="circle", size=3, lasts=5,
          cooldown=13, cost=35),
    power("holy-light", _("Holy Light"), _("A beam that heals friends, and flares on burning foes."), "holy",
          does("damage", 170), does("damage", 170, needs="burn"), does("heal", 6, on="allies"),
          combo=_("Pyre"), reach=5, shape="line", size=5, cooldown=8, cost=25),
    power("blessed-ward", _("Blessed Ward"), _("Shields and strengthens the friends around you, and sets foes alight."), "holy",
          does("shield", 15, 6, on="allies"), does("might", 30, 7, on="allies"), does("burn", 30, 5),
          aim="self", shape="circle", size=3,
          cooldown=13, cost=30),
)
_class(
    "bard", _("Bard"), _("Makes everyone faster, and puts monsters to sleep."),
    power("sharp-note", _("Sharp Note"), _("Reaches four tiles."), "music", does("damage", 80), reach=4, cooldown=0.8),
    power("quickstep", _("Quickstep"), _("Everyone nearby walks and strikes faster, and heals a little."), "music",
          does("haste", 60, 6, on="allies"), does("heal", 2, on="allies"),
          aim="self", shape="circle", size=4, cooldown=11, cost=25),
    power("battle-hymn", _("Battle Hymn"), _("Everyone nearby hits harder and somewhat faster, and heals a little."), "music",
          does("might", 20, 6, on="allies"), does("haste", 35, 6, on="allies"), does("heal", 2, on="allies"),
          aim="self", shape="circle", size=4, cooldown=12, cost=25),
    power("discord", _("Discord"), _("A blast of noise throws foes back, and hurts the stunned more."), "cry",
          does("damage", 160), does("damage", 100, needs="stun"), does("push", 2), combo=_("Rude Awakening"),
          reach=3, shape="cone", size=3, cooldown=8, cost=20),
    power("lullaby", _("Lullaby"), _("A group of foes nods off."), "sleep",
          does("damage", 130), does("stun", 0, 2.5), reach=4, shape="circle", size=2, cooldown=12, cost=30),
)
