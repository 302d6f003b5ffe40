"""A match set out by hand, so that rules tests read like play. Cards go by their names."""

from dataclasses import replace

from game.core.contract import Refusal
from game.core.dice import Dice
from game.duel.content.shorthand import card
from game.duel.rules import forms, moves, opening
from game.duel.rules.commands import Attack, DrawCard, EndTurn, PlayCard
from game.duel.rules.match import Creature, Held
from game.duel.rules.settings import Settings


def creature(name, attack, health, *traits, cost=1):
    """A trait is an ability or an effect."""
    return replace(card(name, name, "common", (cost, attack, health), "", *traits), type="creature")


def spell(name, attack, *traits, cost=1):
    return card(name, name, "common", (cost, attack, 0), "", *traits)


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
        player.side.board += [Creature.fresh(it.slug, it) for it in cards]
    forms.renew_auras(we.match)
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
    def stats(self):
        """From left to right."""
        return [f"{it.card.slug} {it.card.attack}/{it.health}" for it in self.side.board]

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
