"""The starting cards, each with its copies in the standard deck. It imports no Django."""

from game.core.words import gettext_noop as _
from game.duel.rules.cards import Card, CardType, Rarity


def _card(
    slug: str,
    name: str,
    rarity: Rarity,
    numbers: tuple[int, int, int],
    abilities: str,
    description: str,
) -> Card:
    """`numbers` are cost, attack and health. A card with no health is a spell."""
    kind: CardType = "creature" if numbers[2] else "spell"
    return Card(slug, name, kind, *numbers, tuple(abilities.split()), rarity, description, slug)


COPIES = {
    _card("warrior", _("Warrior"), "common", (2, 3, 4), "", _("Paid by the swing.")): 4,
    _card("knight", _("Knight"), "common", (3, 3, 5), "taunt", _("After you? After me.")): 4,
    _card("archer", _("Archer"), "common", (2, 2, 4), "archer", _("She watches the sky.")): 4,
    _card("viper", _("Viper"), "common", (2, 2, 4), "poison", _("One bite, and patience.")): 3,
    _card("fireball", _("Fireball"), "rare", (2, 2, 0), "", _("The first spell learned.")): 2,
    _card("golem", _("Golem"), "rare", (3, 2, 4), "taunt shield", _("A wall that walks.")): 2,
    _card("berserker", _("Berserker"), "rare", (3, 3, 5), "breakthrough", _("Two axes.")): 2,
    _card("assassin", _("Assassin"), "rare", (3, 4, 4), "stealth", _("You heard nothing.")): 2,
    _card("priestess", _("Priestess"), "rare", (3, 3, 5), "healer", _("Get up. Again.")): 2,
    _card("storm", _("Storm"), "epic", (5, 2, 0), "area", _("Do not stand together.")): 2,
    _card(
        "dragon", _("Dragon"), "epic", (5, 4, 5), "breakthrough flying area", _("The sky is taken.")
    ): 2,
    _card(
        "phoenix",
        _("Phoenix"),
        "legendary",
        (5, 5, 4),
        "breakthrough flying rebirth",
        _("Ash is a phase."),
    ): 1,
}
DECK = [card for card, copies in COPIES.items() for _copy in range(copies)]
