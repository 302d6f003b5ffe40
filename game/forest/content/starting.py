"""The starting numbers. It imports no Django."""

from game.forest.rules.content import Ability, Content, Enemy, Level, Tuning, Wave

ENEMIES = {
    "young-wolf": Enemy(speed=150, health=10, bite=4, radius=14, score=1),
    "grey-wolf": Enemy(speed=120, health=26, bite=8, radius=17, score=3),
    "black-alpha": Enemy(speed=125, health=160, bite=16, radius=26, score=25),
    "hungry-wolf": Enemy(speed=152, health=18, bite=10, radius=16, score=3),
    "infected-wolf": Enemy(speed=80, health=220, bite=22, radius=25, score=30),
    "carrion-wolf": Enemy(speed=260, health=8, bite=2, radius=14, score=2),
    "infected-alpha": Enemy(speed=72, health=800, bite=40, radius=32, score=120),
    "dog": Enemy(speed=225, health=22, bite=12, radius=12, score=5),
    "witch-hunter": Enemy(speed=70, health=4000, bite=90, radius=30, score=1000),
}

ABILITIES = {
    "stone": Ability(damage=12, reach=300, speed=620, cooldown=0.7),
    "lightning": Ability(damage=90, radius=140, reach=330, cooldown=6),
    "ice_wind": Ability(damage=1, radius=85, reach=190, speed=400, seconds=2.5, cooldown=3.5),
    "blight": Ability(over_time=9, radius=180, reach=320, speed=110, seconds=4, cooldown=10),
    "charm": Ability(radius=125, reach=280, speed=480, seconds=4, cooldown=4),
    "pyrokinesis": Ability(
        damage=42, over_time=7, radius=100, reach=320, speed=520, seconds=3, cooldown=2.4
    ),
    "dark_strike": Ability(damage=20, radius=22, reach=360, speed=900, cooldown=0.9),
    "dark_totem": Ability(damage=20, radius=290, reach=240, seconds=5, cooldown=7),
    "sacrifice": Ability(damage=75, heal=5, reach=320, speed=1000, cooldown=3.5),
    "dash": Ability(speed=680, seconds=0.3, cooldown=3),
    "haste": Ability(gain=0.12),
    "death_aura": Ability(damage=18, radius=80, gain=0.4),
    "foul_flesh": Ability(loss=0.15),
    "bark_skin": Ability(gain=0.25, loss=0.05),
    "quick_channel": Ability(gain=0.18),
    "regeneration": Ability(heal=1),
}

LEVELS = (
    Level(
        length=225,
        width=34,
        winding=7,
        trees=0.16,
        thickets=0,
        pace=0.85,
        most_enemies=14,
        waves=(Wave("young-wolf", 2, 3.5, "ahead"), Wave("young-wolf", 3, 7, start=0.3)),
    ),
    Level(
        length=225,
        width=34,
        winding=9,
        trees=0.18,
        thickets=0.05,
        pace=0.92,
        most_enemies=120,
        waves=(
            Wave("young-wolf", 3, 4, growth=0.8),
            Wave("grey-wolf", 2, 4, "ahead", growth=0.8),
        ),
    ),
    Level(
        length=225,
        width=48,
        winding=9,
        trees=0.1,
        thickets=0.03,
        pace=0.96,
        most_enemies=170,
        waves=(
            Wave("grey-wolf", 5, 3, growth=0.3),
            Wave("young-wolf", 2, 3),
            Wave("black-alpha", 1, 30, "ahead", escort="young-wolf", escorts=6),
        ),
    ),
    Level(
        length=225,
        width=64,
        winding=9,
        trees=0.06,
        thickets=0.03,
        pace=1,
        most_enemies=300,
        waves=(
            Wave("hungry-wolf", 9, 2.5, growth=0.4),
            Wave("black-alpha", 1, 15, "ahead", escort="grey-wolf", escorts=6),
            Wave("infected-wolf", 6, 0, "ahead", start=0.8),
        ),
    ),
    Level(
        length=205,
        width=34,
        winding=16,
        trees=0.25,
        thickets=0.33,
        pace=1,
        most_enemies=45,
        waves=(
            Wave("carrion-wolf", 3, 3),
            Wave("infected-wolf", 2, 6, "ahead"),
            Wave("infected-alpha", 1, 70, "ahead"),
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
            Wave("infected-wolf", 2, 11, "beside", end=0.8),
            Wave("dog", 10, 0, "ahead", start=0.84),
        ),
    ),
)

CONTENT = Content(ENEMIES, ABILITIES, LEVELS, Tuning())
