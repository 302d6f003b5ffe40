"""The label, unit and meaning of each field of the structs in `rules.content`."""

from typing import TYPE_CHECKING, NamedTuple

from django.utils.translation import gettext_lazy as _
from django.utils.translation import pgettext_lazy

from game.forest.rules.abilities import NUMBERS
from game.forest.rules.names import BOSS

if TYPE_CHECKING:
    from django_stubs_ext import StrOrPromise


class Label(NamedTuple):
    name: "StrOrPromise"
    unit: "StrOrPromise"
    meaning: "StrOrPromise"


UNITS, SPEED, SECONDS, TREES = _("units"), _("units a second"), _("seconds"), _("trees")
POINTS, RATE, SHARE, TIMES = _("points"), _("points a second"), _("as a share"), _("times")

ENEMY = {
    "speed": Label(_("Speed"), SPEED, _("A tree is 64 units wide.")),
    "health": Label(_("Health"), POINTS, _("The damage that kills it.")),
    "bite": Label(_("Bite"), POINTS, _("What one bite takes from her.")),
    "radius": Label(_("Radius"), UNITS, _("Of its body. The larger are harder to knock back.")),
    "score": Label(_("Score"), "", _("For each kill.")),
}
_BOSS = {
    "health": Label(_("Health"), POINTS, _("Against one player. It grows with the party.")),
    "bite": Label(_("Chop"), POINTS, _("What one chop takes. His other attacks are in Settings.")),
    "radius": Label(_("Radius"), UNITS, _("Of his body.")),
}

ABILITY = {
    "damage": Label(_("Damage"), POINTS, _("To each enemy that it hits.")),
    "over_time": Label(_("Burning"), RATE, _("While an enemy is alight.")),
    "radius": Label(_("Radius"), UNITS, _("Of the area that it hits. A tree is 64 units wide.")),
    "reach": Label(_("Reach"), UNITS, _("How near a target has to be. The screen ends at 640.")),
    "speed": Label(_("Speed"), SPEED, _("At which it flies.")),
    "seconds": Label(_("Duration"), SECONDS, _("Of what it does to an enemy.")),
    "cooldown": Label(_("Cooldown"), SECONDS, _("From one cast to the next.")),
    "heal": Label(_("Healing"), POINTS, _("What she gets back with each hit.")),
    "gain": Label(_("Gain"), SHARE, _("With each pick.")),
    "loss": Label(_("Loss"), SHARE, _("With each pick.")),
}
_AROUND = Label(_("Damage"), RATE, _("To each enemy inside it."))
_ABILITIES = {
    "blight": {"over_time": Label(_("Poison"), RATE, _("Foul Flesh’s poison goes by it too."))},
    "dark_totem": {
        "damage": _AROUND,
        "seconds": Label(_("Duration"), SECONDS, _("For how long the totem stands.")),
    },
    "dash": {
        "speed": Label(_("Speed"), SPEED, _("Hers, while she dashes.")),
        "seconds": Label(_("Duration"), SECONDS, _("Nothing hits her meanwhile.")),
    },
    "haste": {"gain": Label(_("Faster by"), SHARE, _("Each pick adds this much of her speed."))},
    "death_aura": {
        "damage": _AROUND,
        "gain": Label(_("Wider by"), SHARE, _("Each further pick adds this much of the radius.")),
    },
    "foul_flesh": {"loss": Label(_("Frailer by"), SHARE, _("Of her health, with each pick."))},
    "bark_skin": {
        "gain": Label(_("Tougher by"), SHARE, _("Of the damage that she takes, with each pick.")),
        "loss": Label(_("Slower by"), SHARE, _("Of her speed, with each pick.")),
    },
    "quick_channel": {
        "gain": Label(
            _("Quicker by"), SHARE, _("Of each cooldown but the stone’s, with each pick.")
        )
    },
    "regeneration": {"heal": Label(_("Healing"), RATE, _("For each pick."))},
}

LEVEL = {
    "length": Label(_("Length"), TREES, _("From the start to the goal, in a straight line.")),
    "width": Label(_("Width"), TREES, _("Between the walls of the forest.")),
    "winding": Label(_("Winding"), TREES, _("How far the trail sways to each side.")),
    "trees": Label(_("Lone trees"), SHARE, _("Of the spots where one can stand.")),
    "thickets": Label(_("Thickets"), SHARE, _("Of the ground. The trail is always free.")),
    "pace": Label(_("Pace"), TIMES, _("Multiplies the speed of its enemies.")),
    "most_enemies": Label(
        _("Most enemies"), _("at once"), _("For one player. Then the waves that repeat wait.")
    ),
}

