"""What a creature is worth, in points of about one attack or one health each."""

from functools import cache

from game.duel.rules.cards import (
    ARCHER,
    AREA,
    BREAKTHROUGH,
    FLYING,
    HEALER,
    POISON,
    SHIELD,
    STEALTH,
    TAUNT,
    Card,
)
from game.duel.rules.match import Creature

_BODY = 2.0
_ATTACK = 1.0
_HEALTH = 1.1
_ATTACK_TIMES = {BREAKTHROUGH: 1.8, FLYING: 1.1, AREA: 1.3, ARCHER: 1.1}
_HEALTH_TIMES = {SHIELD: 1.35, FLYING: 1.1}
_PLUS = {TAUNT: 1.5, HEALER: 1.6, POISON: 0.6}
_HIDDEN = 1.7
_POISONED = 0.7
_FROZEN = 0.4


def worth(creatures: list[Creature]) -> float:
    total = 0.0
    for it in creatures:
        card = it.card
        alive, a_health = _rates(card.attack, card.powers)
        alive += card.lasting - (_FROZEN * card.attack if it.frozen else 0)
        if not it.poisoned:
            total += alive + a_health * it.health + _HIDDEN * it.hidden
        elif it.health > 1:
            total += alive + a_health * (it.health - 1) * _POISONED
        else:
            # It dies before it can attack again.
            total += _BODY
    return total


def fresh_worth(card: Card) -> float:
    """Of a creature that has just been played."""
    alive, a_health = _rates(card.attack, card.powers)
    return alive + card.lasting + a_health * card.health + (_HIDDEN if card.powers & STEALTH else 0)


@cache
def _rates(attack: int, powers: int) -> tuple[float, float]:
    """The worth of being alive, and of each point of health."""
    blow, a_health = attack * _ATTACK, _HEALTH
    for power, times in _ATTACK_TIMES.items():
        blow *= times if powers & power else 1
    for power, times in _HEALTH_TIMES.items():
        a_health *= times if powers & power else 1
    return _BODY + blow + sum(plus for power, plus in _PLUS.items() if powers & power), a_health
