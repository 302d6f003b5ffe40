"""A draft: fifteen picks of one card from three, each taken twice."""

from collections.abc import Iterable
from dataclasses import dataclass, field

from game.core.contract import Json, Refusal
from game.core.dice import Dice
from game.duel.rules.cards import FAMILIES, Card

PICKS, OFFERED, COPIES = 15, 3, 2
_FAVOURED_FAMILIES, _FAVOUR, _NEUTRAL_FAVOUR = 2, 4, 2
"""Each draft offers more of two families, so that its cards can work together."""
_RARITY = {"common": 3, "rare": 3, "epic": 3, "legendary": 2}


@dataclass(slots=True)
class Draft:
    offers: list[list[Card]]
    """Those still to come, the present one first. Only that one is ever shown."""
    picks: list[Card] = field(default_factory=list)

    @property
    def deck(self) -> list[Card]:
        return self.picks * COPIES

    def view(self) -> Json:
        """For its owner alone, so it is in no step of a replay."""
        return {
            "of": PICKS,
            "picks": [it.face for it in self.picks],
            "offer": [it.face for it in self.offers[0]] if self.offers else [],
        }

    def pick(self, slug: str) -> None:
        if not self.offers:
            raise Refusal("no_draft", "There is nothing left to pick.")
        card = next((it for it in self.offers[0] if it.slug == slug), None)
        if card is None:
            raise Refusal("no_such_card", "That card is not on offer.")
        self.picks.append(card)
        del self.offers[0]


def new_draft(pool: Iterable[Card], dice: Dice, picks: Iterable[Card] = ()) -> Draft:
    """Offers for all that `picks` lacks. No card is offered twice while others are left."""
    draft, cards = Draft([], list(picks)), sorted(pool, key=lambda it: it.slug)
    favour = dict.fromkeys(dice.shuffled(FAMILIES)[:_FAVOURED_FAMILIES], _FAVOUR)
    favour["neutral"] = _NEUTRAL_FAVOUR
    left = [it for it in cards if it not in draft.picks]
    for _ in range(PICKS - len(draft.picks)):
        if len(left) < OFFERED:
            left = cards[:]
        offer: list[Card] = []
        while left and len(offer) < OFFERED:
            odds = [_RARITY[it.rarity] * favour.get(it.family, 1) for it in left]
            offer.append(left.pop(dice.weighted(list(enumerate(odds)))))
        draft.offers.append(offer)
    return draft
