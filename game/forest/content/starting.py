"""The starting numbers. It imports no Django."""

from game.forest.rules.content import Ability, Content, Enemy, Level, Tuning, Wave

ENEMIES = {
    "young-wolf": Enemy(speed=142, health=10, bite=3, radius=14, score=1),
    "grey-wolf": Enemy(speed=108, health=24, bite=6, radius=17, score=3),
    "black-alpha": Enemy(speed=125, health=160, bite=16, radius=26, score=25),
    "hungry-wolf": Enemy(speed=135, health=15, bite=9, radius=16, score=3),
    "infected-wolf": Enemy(speed=95, health=210, bite=34, radius=25, score=30),
    "carrion-wolf": Enemy(speed=290, health=12, bite=4, radius=14, score=2),
    "infected-alpha": Enemy(speed=85, health=1000, bite=50, radius=32, score=120),
    "dog": Enemy(speed=270, health=90, bite=24, radius=12, score=5),
    "witch-hunter": Enemy(speed=105, health=5200, bite=95, radius=30, score=1000),
}

ABILITIES = {
    "stone": Ability(damage=13, reach=300, speed=700, cooldown=0.5),
    "lightning": Ability(damage=110, radius=185, reach=330, cooldown=4.8),
    "ice_wind": Ability(damage=5, radius=108, reach=300, speed=520, seconds=5, cooldown=2.5),
    "blight": Ability(over_time=13, radius=210, reach=320, speed=130, seconds=4, cooldown=9),
    "charm": Ability(radius=170, reach=280, speed=520, seconds=2.8, cooldown=4.5),
    "pyrokinesis": Ability(
        damage=38, over_time=10, radius=110, reach=320, speed=520, seconds=3, cooldown=2.3
    ),
    "dark_strike": Ability(damage=18, radius=18, reach=340, speed=900, cooldown=0.9),
    "dark_totem": Ability(damage=15, radius=260, reach=240, seconds=4, cooldown=7.5),
    "sacrifice": Ability(damage=85, heal=3, reach=320, speed=1000, cooldown=3),
    "dash": Ability(speed=760, seconds=0.4, cooldown=2.4),
    "haste": Ability(gain=0.16),
    "death_aura": Ability(damage=9, radius=60, gain=0.4),
    "foul_flesh": Ability(loss=0.06),
    "bark_skin": Ability(gain=0.25, loss=0.04),
    "quick_channel": Ability(gain=0.18),
    "regeneration": Ability(heal=0.7),
}

LEVELS = (
    Level(
        length=240,
        width=34,
        winding=7,
        trees=0.16,
        thickets=0,
        pace=0.85,
        most_enemies=20,
        waves=(
            Wave("young-wolf", 2, 3, "ahead"),
            Wave("young-wolf", 3, 6, start=0.2),
            Wave("young-wolf", 7, 0, "beside", start=0.5),
            Wave("young-wolf", 12, 0, start=0.8),
        ),
    ),
    Level(
        length=255,
        width=34,
        winding=9,
        trees=0.18,
        thickets=0.05,
        pace=0.92,
        most_enemies=220,
        waves=(
            Wave("young-wolf", 4, 4, growth=0.8),
            Wave("grey-wolf", 2, 4, "ahead", growth=0.5),
            # These come only if she lingers, at the start or on the way.
            Wave("grey-wolf", 14, 30, end=0.07, growth=10),
            Wave("grey-wolf", 70, 46, end=0.07, growth=10),
            Wave("grey-wolf", 40, 300, growth=10),
        ),
    ),
    Level(
        length=265,
        width=48,
        winding=9,
        trees=0.1,
        thickets=0.03,
        pace=0.96,
        most_enemies=190,
        waves=(
            Wave("grey-wolf", 5, 3, growth=0.3),
            Wave("young-wolf", 4, 3),
            Wave("black-alpha", 1, 30, "ahead", escort="young-wolf", escorts=6),
            Wave("grey-wolf", 30, 0, start=0.35),
            Wave("grey-wolf", 55, 0, start=0.75),
            Wave("young-wolf", 75, 0, start=0.75),
        ),
    ),
    Level(
        length=275,
        width=64,
        winding=9,
        trees=0.06,
        thickets=0.03,
        pace=1,
        most_enemies=300,
        waves=(
            Wave("hungry-wolf", 11, 2, growth=0.4),
            Wave("hungry-wolf", 90, 25, start=0.1),
            Wave("black-alpha", 1, 15, "ahead", escort="grey-wolf", escorts=6),
            Wave("infected-wolf", 8, 0, "ahead", start=0.8),
        ),
    ),
    Level(
        length=235,
        width=34,
        winding=16,
        trees=0.25,
        thickets=0.33,
        pace=1,
        most_enemies=90,
        waves=(
            Wave("carrion-wolf", 6, 2.5, growth=0.3),
            Wave("infected-wolf", 3, 3.9, "ahead"),
            Wave("infected-alpha", 1, 50, "ahead"),
        ),
    ),
    Level(
        length=170,
        width=22,
        winding=2,
        trees=0.6,
        thickets=0.08,
        pace=1,
        most_enemies=20,
        waves=(
            Wave("infected-wolf", 2, 8, "beside", end=0.8),
            Wave("dog", 24, 0, "ahead", start=0.84),
        ),
    ),
)

CONTENT = Content(ENEMIES, ABILITIES, LEVELS, Tuning())
