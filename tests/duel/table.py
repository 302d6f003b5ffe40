"""A match set out by hand, so that rules tests read like play. Cards go by their names."""

from dataclasses import replace

from game.core.contract import Refusal
from game.core.dice import Dice
from game.duel.rules import moves, opening
from game.duel.rules.cards import STEALTH, Card
from game.duel.rules.commands import Attack, DrawCard, EndTurn, PlayCard
from game.duel.rules.match import Creature, Held
from game.duel.rules.settings import Settings


def creature(name, attack, health, *abilities, cost=1):
    return Card(name, name, "creature", cost, attack, health, abilities)


def spell(name, attack, *abilities, cost=1):
    return Card(name, name, "spell", cost, attack, 0, abilities)


PAWN = creature("pawn", 1, 1)
EVEN = Settings(reserve=0, extra_cards=0, extra_health=0)


def deal(deck=(PAWN,) * 30, **settings):
    match = opening.classic(deck, replace(EVEN, **settings), Dice("seed"), logged=True)
    return Player(match, 0), Player(match, 1)


def table(ours=(), theirs=(), hand=(), **settings):
    """It is our turn, and our creatures are ready."""
    we, they = deal(**settings)
    we.ends_turn()
    they.ends_turn()
    for player, cards in (we, ours), (they, theirs):
        for card in cards:
            player.side.board.append(
                Creature(card.slug, card, card.health, hidden=bool(card.powers & STEALTH))
            )
    we.ends_turn()
    they.ends_turn()
    we.holds(*hand)
    we.match.log.clear()
    return we, they


class Player:
    def __init__(self, match, index):
        self.match, self.index, self.side = match, index, match.sides[index]

    def __getattr__(self, name):
        return getattr(self.side, name)

    @property
    def board(self):
        return {it.id: it.health for it in self.side.board}

    @property
    def hand(self):
        return [it.card.slug for it in self.side.hand]

    def holds(self, *cards):
        self.side.hand = [Held(card.slug, card) for card in cards]

    def targets_of(self, attacker):
        attacks = (it for it in moves.legal(self.match) if isinstance(it, Attack))
        return [it.target for it in attacks if it.attacker == attacker]

    def does(self, move):
        """Returns the refusal's code, if there is one."""
        assert self.match.active == self.index
        try:
            moves.make(self.match, move)
        except Refusal as refusal:
            return refusal.code
        return "done"

    def attacks(self, attacker, target="hero", then="done"):
        assert self.does(Attack(attacker, target)) == then

    def plays(self, card, target=None, then="done", **options):
        assert self.does(PlayCard(card, target, **options)) == then

    def draws(self, then="done", **options):
        assert self.does(DrawCard(**options)) == then

    def ends_turn(self):
        assert self.does(EndTurn()) == "done"


def next_round(we, they):
    we.ends_turn()
    they.ends_turn()
