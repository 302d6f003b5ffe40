"""Blows, spells, healing and death. `moves` checks that a move is legal."""

from game.duel.rules import events, forms
from game.duel.rules.cards import ARCHER, AREA, HEALER, POISON, REBIRTH, SHIELD, Card
from game.duel.rules.match import MADE, Creature, Held, Match, Side, Target


def declare_attack(match: Match, attacker: Creature, target: Target) -> None:
    match.tell(events.Attacked(attacker.id, target.id))
    attacker.attacks -= 1
    attacker.swings = (attacker.swings or 0) + 1
    if attacker.hidden:
        attacker.hidden = False
        match.tell(events.Revealed(attacker.id))
    match.set_off("attacks", match.active, attacker, target)


def exchange_blows(match: Match, attacker: Creature, target: Target) -> None:
    _strike(match, attacker.card, target, "attack", attacker)
    if isinstance(target, Creature) and not attacker.card.powers & ARCHER:
        _hit(match, target.card, attacker, "return", target)
    settle(match)


def cast(match: Match, spell: Card, target: Target) -> None:
    if spell.powers & HEALER:
        for friend in target, *_beside(match.own, spell, target):
            heal(match, friend, spell.attack)
    else:
        _strike(match, spell, target, "spell", None)


def heal(match: Match, target: Target, amount: int, by: str | None = None) -> None:
    most = target.card.health if isinstance(target, Creature) else target.max_health
    if amount := min(amount, most - target.health):
        target.health += amount
        match.tell(events.Healed(target.id, amount, target.health, by))
        match.set_off_board("friend_healed", match.player_of(target), target)


def hurt(
    match: Match, target: Target, amount: int, cause: events.Cause, by: Creature | None = None
) -> None:
    shielded = False
    if isinstance(target, Creature):
        shielded = amount > 1 and target.card.powers & SHIELD > 0 and cause != "poison"
        amount -= shielded
        if target.card.triggers:
            match.set_off("hurt", match.player_of(target), target, by)
    target.health = max(0, target.health - amount)
    if match.log is not None:
        match.tell(events.Hurt(target.id, amount, target.health, shielded, cause))


def settle(match: Match) -> None:
    """Clear away the dead, after all that happens at one moment."""
    first, second = match.sides
    dead = [(0, it) for it in first.board if not it.health]
    dead += [(1, it) for it in second.board if not it.health]
    if dead:
        for player, creature in dead:
            _remove_dead(match, player, creature)
        for player, creature in sorted(dead, key=lambda it: it[0] != match.active):
            match.set_off("dies", player, creature)
            match.set_off_board("friend_dies", player)
            match.set_off_board("enemy_dies", 1 - player)
        forms.renew_auras(match)
    if not (first.health and second.health):
        match.end(0 if first.health else 1 if second.health else None, "slain")


def poison(match: Match, target: Creature) -> None:
    if target.health and not target.poisoned:
        target.poisoned = True
        match.tell(events.Poisoned(target.id))


def _remove_dead(match: Match, player: int, creature: Creature) -> None:
    side, held = match.sides[player], Held(creature.id, creature.card.printed)
    side.board.remove(creature)
    side.deaths += 1
    match.tell(events.Died(player, creature.id))
    reborn = creature.card.powers & REBIRTH
    if reborn and len(side.hand) < match.settings.hand_size:
        side.hand.append(held)
        match.tell(events.Reborn(player, creature.id))
    else:
        side.spent.append(held)
        if not held.id.startswith(MADE):
            side.fallen += (held.card,)
        if reborn:
            match.tell(events.CardLost(player, creature.id))


def _strike(
    match: Match, card: Card, target: Target, cause: events.Cause, by: Creature | None
) -> None:
    _hit(match, card, target, cause, by)
    for neighbour in _beside(match.enemy, card, target):
        if not neighbour.hidden:
            _hit(match, card, neighbour, "area", by)


def _beside(side: Side, card: Card, target: Target) -> list[Creature]:
    if not (card.powers & AREA and isinstance(target, Creature)):
        return []
    place = side.board.index(target)
    return side.board[max(place - 1, 0) : place] + side.board[place + 1 : place + 2]


def _hit(
    match: Match, card: Card, target: Target, cause: events.Cause, by: Creature | None
) -> None:
    if card.attack:
        hurt(match, target, card.attack, cause, by)
        if card.powers & POISON and isinstance(target, Creature):
            poison(match, target)
