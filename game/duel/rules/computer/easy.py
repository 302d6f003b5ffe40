"""A beginner: it takes each move as it comes, likes big cards, and overlooks things."""

from game.core.dice import Dice
from game.duel.rules import lethal, moves
from game.duel.rules.cards import HEALER, Card
from game.duel.rules.commands import Attack, DrawCard, EndTurn, Move, PlayCard
from game.duel.rules.computer import drawing
from game.duel.rules.match import HERO, Creature, Match

_SEES_A_KILL = 0.6
_THINKS_OF_DRAWING = 0.4
_THINKS_OF_THE_RESERVE = 0.5
_MOST_MOVES = 30
_MOST_CARDS = 2
"""In one go, however much mana it has."""


def plan(seen: Match, dice: Dice) -> list[Move]:
    match, line = seen.copy(), list[Move]()
    with_reserve = dice.fraction() < _THINKS_OF_THE_RESERVE
    while match.result is None and len(line) < _MOST_MOVES:
        more = sum(isinstance(it, PlayCard) for it in line) < _MOST_CARDS
        move = (_play(match, dice, with_reserve) if more else None) or _attack(match, dice)
        if move is None:
            return [*line, DrawCard() if _draws(match, dice) else EndTurn()]
        line.append(move)
        moves.make(match, move)
    return line


def _play(match: Match, dice: Dice, with_reserve: bool) -> Move | None:
    side = match.own
    for held in sorted(side.hand, key=lambda held: -held.card.cost):
        key, card = held
        if moves.play_hindrance(match, card) or (card.cost > side.mana and not with_reserve):
            continue
        if not (card.type == "spell" and card.attack):
            return dice.pick(plays) if len(plays := moves.plays(match, held)) > 1 else plays[0]
        if target := _aim(match, card, dice):
            return PlayCard(key, target, reserve=card.cost > side.mana)
    return None


def _aim(match: Match, spell: Card, dice: Dice) -> str | None:
    """None keeps the spell for later."""
    if spell.powers & HEALER:
        return HERO if match.own.health < match.own.max_health else None
    if spell.attack >= match.enemy.health:
        return HERO
    targets = moves.card_targets(match, spell)
    creatures = [it for it in targets if isinstance(it, Creature)]
    if creatures:
        return dice.pick([it for it in creatures if it.health <= spell.attack] or creatures).id
    return HERO


def _attack(match: Match, dice: Dice) -> Move | None:
    free = lethal.unstopped(match)
    if lethal.damage(free) >= match.enemy.health:
        return Attack(free[0].id, HERO)
    attacker = next((it for it in match.own.board if it.attacks), None)
    if attacker is None:
        return None
    targets = [it for it in moves.attack_targets(match, attacker) if isinstance(it, Creature)]
    kills = [it for it in targets if it.health <= attacker.card.attack]
    if attacker not in free:
        return Attack(attacker.id, dice.pick(kills or targets).id)
    if kills and dice.fraction() < _SEES_A_KILL:
        return Attack(attacker.id, dice.pick(kills).id)
    return Attack(attacker.id, HERO)


def _draws(match: Match, dice: Dice) -> bool:
    """It thinks of that only when its hand is empty."""
    side = match.own
    if side.hand or side.mana < match.settings.draw_cost or not drawing.safe(match):
        return False
    return dice.fraction() < _THINKS_OF_DRAWING
