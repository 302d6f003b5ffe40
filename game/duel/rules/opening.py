"""Before the first turn: dealing, and swapping opening cards."""

from collections.abc import Collection, Sequence

from game.core.contract import Refusal
from game.core.dice import Dice
from game.duel.rules import chains, events, piles, turns
from game.duel.rules.cards import Card
from game.duel.rules.match import Held, Match, Side
from game.duel.rules.settings import Settings


def classic(deck: Sequence[Card], settings: Settings, dice: Dice, logged: bool = False) -> Match:
    """Both get the same deck and keep their hands, so it is at the start of its first turn."""
    match = empty_table(settings, dice, logged)
    deal(match, (deck, deck), swaps=False)
    return match


def empty_table(settings: Settings, dice: Dice, logged: bool = False) -> Match:
    def side(player: int) -> Side:
        health = settings.health + player * settings.extra_health
        return Side(f"hero:{player}", health, health, [], reserve=player * settings.reserve)

    return Match(settings, (side(0), side(1)), log=[] if logged else None, dice=dice)


def deal(match: Match, decks: Sequence[Sequence[Card]], swaps: bool = True) -> None:
    dice, settings = match.dice, match.settings
    assert dice
    for side, deck in zip(match.sides, decks, strict=True):
        # Random ids, so that one tells nothing of a card or of its place in the deck.
        side.deck = [Held(dice.new_id(), card) for card in dice.shuffled(deck)]
        side.swapping = swaps
    for player in 0, 1:
        for _ in range(settings.opening_hand + player * settings.extra_cards):
            piles.draw(match, player)
    chains.resolve(match)
    _begin_if_ready(match)


def swap(match: Match, player: int, ids: Collection[str]) -> None:
    """The new cards are drawn first, so none of those put back comes straight back."""
    side = match.sides[player]
    if not side.swapping:
        raise Refusal("no_mulligan", "Opening cards are swapped once, before the first turn.")
    if not set(ids) <= {it.id for it in side.hand}:
        raise Refusal("no_such_card", "That card is not in your hand.")
    back = [it for it in side.hand if it.id in ids][: len(side.deck)]
    side.hand = [it for it in side.hand if it not in back]
    side.swapping, side.drawn = False, tuple(it.card.slug for it in side.hand)
    match.tell(events.Swapped(player, len(back)))
    if back:
        assert match.dice
        match.tell(events.PutBack(player, [it.id for it in back]))
        for _ in back:
            piles.draw(match, player)
        side.deck = match.dice.shuffled(side.deck + back)
    _begin_if_ready(match)


def _begin_if_ready(match: Match) -> None:
    if not (match.result or any(side.swapping for side in match.sides)):
        turns.start_turn(match)
