"""Whom a card may be aimed at, and whom an effect reaches."""

from game.duel.rules.cards import FLYING, Aim
from game.duel.rules.effects import RANDOM, SMALL, Effect, Only
from game.duel.rules.match import Creature, Match, Target, Waiting


def choices(match: Match, aim: Aim) -> list[Target]:
    """For the active player. The hero comes last."""
    side = match.own if aim.friendly else match.enemy
    found: list[Target] = [it for it in side.board if not it.hidden and _is(it, aim.only)]
    return [*found, side] if aim.hero else found


def reached(match: Match, waiting: Waiting, effect: Effect) -> list[Target]:
    """From left to right, the owner's creatures first."""
    own = match.sides[waiting.player].board
    found = [
        it
        for it in _named(match, waiting, effect)
        # Stealth keeps off all of the enemy's effects, and all damage.
        if not isinstance(it, Creature)
        or (_is(it, effect.only) and not (it.hidden and (effect.do == "damage" or it not in own)))
    ]
    if found and effect.on in RANDOM:
        return [match.choose(found)]
    if found and effect.on == "strongest_enemy":
        return [max(found, key=lambda it: it.card.attack if isinstance(it, Creature) else 0)]
    return found


def _named(match: Match, waiting: Waiting, effect: Effect) -> list[Target]:
    own, enemy = match.sides[waiting.player], match.sides[1 - waiting.player]
    source, on = waiting.source, effect.on
    if on == "own_hero":
        return [own]
    if on == "enemy_hero":
        return [enemy]
    if on == "itself":
        return [it for it in own.board if it is source]
    if on == "that" or on.startswith("chosen"):
        there = waiting.other in (*own.board, *enemy.board, own, enemy)
        return [waiting.other] if waiting.other and there else []
    if on == "neighbours":
        places = [place for place, it in enumerate(own.board) if it is source]
        return [it for at, it in enumerate(own.board) if at - 1 in places or at + 1 in places]
    friends: list[Target] = [it for it in own.board if it is not source]
    if on in ("friends", "random_friend"):
        return friends
    if on == "other_creatures":
        return [*friends, *enemy.board]
    return [*enemy.board, enemy] if on == "random_enemy" else [*enemy.board]


def _is(creature: Creature, only: Only | None) -> bool:
    match only:
        case "frozen":
            return creature.frozen > 0
        case "poisoned":
            return creature.poisoned
        case "wounded":
            return creature.health < creature.card.health
        case "flying":
            return creature.card.powers & FLYING > 0
        case "small":
            return creature.card.attack <= SMALL
    return True
