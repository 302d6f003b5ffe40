"""Classic's cards, each with its copies in the standard deck. It imports no Django."""

from game.core.words import gettext_noop as _
from game.duel.content.shorthand import card

COPIES = {
    card("warrior", _("Warrior"), "common", (2, 3, 4), _("Paid by the swing.")): 4,
    card("knight", _("Knight"), "common", (3, 3, 5), _("After you? After me."), "taunt"): 4,
    card("archer", _("Archer"), "common", (2, 2, 4), _("She watches the sky."), "archer"): 4,
    card("viper", _("Viper"), "common", (2, 2, 4), _("One bite, and patience."), "poison"): 3,
    card("fireball", _("Fireball"), "rare", (2, 2, 0), _("The first spell learned.")): 2,
    card("golem", _("Golem"), "rare", (3, 2, 4), _("A wall that walks."), "taunt", "shield"): 2,
    card("berserker", _("Berserker"), "rare", (3, 3, 5), _("Two axes."), "breakthrough"): 2,
    card("assassin", _("Assassin"), "rare", (3, 4, 4), _("You heard nothing."), "stealth"): 2,
    card("priestess", _("Priestess"), "rare", (3, 3, 5), _("Get up. Again."), "healer"): 2,
    card("storm", _("Storm"), "epic", (5, 2, 0), _("Do not stand together."), "area"): 2,
    card(
        "dragon",
        _("Dragon"),
        "epic",
        (5, 4, 5),
        _("The sky is taken."),
        "breakthrough",
        "flying",
        "area",
    ): 2,
    card(
        "phoenix",
        _("Phoenix"),
        "legendary",
        (5, 5, 4),
        _("Ash is a phase."),
        "breakthrough",
        "flying",
        "rebirth",
    ): 1,
}
DECK = [it for it, copies in COPIES.items() for _copy in range(copies)]
