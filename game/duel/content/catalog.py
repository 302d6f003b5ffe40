"""All shipped cards together. It imports no Django."""

from game.duel.content import crypt, forge, frost, grotto, neutral, pack, starting

TOKENS = [it for family in (pack, crypt, forge, grotto) for it in family.TOKENS]
"""Only effects make these."""
PUBLISHED = {
    it.slug: it
    for cards in (
        starting.COPIES,
        *(it.CARDS for it in (pack, crypt, forge, grotto, frost, neutral)),
    )
    for it in cards
}

EARNED_BY_KILLS = """
    hungry-wolf carrion-wolf infected-wolf infected-alpha nightcap-wolf crow mummy
    bell-abbot dragon-egg slag-golem old-kindling leech slime spider
    glowcap-mother bookworm spark-eel jenny-undertow lady-midwinter rat bat
    gingerbread-man goblin goblin-slinger scarecrow loaded-die mimic orc drummer
    rat-king mr-meanwhile general-stalemate witch-hunter queen-of-spades
""".split()  # noqa: SIM905
"""Each has the slug of the kind of monster or wolf whose kills earn it."""
