"""Dealing, drawing, and what happens between one turn and the next."""

from collections.abc import Sequence

from game.core.dice import Dice
from game.duel.rules import combat, events
from game.duel.rules.cards import BREAKTHROUGH, HEALER, Card
from game.duel.rules.match import Held, Match, Side
from game.duel.rules.settings import Settings


def deal(deck: Sequence[Card], settings: Settings, dice: Dice, logged: bool = False) -> Match:
    """A match at the start of its first turn. This is the only use of chance in it."""

    def side(player: int) -> Side:
        # Random ids, so that one tells nothing of a card or of its place in the deck.
        cards = [Held(dice.new_id(), card) for card in dice.shuffled(deck)]
        health = settings.health + player * settings.extra_health
        return Side(f"hero:{player}", health, health, cards, reserve=player * settings.reserve)

    match = Match(settings, (side(0), side(1)), log=[] if logged else None)
    for player in 0, 1:
        for _ in range(settings.opening_hand + player * settings.extra_cards):
            draw(match, player)
    _start_turn(match)
    return match


def draw(match: Match, player: int, paid: bool = False) -> None:
    side = match.sides[player]
    if not side.deck:
        side.fatigue += 1
        combat.hurt(match, side, side.fatigue, "fatigue")
        combat.settle(match)
        return
    held = side.deck.pop()
    if len(side.hand) >= match.settings.hand_size:
        side.spent.append(held)
        match.tell(events.CardLost(player, None))
        return
    side.hand.append(held)
    if match.log is not None:
        match.tell(events.Drew(player, paid))
        match.tell(events.Received(player, held.shown))


def end_turn(match: Match, timed_out: bool = False) -> None:
    side = match.own
    for creature in side.board:
        creature.attacks = 0
        if creature.card.powers & HEALER:
            for friend in side.board:
                if friend is not creature:
                    combat.heal(match, friend, 1, creature.id)
            combat.heal(match, side, 1, creature.id)
    match.tell(events.TurnEnded(match.active, timed_out))
    _start_turn(match)


def _start_turn(match: Match) -> None:
    match.turn += 1
    side, settings = match.own, match.settings
    grown = settings.first_mana + settings.mana_growth * ((match.turn - 1) // 2)
    side.mana = side.max_mana = min(grown, settings.max_mana)
    match.tell(events.TurnStarted(match.active, match.turn, side.mana))
    for creature in side.board:
        if creature.card.attack:
            creature.attacks = 2 if creature.card.powers & BREAKTHROUGH else 1
        if creature.poisoned:
            combat.hurt(match, creature, 1, "poison")
    combat.settle(match)
    for _ in range(settings.cards_a_turn):
        if match.result is None:
            draw(match, match.active)
