"""The five decks that everyone owns, and the ladder's ten opponents."""

from typing import NamedTuple

from game.core.words import gettext_noop as _
from game.duel.rules.commands import Level


class Ready(NamedTuple):
    name: str
    description: str
    cards: list[str]


class Rival(NamedTuple):
    name: str
    description: str
    portrait: str
    level: Level
    prize: str
    cards: list[str]


def _cards(twice: str, once: str = "") -> list[str]:
    return sorted(twice.split() * 2 + once.split())


# fmt: off
READY = {
    "pack": Ready(_("The Pack"), _("Fill the board with wolves, then howl and send them all."), _cards(
        "young-wolf grey-wolf hunting-dog horned-owl thorn-boar den-mother black-alpha bring-down call-of-the-pack howl "
        "warrior knight berserker assassin", "barbarian viper")),
    "crypt": Ready(_("The Crypt"), _("Let your creatures die. Each death hurts the enemy, and few stay dead."), _cards(
        "skeleton will-o-wisp grave-candle ghoul bone-archer tomb-warden grave-priest dark-bargain drain-life dead-walk "
        "wraith inkblot berserker drowned-sailor", "witch dragon")),
    "forge": Ready(_("The Forge"), _("Set up an engine, feed it cheap spells, and burn the hero down."), _cards(
        "powder-monkey salamander fire-pot bellows cinder-knight drake shower-of-sparks flame-burst boiling-over meteor "
        "archer golem inkblot rogue", "mage warrior")),
    "grotto": Ready(_("The Grotto"), _("Shelter something small until it has grown too big to stop."), _cards(
        "sporeling bramble crystal-beetle great-snail mould-shaman cave-toad troll overgrowth spore-cloud fairy-ring "
        "warrior priestess viper golem", "cleric archer")),
    "frost": Ready(_("The Frost"), _("Freeze their creatures and bury their deck, until they draw from nothing."), _cards(
        "ice-hare frost-imp snowman hermit-crab heron yeti ice-golem shatter snowdrift frost-nova "
        "warrior knight priestess heart-nurse", "bard archer")),
}

LADDER = {
    "pip": Rival(_("Pip"), _("“I have never played before. Is it all right if they are all rats?”"), "pip", "easy", "rat", _cards(
        "rat bat gingerbread-man goblin goblin-slinger scarecrow young-wolf call-of-the-pack sporeling horned-owl "
        "archer fireball warrior loaded-die hunting-dog")),
    "dunn": Rival(_("Private Dunn"), _("“Sorry. Orders are to hold the line. Sorry.”"), "guard", "easy", "drummer", _cards(
        "warrior knight archer golem priestess drummer heart-nurse orc berserker cinder-knight dwarf powder-monkey "
        "tomb-warden bone-archer storm")),
    "magpie": Rival(_("Madam Magpie"), _("“I only collect things that fly, darling. Do try to reach.”"), "magpie", "easy", "dragon-egg", _cards(
        "bat crow drake dragon dragon-egg wraith will-o-wisp mimic goblin knight golem flame-burst drain-life assassin",
        "phoenix red-hood")),
    "jack": Rival(_("Jack Deuce"), _("“Six to four you are holding the wrong cards. I looked.”"), "gambler", "hard", "loaded-die", _cards(
        "loaded-die mimic goblin rogue horned-owl inkblot dwarf ranger flame-burst drake young-wolf thorn-boar "
        "cinder-knight knight", "queen-of-spades witch-hunter")),
    "obol": Rival(_("Obol"), _("“No one gets across before the timetable says so.”"), "ferryman", "hard", "spark-eel", _cards(
        "spark-eel heron hermit-crab long-night bookworm drowned-sailor snowman mimic drain-life plague tomb-warden "
        "frost-imp mummy heart-nurse", "jenny-undertow bard")),
    "morel": Rival(_("Morel"), _("“These are all edible. I am nearly sure.”"), "forager", "hard", "growth-spurt", _cards(
        "sporeling bramble leech slime great-snail mould-shaman spider spore-cloud overgrowth growth-spurt viper "
        "infected-wolf fairy-ring rat bat")),
    "marl": Rival(_("Widow Marl"), _("“I have been to a great many funerals. Yours looks promising.”"), "widow", "hard", "mummy", _cards(
        "skeleton will-o-wisp grave-candle ghoul tomb-warden grave-priest mummy drowned-sailor wraith dark-bargain "
        "young-wolf call-of-the-pack den-mother drain-life", "witch bell-abbot")),
    "red-hood": Rival(_("Red Hood"), _("“They follow me everywhere. I thought they might as well be useful.”"), "red-hood", "hard", "red-hood", _cards(
        "young-wolf grey-wolf hungry-wolf carrion-wolf thorn-boar den-mother ranger black-alpha bring-down "
        "call-of-the-pack howl hunting-dog drummer", "red-hood barbarian nightcap-wolf rat-king")),
    "clinker": Rival(_("Foreman Clinker"), _("“Notice: sparks are compulsory.”"), "foreman", "hard", "slag-golem", _cards(
        "powder-monkey salamander fire-pot bellows cinder-knight dwarf slag-golem stoke shower-of-sparks flame-burst "
        "firestorm boiling-over drake knight", "mage old-kindling")),
    "meanwhile": Rival(_("Mr Meanwhile"), _("“Do take your time. I have taken everyone else’s.”"), "meanwhile", "hard", "mr-meanwhile", _cards(
        "dark-bargain crow skeleton young-wolf drain-life goblin-slinger grave-candle hungry-wolf infected-wolf ranger "
        "drowned-sailor grave-priest tomb-warden", "mr-meanwhile call-of-the-pack red-hood bell-abbot")),
}
# fmt: on