WAVE = {
    "enemy": Label(_("Enemy"), "", _("Who comes.")),
    "count": Label(_("Count"), "", _("How many come each time, against one player.")),
    "every": Label(_("Every"), SECONDS, _("In seconds. With 0 it comes once, despite the limit.")),
    "side": Label(pgettext_lazy("of a wave", "From"), "", _("Where they enter, off the screen.")),
    "start": Label(
        pgettext_lazy("of a wave", "Start"), SHARE, _("The share of the way at which it begins.")
    ),
    "end": Label(_("End"), SHARE, _("The share of the way at which it stops.")),
    "growth": Label(_("Growth"), SHARE, _("It comes more often by this share each minute.")),
    "escort": Label(_("Escort"), "", _("Who rings each of them.")),
    "escorts": Label(_("Escorts"), "", _("How many are in each ring.")),
}
SIDES = {"around": _("All sides"), "ahead": _("Ahead"), "beside": _("Beside")}

TUNING_GROUPS = {
    _("Red Hood"): {
        "health": Label(_("Health"), POINTS, _("At the start, and at most.")),
        "speed": Label(_("Speed"), SPEED, _("A tree is 64 units wide.")),
        "safe_seconds": Label(_("Safety"), SECONDS, _("After a hit, nothing else hits her.")),
        "berry_chance": Label(_("Berries"), SHARE, _("Of the kills that leave some.")),
        "berry_health": Label(_("Berries heal"), POINTS, _("When she picks them up hurt.")),
        "level_score": Label(_("Level score"), "", _("For each level that she finishes.")),
    },
    _("Wolves"): {
        "bite_seconds": Label(_("Bites every"), SECONDS, _("Between one enemy’s bites.")),
        "howl_seconds": Label(_("Howls every"), SECONDS, _("Between a black alpha’s howls.")),
        "howl_radius": Label(_("Howl radius"), UNITS, _("It rouses the enemies within it.")),
        "roused_seconds": Label(_("Roused for"), SECONDS, _("After a howl.")),
        "roused_speed": Label(_("Roused speed"), TIMES, _("Multiplies the speed of the roused.")),
        "roused_bite": Label(_("Roused bite"), TIMES, _("Multiplies the bite of the roused.")),
        "hampered_seconds": Label(_("Hampered for"), SECONDS, _("After a carrion wolf’s bite.")),
        "hampered_speed": Label(_("Hampered speed"), SHARE, _("What is left of her speed then.")),
    },
    _("Statuses and combinations"): {
        "slowed_speed": Label(_("Slowed speed"), SHARE, _("What is left of an enemy’s speed.")),
        "blighted_damage": Label(
            _("Blighted take"), TIMES, _("Multiplies all other damage to the blighted.")
        ),
        "infected_blight": Label(_("Infected take"), SHARE, _("Of Blight’s poison.")),
        "with_dash_speed": Label(
            _("Speed with Dash"), TIMES, _("Of Ice Wind and Blight that are cast with a dash.")
        ),
        "with_dash_radius": Label(
            _("Radius with Dash"), TIMES, _("Of Ice Wind that is cast with a dash.")
        ),
        "shatter_damage": Label(_("Fire on ice"), TIMES, _("Pyrokinesis’s damage to the frozen.")),
        "rot_damage": Label(_("Rot"), TIMES, _("Poison, when she has Foul Flesh and Blight.")),
    },
    _("The Witch Hunter"): {
        "boss_pause": Label(
            pgettext_lazy("between attacks", "Pause"),
            SECONDS,
            _("From an attack to his next warning."),
        ),
        "boss_warning": Label(_("Warning"), SECONDS, _("He stands still before each attack.")),
        "chop_radius": Label(_("Chop radius"), UNITS, _("Around where she stood when he warned.")),
        "axe_damage": Label(_("Axe damage"), POINTS, _("Of an axe that he throws.")),
        "axe_speed": Label(_("Axe speed"), SPEED, _("At which it flies.")),
        "dogs_called": Label(_("Dogs"), "", _("How many come at his whistle.")),
    },
    _("Parties"): {
        "more_a_friend": Label(
            _("More a friend"),
            SHARE,
            _("Enemies’ numbers and the boss’s health. Others’ health grows by the square root."),
        ),
        "rise_seconds": Label(_("Helping up"), SECONDS, _("A friend stands by the fallen.")),
        "choice_seconds": Label(_("Choosing"), SECONDS, _("At a totem. Then the pick is random.")),
    },
}
TUNING = {name: label for group in TUNING_GROUPS.values() for name, label in group.items()}


def of_enemy(slug: str) -> dict[str, Label]:
    return ENEMY | _BOSS if slug == BOSS else ENEMY


def of_ability(slug: str) -> dict[str, Label]:
    own = ABILITY | _ABILITIES.get(slug, {})
    return {name: own[name] for name in NUMBERS[slug].split()}
