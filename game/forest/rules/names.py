"""The Forest's names. The stream sends each as its index here, so only append to a list."""

ENEMIES = (
    *("young-wolf", "grey-wolf", "black-alpha", "hungry-wolf", "infected-wolf"),
    *("carrion-wolf", "infected-alpha", "dog", "witch-hunter"),
)
BOSS = "witch-hunter"
INFECTED = ("infected-wolf", "infected-alpha")

ACTIVES = (
    *("lightning", "ice_wind", "blight", "charm", "pyrokinesis"),
    *("dark_strike", "dark_totem", "sacrifice", "dash"),
)
PASSIVES = ("haste", "death_aura", "foul_flesh", "bark_skin", "quick_channel", "regeneration")
ABILITIES = ("stone", *ACTIVES, *PASSIVES)

COMBINATIONS = {
    "gale": ("ice_wind", "dash"),
    "swift_blight": ("blight", "dash"),
    "shatter": ("pyrokinesis", "ice_wind"),
    "great_aura": ("death_aura", "dark_totem"),
    "rot": ("foul_flesh", "blight"),
}

THINGS = (*ABILITIES, "berries", "axe", "chop", "throw", "whistle")
"""Shots and fields go by their ability. The last three are the boss's warnings."""
MOMENTS = (
    *("hit", "kill", "cast", "burst", "hurt", "healed"),
    *("combination", "howl", "fell", "rose", "chop"),
)

TICK = 0.05
SCREEN = 640
"""The screen is a square that reaches this far from her, each way."""
LEVELS = 6
PARTY = 9
