"""Blows, spells, healing and death. `moves` checks that a move is legal."""

from game.duel.rules import events
from game.duel.rules.cards import ARCHER, AREA, HEALER, POISON, REBIRTH, SHIELD, Card
from game.duel.rules.match import Creature, Held, Match, Side

Target = Creature | Side


def attack(match: Match, attacker: Creature, target: Target) -> None:
    match.tell(events.Attacked(attacker.id, target.id))
    attacker.attacks -= 1
    if attacker.hidden:
        attacker.hidden = False
        match.tell(events.Revealed(attacker.id))
    _strike(match, attacker.card, target, "attack")
    if isinstance(target, Creature) and not attacker.card.powers & ARCHER:
        _hit(match, target.card, attacker, "return")
    settle(match)


def cast(match: Match, spell: Card, target: Target) -> None:
    if spell.powers & HEALER:
        for friend in target, *_beside(match.own, spell, target):
            heal(match, friend, spell.attack)
    else:
        _strike(match, spell, target, "spell")
        settle(match)


def heal(match: Match, target: Target, amount: int, by: str | None = None) -> None:
    most = target.card.health if isinstance(target, Creature) else target.max_health
    if amount := min(amount, most - target.health):
        target.health += amount
        match.tell(events.Healed(target.id, amount, target.health, by))


def hurt(
    match: Match, target: Target, amount: int, cause: events.Cause, shielded: bool = False
) -> None:
    target.health = max(0, target.health - amount)
    if match.log is not None:
        match.tell(events.Hurt(target.id, amount, target.health, shielded, cause))


def settle(match: Match) -> None:
    """Clear away the dead, after all that happens at one moment."""
    for player, side in enumerate(match.sides):
        for creature in side.board[:]:
            if not creature.health:
                _remove_dead(match, player, creature)
    first, second = match.sides
    if not (first.health and second.health):
        match.end(0 if first.health else 1 if second.health else None, "slain")


def _remove_dead(match: Match, player: int, creature: Creature) -> None:
    side, held = match.sides[player], Held(creature.id, creature.card)
    side.board.remove(creature)
    match.tell(events.Died(player, creature.id))
    reborn = creature.card.powers & REBIRTH
    if reborn and len(side.hand) < match.settings.hand_size:
        side.hand.append(held)
        match.tell(events.Reborn(player, creature.id))
    else:
        side.spent.append(held)
        if reborn:
            match.tell(events.CardLost(player, creature.id))


def _strike(match: Match, card: Card, target: Target, cause: events.Cause) -> None:
    _hit(match, card, target, cause)
    for neighbour in _beside(match.enemy, card, target):
        if not neighbour.hidden:
            _hit(match, card, neighbour, "area")


def _beside(side: Side, card: Card, target: Target) -> list[Creature]:
    if not (card.powers & AREA and isinstance(target, Creature)):
        return []
    place = side.board.index(target)
    return side.board[max(place - 1, 0) : place] + side.board[place + 1 : place + 2]


def _hit(match: Match, card: Card, target: Target, cause: events.Cause) -> None:
    if not card.attack:
        return
    if isinstance(target, Side):
        hurt(match, target, card.attack, cause)
        return
    shielded = card.attack > 1 and target.card.powers & SHIELD > 0
    hurt(match, target, card.attack - shielded, cause, shielded)
    if card.powers & POISON and target.health and not target.poisoned:
        target.poisoned = True
        match.tell(events.Poisoned(target.id))
