"""Which creatures to play with the mana that is left, and where to stand them."""

from typing import NamedTuple

from game.duel.rules.cards import TAUNT, Card
from game.duel.rules.computer import drawing, judging
from game.duel.rules.effects import BITS
from game.duel.rules.match import Creature, Held, Match
from game.duel.rules.worth import fresh_worth, worth

_PLAYED = BITS["played"]


class Summons(NamedTuple):
    gain: float
    cards: tuple[Held, ...]
    draws: int
    """How many cards the rest of the mana buys."""


def choices(match: Match, for_taunt: float = 0) -> list[Summons]:
    """The best creatures for each price and number of places, best first.

    `for_taunt` is added to the worth of each Taunt.
    """
    side, settings = match.own, match.settings
    places = settings.board_size - len(side.board)
    best: dict[tuple[int, int], tuple[float, tuple[Held, ...]]] = {(0, 0): (0, ())}
    for held in side.hand:
        # What a card does as it is played is left to the search.
        if held.card.type == "creature" and not held.card.triggers & _PLAYED:
            more = fresh_worth(held.card) - judging.CARD
            more += for_taunt if held.card.powers & TAUNT else 0
            for (cost, count), (gain, cards) in list(best.items()):
                key = cost + held.card.cost, count + 1
                fits = key[0] <= side.mana + side.reserve and count < places
                if fits and (key not in best or gain + more > best[key][0]):
                    best[key] = gain + more, (*cards, held)

    # Leave room for the cards that the next turn brings.
    room = settings.hand_size - settings.cards_a_turn - len(side.hand)
    drawable = len(side.deck) if drawing.safe(match) else 0
    found = []
    for (cost, count), (gain, cards) in best.items():
        spare = side.mana - cost
        bought = spare // settings.draw_cost if settings.draw_cost else drawable
        draws = max(0, min(bought, room + count, drawable))
        gain += judging.CARD * draws + judging.RESERVE * min(spare, 0)
        found.append(Summons(gain, cards, draws))
    return sorted(found, key=lambda it: -it.gain)


def place(board: list[Creature], card: Card) -> int:
    """Where the best blow with Area would do the least harm."""
    if len(board) < 2:
        return len(board)
    if any(it.on == "neighbours" for it in card.effects):
        return len(board) - 1
    new = Creature.fresh("", card)
    *others, own = (0 if it.hidden else worth([it]) / it.health for it in (*board, new))

    def harm(position: int) -> float:
        row = [0, *others[:position], own, *others[position:], 0]
        return max(sum(row[at - 1 : at + 2]) if row[at] else 0 for at in range(1, len(row) - 1))

    return min(range(len(board), -1, -1), key=harm)
